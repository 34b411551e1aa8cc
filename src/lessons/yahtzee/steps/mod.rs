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
mod second_roll;
mod simulate;
mod states;
mod summary;
mod trap;

use super::{ID, KEYS, exercises, experiment, own_labels, parts, rules, text};
use crate::exercises::{Exercises, HandExperiment, HandGame};
use crate::language::labels;
use crate::lessons::outline::steps;
use crate::lessons::{Chapter, Lesson, Look, Outline};
use crate::part::part;
use crate::probability::yahtzee::TurnSummary;
use crate::worker::Workload;

pub const LESSON: Lesson =
    Lesson { id: ID, outline: &OUTLINE, workload: part!(yahtzee_workload: Workload = &WORKLOAD) };

static WORKLOAD: Workload =
    Workload { experiment, solve: Some(|reader| postcard::to_allocvec(&TurnSummary::new(rules(reader))).ok()) };

static LOOK: Look = Look {
    cover: || parts::dice(&[4, 4, 4, 4, 2], 4).styled("showpiece").view(),
    style: include_str!("../../../../style/yahtzee.css"),
    art: "",
};

static OUTLINE: Outline = Outline {
    name: own_labels::NAME,
    question: own_labels::QUESTION,
    level: own_labels::LEVEL,
    minutes: 40,
    look: part!(yahtzee_look: Look = &LOOK),
    book: &text::BOOK,
    exercise_book: exercises::BOOK,
    exercises: part!(yahtzee_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(yahtzee_experiment: HandExperiment = &exercises::EXPERIMENT),
    hand_game: part!(yahtzee_hand_game: HandGame = &(exercises::class_game as _)),
    settings: &KEYS,
    chapters: &[
        Chapter { name: own_labels::CHAPTER_PREDICT, first: text::predict::ID },
        Chapter { name: own_labels::CHAPTER_ONE_ROLL, first: text::one_roll::ID },
        Chapter { name: own_labels::CHAPTER_MATRIX, first: text::states::ID },
        Chapter { name: own_labels::CHAPTER_KEEP_ROLLING, first: text::keep_rolling::ID },
        Chapter { name: labels::SUMMING_UP, first: text::summary::ID },
    ],
    steps: steps!(yahtzee: predict, play, simulate, one_roll, patterns, states, matrix, trap, second_roll, multiply, keep_rolling, advisor, lab, summary),
};
