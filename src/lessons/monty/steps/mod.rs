//! The steps, a file each, in the order they are taken.

mod bayes;
mod be_the_host;
mod bias;
mod compare;
mod cousins;
mod goats;
mod group;
mod hosts;
mod lab;
mod many_doors;
mod mind_game;
mod mystery;
mod newcomer;
mod patterns;
mod play;
mod predict;
mod simulate;
mod story;
mod tree;

use super::{parts, text};
use crate::context::Label;
use crate::exercises::Exercises;
use crate::lessons::outline::step;
use crate::lessons::{Chapter, Outline};
use crate::part::part;

pub static OUTLINE: Outline = Outline {
    name: Label("Monty Hall", "モンティ・ホール問題"),
    question: Label(
        "The host shows you a goat. Should you switch doors?",
        "司会者がヤギを見せました。ドアを変えるべきでしょうか？",
    ),
    level: Label("From age 13 · counting cases, conditional probability", "中学2年から・場合の数、条件付き確率"),
    minutes: 20,
    cover: parts::doors::cover,
    art: include_str!("../art.svg"),
    book: &text::BOOK,
    exercises: part!(classroom, monty_exercises: Exercises = &super::exercises::EXERCISES),
    settings: &["host", "doors", "opens", "r", "car", "goat"],
    chapters: part!(monty, monty_chapters: &'static [Chapter] = &CHAPTERS),
};

static CHAPTERS: &[Chapter] = &[
    Chapter {
        name: Label("The short path", "基本コース"),
        steps: &[step!(predict), step!(play), step!(simulate), step!(patterns), step!(bayes)],
    },
    Chapter {
        name: Label("Other ways to see it", "別の見方"),
        steps: &[step!(tree), step!(goats), step!(group), step!(many_doors), step!(be_the_host), step!(newcomer)],
    },
    Chapter {
        name: Label("Change the host", "司会者を変える"),
        steps: &[step!(bias), step!(hosts), step!(compare), step!(mind_game), step!(mystery)],
    },
    Chapter {
        name: Label("Around the problem", "もっと広げる"), steps: &[step!(cousins), step!(story), step!(lab)]
    },
];
