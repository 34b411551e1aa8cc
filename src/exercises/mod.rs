//! What a lesson offers beyond its steps: problems, a worksheet, a program and an experiment for a class.

mod blank;
mod hand_experiment;
mod problem;
mod program;
#[cfg(test)]
pub mod testing;

pub use blank::{Blank, Verdict};
pub use hand_experiment::{Arm, Dial, HandExperiment, Setting};
pub use problem::{Entry, Kind, Level, Problem};
pub use program::Program;

use crate::context::Text;
use crate::link::Reader;

pub struct Exercises {
    pub kinds: &'static [Kind],
    pub sheet: fn() -> Sheet,
    pub program: fn(&mut Reader) -> Program,
}

/// The parts of a worksheet that are the same in every version.
pub struct Sheet {
    pub prediction: Text,
    pub answer: Text,
    /// How to do the usual hand experiment with real things.
    pub props: Text,
    pub key_table: Problem,
}
