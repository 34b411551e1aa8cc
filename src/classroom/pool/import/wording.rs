//! A reading's parts in words.

use super::text;
use crate::classroom::pool::remarks;
use crate::classroom::pool::text::{columns, faults};
use crate::input::tallies::{Counts, Fault, Obstacle, Outcome, Record, Role};
use crate::input::{self, InputError};
use crate::language::{Text, labels, say};

pub fn role(role: Role) -> Text {
    match role {
        Role::Group => say!(columns::group_or_name),
        Role::Trials => say!(columns::trials),
        Role::Successes => say!(columns::successes),
        Role::Failures => say!(columns::failures),
        Role::Choice => say!(columns::choice),
        Role::Result => say!(columns::result),
        Role::Code => say!(columns::code),
        Role::Ignore => say!(columns::ignore),
    }
}

pub fn counts(counts: Counts) -> Text {
    say!(labels::out_of, part = counts.successes, whole = counts.trials)
}

fn fault(fault: &Fault) -> Text {
    match fault {
        Fault::Cell { role: own, cause: InputError::Empty, .. } => say!(faults::empty_cell, column = role(*own)),
        Fault::Cell { role: own, text, cause } => {
            say!(faults::bad_cell, column = role(*own), value = input::quote(text), cause = cause.text())
        }
        Fault::MoreThanTrials => say!(faults::more_than_trials),
        Fault::Unsplittable => say!(faults::unsplittable),
        Fault::Unknown(text) => say!(faults::unknown_word, value = input::quote(text)),
        Fault::MistypedCode(text) => remarks::mistyped(&input::shortened_name(text)),
        Fault::Newer(text) => remarks::newer(text),
        Fault::OtherExperiment(code) => remarks::other_experiment(code, &code.to_string()),
    }
}

/// A row by its number and its name.
pub fn line(record: &Record) -> Text {
    let line = record.line;
    if record.name.is_empty() {
        say!(text::line, line)
    } else {
        say!(text::named_line, line, name = record.name.as_str())
    }
}

/// Why a row does not count, if it does not.
pub fn left_out(record: &Record) -> Option<Text> {
    match &record.outcome {
        Outcome::Counted | Outcome::Waiting => None,
        // Blocks side by side need not be equally long.
        Outcome::Blank if record.name.is_empty() => None,
        Outcome::Blank => Some(say!(text::blank_row, row = line(record))),
        Outcome::Total => Some(say!(text::total_row, row = line(record))),
        Outcome::LeftOut => Some(say!(text::left_out_row, row = line(record))),
        Outcome::Bad(cause) => Some(say!(text::bad_row, row = line(record), cause = fault(cause))),
    }
}

pub fn obstacle(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::UndecidedColumn => say!(faults::undecided_column),
        Obstacle::NoSuccesses => say!(faults::no_successes),
        Obstacle::Unpaired => say!(faults::unpaired),
        Obstacle::GamesUnstated => say!(faults::games_unstated),
    }
}
