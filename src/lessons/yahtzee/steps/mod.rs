//! The steps, a file each, in the order they are taken.

mod advisor;
mod keep_rolling;
mod lab;
mod matrix;
mod multiply;
mod one_roll;
mod patterns;
mod play;
mod predict;
mod simulate;
mod trap;

use super::{parts, text};
use crate::context::Label;
use crate::exercises::Exercises;
use crate::lessons::outline::step;
use crate::lessons::{Chapter, Outline};
use crate::part::part;

pub static OUTLINE: Outline = Outline {
    name: Label("Yahtzee", "ヤッツィー"),
    question: Label(
        "Five dice, three rolls. How often do all five match?",
        "サイコロ5個を3回まで振って、全部そろう確率は？",
    ),
    level: Label(
        "From age 15 · combinations, recurrences, Markov chains",
        "高校から・組合せ、確率漸化式、マルコフ連鎖",
    ),
    minutes: 40,
    cover: || parts::dice(&[4, 4, 4, 4, 2], 4).styled("showpiece").view(),
    art: "",
    book: &text::BOOK,
    exercises: part!(classroom, yahtzee_exercises: Exercises = &super::exercises::EXERCISES),
    settings: &["dice", "faces", "rolls"],
    chapters: part!(yahtzee, yahtzee_chapters: &'static [Chapter] = &CHAPTERS),
};

static CHAPTERS: &[Chapter] = &[
    Chapter { name: Label("Try it", "ためす"), steps: &[step!(predict), step!(play), step!(simulate)] },
    Chapter { name: Label("Count one roll", "1回目を数える"), steps: &[step!(one_roll), step!(patterns)] },
    Chapter {
        name: Label("Chain the rolls", "回をつなぐ"), steps: &[step!(matrix), step!(trap), step!(multiply)]
    },
    Chapter {
        name: Label("Change the rules", "ルールを変える"),
        steps: &[step!(keep_rolling), step!(advisor), step!(lab)],
    },
];
