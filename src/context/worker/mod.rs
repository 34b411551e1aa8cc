//! Work done off the main thread. The worker runs the page's own wasm module, so the two always match.

mod job;
mod serve;

pub use job::Job;
pub use serve::serve;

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
pub struct Request {
    pub setup: Setup,
    pub seed: u64,
    pub from: Tally,
    pub until: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub record: Record,
    pub finished: bool,
}
