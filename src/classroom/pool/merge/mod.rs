//! What new results do to a pool, so that no game is counted twice and none is lost. docs/formats.md has the rules.

mod codes;
mod tallies;

use super::classes::ClassId;
use super::rows::{PoolRow, RowId};
use crate::input::tallies::Arrival;

/// What it means that a sheet has rows like some in the pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlap {
    /// The sheet has been added before, and may have been corrected since.
    SameGames,
    MoreGames,
    /// Some of its rows have been added before, and those with new names take no other's place.
    SomeNew,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Added,
    /// It was added, and so was another student's code for this seat.
    SharesSeat(u32),
    /// It takes the place of the same student's earlier code.
    Later,
    /// It takes the place of a row that has other counts.
    Corrected,
    /// Its games were already counted, and now have a name.
    Named,
    Repeat,
    /// The student's row has been edited, and stays as it is.
    Edited,
    InOtherClass(ClassId),
}

impl Fate {
    pub fn is_counted(&self) -> bool {
        matches!(self, Self::Added | Self::SharesSeat(_) | Self::Later | Self::Corrected)
    }
}

/// An overlap that only the teacher can explain.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// How many new rows equal one in the pool, and how many differ from theirs.
    pub same: usize,
    pub different: usize,
    /// Whether the likeness is close enough to offer `SameGames` at once.
    pub is_likely_same: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merger {
    pub removed: Vec<RowId>,
    pub added: Vec<(ClassId, PoolRow)>,
    /// For each arrival.
    pub fates: Vec<Fate>,
    pub doubt: Option<Doubt>,
    /// The names that the sheet no longer has, and that would go if it is a correction.
    pub missing: Vec<String>,
}

fn rows_of(arrival: &Arrival) -> impl Iterator<Item = PoolRow> {
    let row =
        |arm: usize| PoolRow { name: arrival.name.clone(), arm, counts: arrival.counts[arm], player: arrival.player };
    (0..2).map(row).filter(|row| row.counts.trials > 0)
}

impl Merger {
    /// `pooled` are the rows of every class. Each arrival comes with the class that it is for.
    pub fn new(pooled: &[(RowId, PoolRow)], arrivals: &[(ClassId, Arrival)], overlap: Overlap) -> Self {
        let mut merger = Self { fates: vec![Fate::Added; arrivals.len()], ..Self::default() };
        let uncoded = codes::merge(&mut merger, pooled, arrivals);
        tallies::merge(&mut merger, pooled, &uncoded, overlap);
        merger
    }
}

#[cfg(test)]
mod tests;
