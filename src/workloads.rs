//! All that a worker can be asked to do.

use crate::link::SOLVE;
use crate::part::Part;
use crate::worker::{Catalogue, Workload};
use crate::{classroom, lessons, solve};

pub const CATALOGUE: Catalogue = Catalogue { workload, errand: classroom::pool::errand };

/// Each lesson has one, under the lesson's id, and so has a problem of one's own.
fn workload(id: &str) -> Option<Part<Workload>> {
    if id == SOLVE { Some(solve::WORKLOAD) } else { lessons::find(id).map(|lesson| lesson.workload) }
}
