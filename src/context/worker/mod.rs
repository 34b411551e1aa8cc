//! Work done off the main thread. The worker runs the page's own wasm module, so the two always match.

mod job;
mod serve;
mod solved;

pub use job::Job;
pub use serve::{Lessons, serve};
pub use solved::solved;

use crate::link::Query;
use crate::probability::simulation::{Record, Tally};
use serde::{Deserialize, Serialize};

/// An experiment, named by the lesson and the settings that its lab would take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub lesson: String,
    pub settings: Query,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Simulate { setup: Setup, seed: u64, from: Tally, until: u64 },
    Solve(Setup),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Played {
        record: Record,
        finished: bool,
    },
    /// The lesson's own result, serialised.
    Solved(Vec<u8>),
}
