//! All that stands under a model's answers: the working, the ways to check it, and the ways to a class.

use super::figure::Origin;
use super::limits::Limits;
use super::simulation::{self, SimulatedRows};
use super::work::Work;
use super::{answers, class, family, game, homework, text, wording, working};
use crate::language::{Text, say};
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::part::{Part, part};
use crate::widgets::{block, live_block, option_buttons};
use leptos::prelude::*;

pub const EXPLANATION: Part<fn(Explained) -> AnyView> =
    part!(solve_explanation: fn(Explained) -> AnyView = &(explanation as _));

#[derive(Clone, Copy)]
pub struct Explained {
    pub link: Link,
    pub work: Work,
    pub limits: Limits,
    pub is_faulty: Memo<bool>,
    pub simulated: SimulatedRows,
    /// What a form says of its game.
    pub givens: Signal<Text>,
}

#[derive(Clone, Copy, PartialEq)]
enum About {
    Words,
    Play,
    Method,
}

const ABOUT: ChoiceSetting<About> =
    ChoiceSetting::new("about", &[("words", About::Words), ("play", About::Play), ("method", About::Method)]);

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

fn unless(is_left_out: Memo<bool>, build: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(is_left_out: Memo<bool>, build: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        live_block(move || is_left_out.get(), move |is_left_out| (!is_left_out).then(&build).into_any())
    }
    erased(is_left_out, Box::new(build))
}

fn explanation(Explained { link, work, limits, is_faulty, simulated, givens }: Explained) -> AnyView {
    let is_long_run = work.is_long_run;
    let cannot_be_played = Memo::new(move |_| is_long_run.get() || is_faulty.get());
    let ways_to_a_class = move || block("ways-on", [class::invitation(work), homework::invitation(link, work, givens)]);
    let sections = vec![
        unless(is_long_run, move || family::above_the_working(link, work, limits)),
        unless(is_faulty, move || working::working(link, work)),
        unless(is_long_run, move || family::below_the_working(work)),
        (work.origin == Origin::Typed).then(|| about(link, work)).into_any(),
        unless(cannot_be_played, move || simulation::simulation(link, work, simulated)),
        unless(cannot_be_played, ways_to_a_class),
    ];
    sections.into_any()
}
