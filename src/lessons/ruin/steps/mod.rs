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
use crate::lessons::{Chapter, Outline};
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
    chapters: part!(ruin, ruin_chapters: &'static [Chapter] = &CHAPTERS),
};

static CHAPTERS: &[Chapter] = &[
    Chapter { name: Label("Try it", "ためす"), steps: &[step!(predict), step!(play), step!(simulate)] },
    Chapter { name: Label("Work it out", "式を立てる"), steps: &[step!(small), step!(formula)] },
    Chapter { name: Label("What an edge does", "わずかな不利の力"), steps: &[step!(games), step!(duration)] },
    Chapter {
        name: Label("Change the bets", "賭け方を変える"),
        steps: &[step!(strategies), step!(martingale), step!(lab)],
    },
];
