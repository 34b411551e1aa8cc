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

use super::{exercises, parts, settings, text};
use crate::context::Label;
use crate::exercises::{Exercises, HandExperiment};
use crate::lessons::outline::steps;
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
    exercise_book: exercises::BOOK,
    exercises: part!(ruin_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(ruin_experiment: HandExperiment = &exercises::EXPERIMENT),
    settings: &settings::KEYS,
    chapters: &[
        Chapter { name: Label("Try it", "ためす"), first: text::predict::ID },
        Chapter { name: Label("Work it out", "式を立てる"), first: text::small::ID },
        Chapter { name: Label("What an edge does", "不利の影響"), first: text::games::ID },
        Chapter { name: Label("Change the bets", "賭け方を変える"), first: text::strategies::ID },
    ],
    steps: steps!(ruin: predict, play, simulate, small, formula, games, duration, strategies, martingale, lab),
};
