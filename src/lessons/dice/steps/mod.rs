//! The steps, a file each, in the order they are taken.

mod add_a_die;
mod grid;
mod lab;
mod n_vs_2n;
mod odd_dice;
mod one_and_two;
mod play;
mod predict;
mod simulate;

use super::{KEYS, exercises, parts, text};
use crate::context::{Label, Text};
use crate::exercises::{Exercises, HandExperiment};
use crate::lessons::outline::steps;
use crate::lessons::{Chapter, Outline};
use crate::part::part;

pub static OUTLINE: Outline = Outline {
    name: Label("Dice duels", "サイコロ勝負"),
    question: Label("Higher total wins. Can five dice beat ten?", "出目の合計で勝負。5個で10個に勝てるでしょうか？"),
    level: Label(
        "From age 14 · the distribution of a sum, splitting into cases",
        "中学2年から・和の確率分布、場合分け",
    ),
    minutes: 30,
    cover: || parts::arena::still_life([Text::NONE; 2]).view(),
    art: "",
    book: &text::BOOK,
    exercise_book: exercises::BOOK,
    exercises: part!(dice_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(dice_experiment: HandExperiment = &exercises::EXPERIMENT),
    settings: &KEYS,
    chapters: &[
        Chapter { name: Label("Try it", "ためす"), first: text::predict::ID },
        Chapter { name: Label("Count the cases", "場合を数える"), first: text::one_and_two::ID },
        Chapter { name: Label("Change the dice", "サイコロを変える"), first: text::odd_dice::ID },
    ],
    steps: steps!(dice: predict, play, simulate, one_and_two, grid, add_a_die, n_vs_2n, odd_dice, lab),
};
