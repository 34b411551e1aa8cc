//! Figures that several steps share.

pub mod arena;
pub mod histogram;
pub mod sum_grid;

use super::{COUNTS, DICE, KEYS, LESSON, text};
use crate::charts::Tone;
use crate::input::dice_notation;
use crate::language::{Text, say};
use crate::link::Query;
use crate::navigation::Link;
use crate::probability::dice::{Duel, Side, Verdict};
use crate::probability::fraction::Fraction;
use crate::widgets::{Guess, Simulator, Track};
use crate::worker::Setup;
use leptos::prelude::*;

pub const TONES: [Tone; 2] = [Tone("side-a"), Tone("side-b")];
pub const GUESS: Guess = Guess("dice.prediction");

pub fn recall(answer_shown: Signal<bool>) -> AnyView {
    GUESS.recall(Duel::ordinary(DICE[0], DICE[1]).win(), say!(text::why_high), answer_shown)
}

pub fn side_names() -> [Text; 2] {
    DICE.map(|count| say!(text::dice, count))
}

pub fn verdict_tone(verdict: Verdict) -> Tone {
    [TONES[0], Tone::MUTED, TONES[1]][verdict as usize]
}

/// Win, tie and loss, in terms of the sides' names.
pub fn verdict_names([a, b]: [Text; 2]) -> [Text; 3] {
    [say!(text::wins, side = a), say!(text::tie), say!(text::wins, side = b)]
}

pub fn set_sides(query: &mut Query, sides: &[Side; 2]) {
    for (key, side) in KEYS.into_iter().zip(sides) {
        query.set(key, dice_notation(side));
    }
}

pub fn setup(sides: &[Side; 2]) -> Setup {
    let mut settings = Query::default();
    set_sides(&mut settings, sides);
    Setup { workload: LESSON.id.into(), settings }
}

/// Only A's wins are charted, so that the axis can close in on a rare one.
pub fn simulator(
    link: Link,
    setup: Memo<Setup>,
    names: Signal<[Text; 2]>,
    chances: Signal<Option<[Fraction; 3]>>,
) -> Simulator {
    let tracks = Memo::new(move |_| {
        let labels = verdict_names(names.get());
        let track = |verdict: Verdict| {
            let counter = verdict as usize;
            Track {
                label: labels[counter].clone(),
                tone: verdict_tone(verdict),
                counter,
                among: None,
                exact: chances.read().as_ref().map(|chances| chances[counter].clone().into()),
                name: Some(COUNTS[counter].into()),
                charted: verdict == Verdict::Win,
            }
        };
        Verdict::ALL.map(track).into()
    });
    Simulator::new(link, setup, tracks)
}
