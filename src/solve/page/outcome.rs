//! What a model comes to: its answers, or the fault in its game.

use super::explanation::{EXPLANATION, Explained};
use super::figure::{Figure, Origin};
use super::limits::Limits;
use super::report::Report;
use super::simulation::SimulatedRows;
use super::source::Written;
use super::work::Work;
use super::{answers, distribution, errors, text};
use crate::browser::lifetime::effect;
use crate::language::{Text, say};
use crate::part::{Part, part};
use crate::solve::N;
use crate::widgets::{block, live_block, loaded_next, solving_failure};
use leptos::prelude::*;

pub const OUTCOME: Part<fn(Figure) -> AnyView> = part!(solve_outcome: fn(Figure) -> AnyView = &(outcome as _));

fn outcome(Figure { link, last_good, is_stale, echo, origin, givens, asking }: Figure) -> AnyView {
    let written: Memo<Written> = Memo::new(move |last: Option<&Written>| {
        last_good.get().or(last.cloned()).expect("the figure is built only for a model")
    });
    let n = link.get(N);
    let work = Work::new(written, n, origin, asking);
    let is_long_run = work.is_long_run;
    let limits = Limits::new(work);
    let fault = Memo::new(move |_| if let Report::Faulty(game) = &*work.report()? { Some(game.clone()) } else { None });
    effect(move || {
        let fault = fault.get();
        echo.faulty_line.set(fault.as_ref().map(|game| game.line));
        let words = fault.map(|game| errors::fault(&game.fault, game.line, &written.read().model).styled("error"));
        echo.answers
            .set(words.or_else(|| Some(if is_long_run.get() { limits.in_brief() } else { answers::in_brief(work) })));
    });
    on_cleanup(move || _ = (echo.faulty_line.try_set(None), echo.answers.try_set(None)));

    let simulated = SimulatedRows::default();
    let title = move || written.read().model.title.clone().map(|title| view! { <h2 translate="no">{title}</h2> });
    let outcome = live_block(
        move || (fault.get().map(|game| (game, written.get())), is_long_run.get()),
        move |(fault, is_long_run)| match fault {
            Some((game, written)) => errors::faulty_game(&game, &written),
            None if is_long_run => limits.headline(),
            None => block("stack", [answers::answers(work), distribution::tables(work, simulated)]),
        },
    );
    let is_faulty = Memo::new(move |_| fault.read().is_some());
    let explained = Explained { link, work, limits, is_faulty, simulated, givens };
    let stale = if origin == Origin::Form { say!(text::stale_form) } else { say!(text::stale) };
    let stale_note = move || is_stale.get().then(|| stale.clone().styled("hint").view());
    view! {
        <div class="stack solved" class:stale=is_stale class:family=move || written.read().model.family.is_some()>
            {stale_note}
            {title}
            {block("givens", [Text::live(move || givens.get().given())])}
            {solving_failure(move || work.has_failed(), work.retry)}
            {outcome}
            {loaded_next(EXPLANATION, move |explanation| explanation(explained))}
        </div>
    }
    .into_any()
}
