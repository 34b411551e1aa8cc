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
mod summary;

use super::{ID, KEYS, exercises, experiment, own_labels, parts, sides, text};
use crate::exercises::{Exercises, HandExperiment, HandGame};
use crate::language::{Text, labels};
use crate::lessons::outline::steps;
use crate::lessons::{Chapter, Lesson, Look, Outline};
use crate::part::part;
use crate::probability::dice::{Duel, DuelSummary};
use crate::worker::Workload;

pub const LESSON: Lesson = Lesson { id: ID, outline: &OUTLINE, workload: part!(dice_workload: Workload = &WORKLOAD) };

static WORKLOAD: Workload = Workload {
    experiment,
    solve: Some(|reader| postcard::to_allocvec(&DuelSummary::new(&Duel::new(&sides(reader)))).ok()),
};

static LOOK: Look = Look {
    cover: || parts::arena::still_life([Text::NONE; 2]).view(),
    style: include_str!("../../../../style/dice.css"),
    art: "",
};

static OUTLINE: Outline = Outline {
    name: own_labels::NAME,
    question: own_labels::QUESTION,
    level: own_labels::LEVEL,
    minutes: 30,
    look: part!(dice_look: Look = &LOOK),
    book: &text::BOOK,
    exercise_book: exercises::BOOK,
    exercises: part!(dice_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(dice_experiment: HandExperiment = &exercises::EXPERIMENT),
    hand_game: part!(dice_hand_game: HandGame = &(exercises::class_game as _)),
    settings: &KEYS,
    chapters: &[
        Chapter { name: own_labels::CHAPTER_PREDICT, first: text::predict::ID },
        Chapter { name: own_labels::CHAPTER_ONE_AND_TWO, first: text::one_and_two::ID },
        Chapter { name: own_labels::CHAPTER_ODD_DICE, first: text::odd_dice::ID },
        Chapter { name: labels::SUMMING_UP, first: text::summary::ID },
    ],
    steps: steps!(dice: predict, play, simulate, one_and_two, grid, add_a_die, n_vs_2n, odd_dice, lab, summary),
};
