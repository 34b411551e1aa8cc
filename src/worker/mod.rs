//! Work done off the main thread. The worker runs the page's own wasm module, so the two always match.

mod errand;
mod job;
mod pool;
mod serve;
mod solved;

pub use errand::Errands;
use job::Job;
pub use pool::WorkerPool;
pub use serve::{Catalogue, serve};
pub use solved::{Solving, solved};

use crate::link::{Query, Reader};
use crate::probability::simulation::{Experiment, Record, Tally};
use serde::{Deserialize, Serialize};

/// What workers can do for one kind of problem. Each function reads the settings of a [`Setup`].
pub struct Workload {
    pub experiment: fn(&mut Reader) -> Box<dyn Experiment>,
    pub solve: Option<Solver>,
}

/// Exact work that is too heavy for the main thread, with its result serialised.
type Solver = fn(&mut Reader) -> Option<Vec<u8>>;

/// Turns some bytes into a serialised result.
pub type Errand = fn(&[u8]) -> Option<Vec<u8>>;

/// One problem: the id of its workload, and its settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub workload: String,
    pub settings: Query,
}

#[derive(Serialize, Deserialize)]
enum Request {
    Simulate {
        setup: Setup,
        seed: u64,
        from: Tally,
        until: u64,
    },
    Solve(Setup),
    /// Its name and its input, which follows the rest as a reply's result does.
    Errand(String, #[serde(skip)] Vec<u8>),
}

impl Request {
    fn write(&self) -> Option<Vec<u8>> {
        let mut bytes = postcard::to_allocvec(self).ok()?;
        if let Self::Errand(_, input) = self {
            bytes.extend_from_slice(input);
        }
        Some(bytes)
    }
}

#[derive(Serialize, Deserialize)]
enum Reply {
    /// The time is that of the games alone. Counting the set-up or a busy page would shrink the slices to nothing.
    Played { record: Record, took_ms: u32 },
    /// The workload's own result, serialised. It follows the rest, because serde would copy it a byte at a time.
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
