//! The steps, a file each, in the order they are taken.

mod duration;
mod formula;
mod games;
mod lab;
mod martingale;
mod play;
mod predict;
mod simulate;
mod small;
mod strategies;

use super::{parts, settings, text};
use crate::context::Label;
use crate::exercises::Exercises;
use crate::lessons::outline::step;
use crate::lessons::{Chapter, Outline, Step};
use crate::part::part;

pub static OUTLINE: Outline = Outline {
    name: Label("Gambler’s ruin", "破産問題"),
    question: Label("Each spin is almost even. Can you double $100?", "毎回ほぼ五分五分。100ドルを2倍にできる？"),
    level: Label(
        "From age 16 · recurrences, geometric series, expected value",
        "高校から・確率漸化式、等比数列、期待値",
    ),
    minutes: 35,
    cover: || parts::wheel::wheel().view(),
    art: "",
    book: &text::BOOK,
    exercises: part!(classroom, ruin_exercises: Exercises = &super::exercises::EXERCISES),
    settings: &settings::KEYS,
    chapters: &[
        Chapter { name: Label("Try it", "ためす"), first: text::predict::ID },
        Chapter { name: Label("Work it out", "式を立てる"), first: text::small::ID },
        Chapter { name: Label("What an edge does", "わずかな不利の力"), first: text::games::ID },
        Chapter { name: Label("Change the bets", "賭け方を変える"), first: text::strategies::ID },
    ],
    opening: part!(opening, ruin_opening: Step = &step!(predict)),
    later_steps: part!(ruin, ruin_steps: &'static [Step] = &LATER_STEPS),
};

static LATER_STEPS: &[Step] = &[
    step!(play),
    step!(simulate),
    step!(small),
    step!(formula),
    step!(games),
    step!(duration),
    step!(strategies),
    step!(martingale),
    step!(lab),
];
