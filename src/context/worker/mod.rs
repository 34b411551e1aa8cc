//! Work done off the main thread. The worker runs the page's own wasm module, so the two always match.

mod crew;
mod job;
mod serve;
mod solved;

pub use crew::Crew;
use job::Job;
pub use serve::{answer, send};
pub use solved::solved;

use crate::link::{Query, Reader};
use crate::probability::simulation::{Record, Tally};
use serde::{Deserialize, Serialize};

/// Exact work that is too heavy for the main thread, with its result serialised.
pub type Solver = fn(&mut Reader) -> Option<Vec<u8>>;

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

impl Request {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn setup(&self) -> &Setup {
        let (Self::Simulate { setup, .. } | Self::Solve(setup)) = self;
        setup
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The time is that of the games alone. Counting the set-up or a busy page would shrink the slices to nothing.
    Played { record: Record, took_ms: u32 },
    /// The lesson's own result, serialised. It follows the rest, because serde would copy it a byte at a time.
    Solved(#[serde(skip)] Vec<u8>),
}

impl Reply {
    fn write(&self) -> Option<Vec<u8>> {
        let mut bytes = postcard::to_allocvec(self).ok()?;
        if let Self::Solved(result) = self {
            bytes.extend_from_slice(result);
        }
        Some(bytes)
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        Some(match postcard::take_from_bytes(bytes).ok()? {
            (Self::Solved(_), result) => Self::Solved(result.to_vec()),
            (reply, _) => reply,
        })
    }
}
