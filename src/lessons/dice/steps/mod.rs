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

use super::{KEYS, parts, text};
use crate::context::{Label, Text};
use crate::exercises::Exercises;
use crate::lessons::outline::step;
use crate::lessons::{Chapter, Outline, Step};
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
    exercises: part!(classroom, dice_exercises: Exercises = &super::exercises::EXERCISES),
    settings: &KEYS,
    chapters: &[
        Chapter { name: Label("Try it", "ためす"), first: text::predict::ID },
        Chapter { name: Label("Count the cases", "場合を数える"), first: text::one_and_two::ID },
        Chapter { name: Label("Change the dice", "サイコロを変える"), first: text::odd_dice::ID },
    ],
    opening: part!(opening, dice_opening: Step = &step!(predict)),
    later_steps: part!(dice, dice_steps: &'static [Step] = &LATER_STEPS),
};

static LATER_STEPS: &[Step] = &[
    step!(play),
    step!(simulate),
    step!(one_and_two),
    step!(grid),
    step!(add_a_die),
    step!(n_vs_2n),
    step!(odd_dice),
    step!(lab),
];
