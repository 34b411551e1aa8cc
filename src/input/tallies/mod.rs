//! Groups' tallies, as they come from a spreadsheet. docs/formats.md has the rules.
//!
//! Text becomes a [`Grid`] of cells. A [`Sheet`] is the tables and headings found in a grid. A [`Plan`] says what
//! each column holds: it starts as a guess, and the teacher may change it. A [`Reading`] is what the sheet comes to
//! under a plan, with the questions that are still open.

mod export_key;
mod grid;
mod guess;
mod header;
mod layout;
mod pairs;
mod phrase;
mod plan;
mod reading;
mod score;
mod words;

pub use export_key::{EXPORT_KEY_HEADER, ExportKey};
pub use grid::{Grid, TooLarge};
pub use header::Topic;
pub use layout::{Sheet, Table};
pub use plan::{Answer, Ask, Column, Plan, Role};
pub use reading::{Fault, Obstacle, Outcome, Reading, Record};
pub use words::Vocabulary;

pub const MAX_TALLIES_BYTES: usize = 1 << 20;
pub const MAX_GROUP_TRIALS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    pub successes: u64,
    pub trials: u64,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.successes += other.successes;
        self.trials += other.trials;
    }
}

/// One student's or group's result, on its way into a pool.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrival {
    /// It may be empty.
    pub name: String,
    /// For each arm. One that was not played has no trials.
    pub counts: [Counts; 2],
    /// The random id of the result code that it came from.
    pub player: Option<u32>,
    /// The class that its sheet says it belongs to.
    pub class: Option<String>,
}

impl Arrival {
    /// With no name, it goes by the code.
    pub fn of_code(code: super::ResultCode, name: &str) -> Self {
        Self {
            name: if name.is_empty() { code.to_string() } else { name.to_owned() },
            counts: code
                .counts
                .map(|(successes, trials)| Counts { successes: successes.into(), trials: trials.into() }),
            player: Some(code.player),
            class: None,
        }
    }
}
