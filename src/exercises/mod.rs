//! What a lesson offers beyond its steps: problems, a worksheet, a program and an experiment for a class.

mod blank;
mod deck;
mod hand_experiment;
mod mistake;
mod problem;
mod program;
#[cfg(test)]
pub mod testing;

pub use blank::{Blank, Marking};
pub use deck::Deck;
pub use hand_experiment::{Arm, Choices, HandExperiment, HandGame, Parameter, ParameterValues, Preset};
pub use mistake::Mistake;
pub(crate) use mistake::mistakes;
pub use problem::{Entry, Kind, Level, Problem, keep_from_giving_away};
pub use program::{Cost, Program};

use crate::language::{Text, labels, say};
use crate::link::Reader;
use crate::probability::decimal::significant;
use crate::probability::fraction::Fraction;
use crate::widgets::chance;

pub struct Exercises {
    pub kinds: &'static [Kind],
    pub mistakes: &'static [Mistake],
    pub sheet: fn() -> Sheet,
    pub program: fn(&mut Reader) -> Program,
    /// The game under the lab's settings, as a model for `#/solve`.
    pub rules: fn(&mut Reader) -> Text,
}

/// The parts of a worksheet that are the same in every version.
pub struct Sheet {
    pub prediction: Text,
    pub answer: Text,
    /// How to do the usual hand experiment with real things.
    pub props: Text,
    /// How many games that asks for in all.
    pub games: u32,
    pub key_table: Problem,
}

impl Sheet {
    /// The answer to a prediction of how many of so many games are won.
    pub fn wins_in(games: u32, success: &Fraction) -> Text {
        let wins = significant(&(success * Fraction::from(games)), 2);
        say!(labels::expected_wins, wins = wins.text, games, chance = chance(success))
    }
}
