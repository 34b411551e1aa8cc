//! Rows that have no code. Only their names and their counts can say whether they have been added before.

use super::{Doubt, Fate, Merger, Overlap};
use crate::classroom::pool::classes::ClassId;
use crate::classroom::pool::rows::{PoolRow, RowId};
use crate::input::fold;
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Equal,
    SameName,
    /// It came in with rows that the sheet repeats, and the sheet no longer has it. It may have been renamed.
    SameSheet,
}

struct Matching<'a> {
    pooled: Vec<&'a (RowId, PoolRow)>,
    new: &'a [(usize, ClassId, PoolRow)],
    is_taken: Vec<bool>,
    /// For each new row, the place of the pooled row that it may be.
    matches: Vec<Option<(usize, Likeness)>>,
}

fn folded_name(row: &PoolRow) -> String {
    fold(&row.name).unwrap_or_default()
}

impl Matching<'_> {
    /// Pairs the rows that are still free and have the same key, among the pooled rows that are `wanted`.
    fn pair<Key: Eq + Hash>(
        &mut self,
        likeness: Likeness,
        wanted: impl Fn(&RowId) -> bool,
        key: impl Fn(&PoolRow) -> Option<Key>,
    ) {
        let mut free: FxHashMap<(&ClassId, Key), Vec<usize>> = FxHashMap::default();
        for (place, (id, row)) in self.pooled.iter().enumerate() {
            if let Some(key) = key(row).filter(|_| !self.is_taken[place] && wanted(id)) {
                free.entry((&id.class, key)).or_default().push(place);
            }
        }
        for ((_, class, row), found) in self.new.iter().zip(&mut self.matches).filter(|(_, found)| found.is_none()) {
            if let Some(place) = key(row).and_then(|key| free.get_mut(&(class, key))?.pop()) {
                self.is_taken[place] = true;
                *found = Some((place, likeness));
            }
        }
    }

    fn count(&self, likeness: Likeness) -> usize {
        self.matches.iter().flatten().filter(|(_, found)| *found == likeness).count()
    }

    fn missing_names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for ((.., new), found) in self.new.iter().zip(&self.matches) {
            if let Some((place, Likeness::SameSheet)) = found {
                let old = &self.pooled[*place].1;
                if !old.name.is_empty() && folded_name(old) != folded_name(new) && names.last() != Some(&old.name) {
                    names.push(old.name.clone());
                }
            }
        }
        names
    }

    fn doubt(&self) -> Option<Doubt> {
        let same = self.count(Likeness::Equal);
        let different = self.count(Likeness::SameName) + self.count(Likeness::SameSheet);
        // Two groups often have the same counts, so with no name that proves little.
        let mut matched = self.new.iter().zip(&self.matches).filter(|(_, found)| found.is_some());
        let has_unnamed = matched.any(|((.., row), _)| row.name.is_empty());
        let is_likely_same =
            if has_unnamed { same == self.new.len() } else { same > different && self.count(Likeness::SameSheet) == 0 };
        (different > 0 || has_unnamed).then_some(Doubt { same, different, is_likely_same })
    }
}

pub fn merge(merger: &mut Merger, pooled: &[(RowId, PoolRow)], new: &[(usize, ClassId, PoolRow)], overlap: Overlap) {
    let pooled: Vec<_> = pooled.iter().filter(|(_, row)| row.player.is_none() && !new.is_empty()).collect();
    let mut matching = Matching { is_taken: vec![false; pooled.len()], matches: vec![None; new.len()], pooled, new };
    matching.pair(Likeness::Equal, |_| true, |row| Some((folded_name(row), row.arm, row.counts)));
    let repeated: FxHashSet<_> =
        matching.matches.iter().flatten().map(|(place, _)| matching.pooled[*place].0.note.clone()).collect();
    matching.pair(Likeness::SameName, |_| true, |row| (!row.name.is_empty()).then(|| (folded_name(row), row.arm)));
    if matching.count(Likeness::Equal) * 2 >= new.len() {
        let came_with_repeats = |id: &RowId| repeated.contains(&id.note);
        matching.pair(Likeness::SameSheet, came_with_repeats, |row| Some(row.counts));
        matching.pair(Likeness::SameSheet, came_with_repeats, |row| Some(row.arm));
    }
    merger.doubt = matching.doubt();
    merger.missing = matching.missing_names();
    let has_doubt = merger.doubt.is_some();
    let is_same_row = |(_, likeness): &(usize, Likeness)| match overlap {
        Overlap::SameGames => true,
        Overlap::MoreGames => !has_doubt,
        Overlap::SomeNew => *likeness != Likeness::SameSheet,
    };
    for (arrival, ..) in new {
        merger.fates[*arrival] = Fate::Repeat;
    }
    for ((arrival, class, row), found) in new.iter().zip(&matching.matches) {
        let fate = &mut merger.fates[*arrival];
        match found.filter(is_same_row) {
            Some((_, Likeness::Equal)) => continue,
            Some((place, _)) => {
                merger.removed.push(matching.pooled[place].0.clone());
                *fate = Fate::Corrected;
            }
            None if *fate == Fate::Repeat => *fate = Fate::Added,
            None => {}
        }
        merger.added.push((class.clone(), row.clone()));
    }
}
