//! The set that is being put together, and those that have been given out. docs/formats.md has their format.

use super::{Item, OwnQuestion, ProblemSet};
use crate::link::Query;
use crate::storage::notes;

const DRAFT: &str = "assign.draft";
const GIVEN: &str = "assign.set.";
/// Stands before the settings, which are written as in a link.
const VERSION: &str = "1";

fn parse(note: &str) -> Option<ProblemSet> {
    ProblemSet::read(&Query::parse(note.strip_prefix(VERSION)?.strip_prefix('?')?)).ok()
}

/// A note in a later version's format is left as it is.
fn keep(key: &str, set: &ProblemSet) {
    let is_later = |old: &str| !old.is_empty() && parse(old).is_none();
    notes::update(key, &|old| if is_later(old) { old.to_owned() } else { format!("{VERSION}{}", set.query()) });
}

pub fn draft() -> ProblemSet {
    notes::read(DRAFT).and_then(|note| parse(&note)).unwrap_or_default()
}

pub fn keep_draft(set: &ProblemSet) {
    keep(DRAFT, set);
}

/// The draft with one more problem. There is none if the draft is full.
pub fn draft_with(own: OwnQuestion, words: String) -> Option<ProblemSet> {
    let mut set = draft();
    if !set.items.iter().any(|item| matches!(item, Item::Own(known, _) if *known == own)) {
        set.items.push(Item::Own(own, words));
    }
    set.fits_in_a_link().then_some(set)
}

pub fn given() -> Vec<ProblemSet> {
    notes::read_all(GIVEN).iter().filter_map(|(_, note)| parse(note)).collect()
}

pub fn keep_given(set: &ProblemSet) {
    keep(&format!("{GIVEN}{}", set.key()), set);
}

pub fn forget_given(set: &ProblemSet) {
    notes::clear(&format!("{GIVEN}{}", set.key()));
}
