//! The steps, a file each, in the order they are taken.

mod bayes;
mod be_the_host;
mod bias;
mod clue;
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
mod recap;
mod simulate;
mod story;
mod summary;
mod tree;

use super::{ID, exercises, experiment, own_labels, parts, settings, text};
use crate::exercises::{Exercises, HandExperiment, HandGame};
use crate::language::labels;
use crate::lessons::outline::steps;
use crate::lessons::{Chapter, Lesson, Look, Outline};
use crate::part::part;
use crate::worker::Workload;

pub const LESSON: Lesson = Lesson { id: ID, outline: &OUTLINE, workload: part!(monty_workload: Workload = &WORKLOAD) };

static WORKLOAD: Workload = Workload { experiment, solve: None };

static LOOK: Look = Look {
    cover: parts::doors::cover,
    style: include_str!("../../../../style/monty.css"),
    art: include_str!("../art.svg"),
};

static OUTLINE: Outline = Outline {
    name: own_labels::NAME,
    question: own_labels::QUESTION,
    level: own_labels::LEVEL,
    minutes: 20,
    look: part!(monty_look: Look = &LOOK),
    book: &text::BOOK,
    exercise_book: exercises::BOOK,
    exercises: part!(monty_exercises: Exercises = &exercises::EXERCISES),
    preset: &exercises::PRESET,
    experiment: part!(monty_experiment: HandExperiment = &exercises::EXPERIMENT),
    hand_game: part!(monty_hand_game: HandGame = &(exercises::class_game as _)),
    settings: &settings::KEYS,
    chapters: &[
        Chapter { name: own_labels::CHAPTER_PREDICT, first: text::predict::ID },
        Chapter { name: own_labels::CHAPTER_TREE, first: text::tree::ID },
        Chapter { name: own_labels::CHAPTER_BIAS, first: text::bias::ID },
        Chapter { name: own_labels::CHAPTER_COUSINS, first: text::cousins::ID },
        Chapter { name: labels::SUMMING_UP, first: text::summary::ID },
    ],
    steps: steps!(monty: predict, play, simulate, patterns, clue, bayes, recap, tree, goats, group, many_doors, be_the_host, newcomer, bias, hosts, compare, mind_game, mystery, cousins, story, lab, summary),
};
