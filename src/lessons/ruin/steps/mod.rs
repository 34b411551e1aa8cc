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
mod summary;

use super::{ID, exercises, experiment, own_labels, parts, settings, text};
use crate::exercises::{Exercises, HandExperiment, HandGame};
use crate::language::labels;
use crate::lessons::outline::steps;
use crate::lessons::{Chapter, Lesson, Look, Outline};
use crate::part::part;
use crate::probability::ruin::solve;
use crate::worker::Workload;

pub const LESSON: Lesson = Lesson { id: ID, outline: &OUTLINE, workload: part!(ruin_workload: Workload = &WORKLOAD) };

static WORKLOAD: Workload =
    Workload { experiment, solve: Some(|reader| postcard::to_allocvec(&solve(&settings::plan(reader))).ok()) };

static LOOK: Look =
    Look { cover: || parts::wheel::wheel().view(), style: include_str!("../../../../style/ruin.css"), art: "" };

static OUTLINE: Outline = Outline {
    name: own_labels::NAME,
    question: own_labels::QUESTION,
    level: own_labels::LEVEL,
    minutes: 35,
    look: part!(ruin_look: Look = &LOOK),
    book: &text::BOOK,
    exercise_book: exercises::BOOK,
    exercises: part!(ruin_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(ruin_experiment: HandExperiment = &exercises::EXPERIMENT),
    hand_game: part!(ruin_hand_game: HandGame = &(exercises::class_game as _)),
    settings: &settings::KEYS,
    chapters: &[
        Chapter { name: own_labels::CHAPTER_PREDICT, first: text::predict::ID },
        Chapter { name: own_labels::CHAPTER_SMALL, first: text::small::ID },
        Chapter { name: own_labels::CHAPTER_GAMES, first: text::games::ID },
        Chapter { name: own_labels::CHAPTER_STRATEGIES, first: text::strategies::ID },
        Chapter { name: labels::SUMMING_UP, first: text::summary::ID },
    ],
    steps: steps!(ruin: predict, play, simulate, small, formula, games, duration, strategies, martingale, lab, summary),
};
