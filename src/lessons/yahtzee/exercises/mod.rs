//! Practice, worksheet, program and class experiment for the Yahtzee lesson.

mod chains;
mod counting;
mod recurrences;
mod together;

crate::language::prose!("yahtzee-exercises");

use super::parts::classic;
use super::rules;
use crate::exercises::{Cost, Exercises, Kind, Program, Sheet, mistakes};
use crate::language::{Text, say};
use crate::link::Reader;
use crate::probability::yahtzee::Rules;

pub use together::{EXPERIMENT, PRESET, class_game};

pub const BOOK: &crate::language::Book = &text::BOOK;

pub static EXERCISES: Exercises = Exercises {
    kinds: &[
        Kind { id: "alike", name: || say!(text::alike_name), make: counting::all_alike },
        Kind { id: "pattern", name: || say!(text::pattern_name), make: counting::pattern },
        Kind { id: "row", name: || say!(text::row_name), make: chains::matrix_row },
        Kind { id: "two-rolls", name: || say!(text::two_rolls_name), make: chains::two_rolls },
        Kind { id: "weather", name: || say!(text::weather_name), make: chains::weather },
        Kind { id: "recurrence", name: || say!(text::recurrence_name), make: recurrences::recurrence },
    ],
    mistakes: mistakes![
        not_one_face: "one-roll",
        not_any_face: "matrix",
        not_added: "one-roll",
        not_overlap: "keep-rolling",
        not_every_time: "keep-rolling",
        not_swapped: "patterns",
        not_arranged: "patterns",
        not_faces: "patterns",
        not_changed(moved): "trap",
        not_which_dice: "matrix",
        not_finished: "second-roll",
        not_doubled: "second-roll",
        not_second_roll: "second-roll",
        not_one_path: "second-roll",
        not_last_day: "multiply",
        not_two_weathers: "multiply",
        not_both_ways: "multiply",
        not_that_sign: "multiply",
        not_fixed: "keep-rolling",
        not_the_gap: "keep-rolling",
        not_from_zero: "keep-rolling",
    ],
    sheet,
    program,
    rules: as_model,
};

fn game(dice: u32, faces: u32, rolls: u32) -> Rules {
    Rules::new(dice, faces, rolls).unwrap_or(Rules::CLASSIC)
}

fn sheet() -> Sheet {
    let games = 20u32;
    let success = classic().success();
    Sheet {
        prediction: say!(text::prediction),
        answer: Sheet::wins_in(100, &success),
        props: say!(text::props, games),
        games,
        key_table: chains::whole_matrix(),
    }
}

fn as_model(reader: &mut Reader) -> Text {
    let rules = rules(reader);
    say!(text::model, dice = rules.dice(), faces = rules.faces(), rolls = rules.rolls())
}

fn program(reader: &mut Reader) -> Program {
    let rules = rules(reader);
    let settings = [("DICE", rules.dice()), ("FACES", rules.faces()), ("ROLLS", rules.rolls())];
    Program {
        template: include_str!("program.py"),
        settings: settings.map(|(name, value)| (name, value.to_string())).into(),
        cost: Cost { one_game: f64::from((5 + rules.dice()) * rules.rolls()), exact_answer: 0.0 },
        explanation: say!(text::program),
    }
}

#[cfg(test)]
mod tests;
