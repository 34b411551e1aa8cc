//! All that follows from a model, whether it was typed or a form wrote it.

use super::editor::Echo;
use super::limits::Limits;
use super::report::Report;
use super::simulation::{self, SimulatedRows};
use super::source::Written;
use super::work::Work;
use super::{answers, class, distribution, errors, family, game, homework, text, wording, working};
use crate::browser::lifetime::effect;
use crate::language::{Text, say};
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::solve::N;
use crate::widgets::{block, live_block, option_buttons, solving_failure};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Typed,
    Form,
}

/// What a form says of its questions that the model cannot.
#[derive(Clone, Default, PartialEq)]
pub struct Asking {
    /// By question. With none, the model's own words are used.
    pub headings: Vec<Text>,
    /// Whether the limit is wanted, and not the answer for one n.
    pub is_long_run: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum About {
    Words,
    Play,
    Method,
}

const ABOUT: ChoiceSetting<About> =
    ChoiceSetting::new("about", &[("words", About::Words), ("play", About::Play), ("method", About::Method)]);

#[derive(Clone, Copy)]
pub struct Figure {
    pub link: Link,
    /// While the text or the form has an error, this is the last model that had none.
    pub last_good: Memo<Option<Written>>,
    pub is_stale: Signal<bool>,
    pub echo: Echo,
    pub origin: Origin,
    /// What a form says of its game.
    pub givens: Signal<Text>,
    pub asking: Signal<Asking>,
}

/// Ways to check that a text says what was meant.
fn about(link: Link, work: Work) -> AnyView {
    let open = link.get(ABOUT);
    let names = vec![say!(text::in_words), say!(text::play_one), say!(text::method)];
    let shown = live_block(
        move || open.get(),
        move |open| match open {
            About::Words => Text::live(move || wording::read_back(&work.written.read().model)),
            About::Play => game::play(link, work),
            About::Method => Text::live(move || answers::methods(work)),
        },
    );
    block("stack about", [option_buttons(link, ABOUT, "tabs", say!(text::about), names), shown])
}

impl Figure {
    /// `nothing` stands in until there is a model.
    pub fn view(self, nothing: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        live_block(
            move || self.last_good.read().is_some(),
            move |has_model| if has_model { self.of_model() } else { nothing() },
        )
    }

    fn of_model(self) -> AnyView {
        let Self { link, last_good, is_stale, echo, origin, givens, asking } = self;
        let written: Memo<Written> = Memo::new(move |last: Option<&Written>| {
            last_good.get().or(last.cloned()).expect("the figure is built only for a model")
        });
        let n = link.get(N);
        let work = Work::new(written, n, origin, asking);
        let is_long_run = work.is_long_run;
        let limits = Limits::new(work);
        let fault =
            Memo::new(move |_| if let Report::Faulty(game) = &*work.report()? { Some(game.clone()) } else { None });
        effect(move || {
            let fault = fault.get();
            echo.faulty_line.set(fault.as_ref().map(|game| game.line));
            let words = fault.map(|game| errors::fault(&game.fault, game.line, &written.read().model).styled("error"));
            echo.answers.set(
                words.or_else(|| Some(if is_long_run.get() { limits.in_brief() } else { answers::in_brief(work) })),
            );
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
        let unless_faulty = move |build: Box<dyn Fn() -> AnyView + Send + Sync>| {
            live_block(move || fault.read().is_some(), move |is_faulty| (!is_faulty).then(&build).into_any())
        };
        let for_one_n = move |build: Box<dyn Fn() -> AnyView + Send + Sync>| {
            live_block(move || is_long_run.get(), move |is_long_run| (!is_long_run).then(&build).into_any())
        };
        let ways_to_a_class =
            move || block("ways-on", [class::invitation(work), homework::invitation(link, work, givens)]);
        let stale = if origin == Origin::Form { say!(text::stale_form) } else { say!(text::stale) };
        let stale_note = move || is_stale.get().then(|| stale.clone().styled("hint").view());
        view! {
            <div class="stack solved" class:stale=is_stale>
                {stale_note}
                {title}
                {block("givens", [Text::live(move || givens.get().given())])}
                {solving_failure(move || work.has_failed(), work.retry)}
                {outcome}
                {for_one_n(Box::new(move || family::above_the_working(link, work, limits)))}
                {unless_faulty(Box::new(move || working::working(link, work)))}
                {for_one_n(Box::new(move || family::below_the_working(work)))}
                {(origin == Origin::Typed).then(|| about(link, work))}
                {for_one_n(Box::new(move || unless_faulty(Box::new(move || simulation::simulation(link, work, simulated)))))}
                {for_one_n(Box::new(move || unless_faulty(Box::new(ways_to_a_class))))}
            </div>
        }
        .into_any()
    }
}
