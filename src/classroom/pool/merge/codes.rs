//! Results that came by a code. The code's random id says whose they are.

use super::{Fate, Merger, rows_of};
use crate::classroom::pool::classes::ClassId;
use crate::classroom::pool::rows::{PoolRow, RowId, is_code};
use crate::input::tallies::{Arrival, Counts};
use crate::input::{seat_in, shortened_name};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// One student's games.
#[derive(Default)]
struct Held {
    result: Arrival,
    stored_as: Vec<RowId>,
    has_changed: bool,
}

/// Whether more games could take `earlier` to `later`.
fn includes(later: Counts, earlier: Counts) -> bool {
    later.successes >= earlier.successes && later.trials - later.successes >= earlier.trials - earlier.successes
}

/// Whether one of two results with one id is an earlier state of the other.
fn share_games(one: [Counts; 2], other: [Counts; 2]) -> bool {
    let follows = |later: [Counts; 2], earlier: [Counts; 2]| (0..2).all(|arm| includes(later[arm], earlier[arm]));
    follows(one, other) || follows(other, one)
}

/// A later name takes the place of an earlier one, but does not lose its seat.
fn renamed(old: &str, new: &str) -> String {
    match seat_in(old) {
        _ if is_code(new) && !is_code(old) => old.to_owned(),
        Some(seat) if seat_in(new).is_none() => shortened_name(&format!("{seat} {new}")),
        _ => new.to_owned(),
    }
}

/// For two results with one id, of which neither follows from the other.
fn are_two_students(one: &str, other: &str) -> bool {
    let has_two_seats = seat_in(one).zip(seat_in(other)).is_some_and(|(one, other)| one != other);
    has_two_seats || is_code(one) && is_code(other) && one != other
}

/// There is none if the arrival is another student's, who drew the same id.
fn update(held: &mut Held, arrival: &Arrival) -> Option<Fate> {
    let Arrival { name, counts, .. } = &mut held.result;
    let arms = || counts.iter().copied().zip(arrival.counts);
    let brings_name = is_code(name) && !is_code(&arrival.name);
    let fate = if arms().all(|(old, new)| includes(old, new)) {
        if brings_name { Fate::Named } else { return Some(Fate::Repeat) }
    } else if arms().all(|(old, new)| old.trials == 0 || new.trials == 0) {
        // An export has a row for each arm.
        Fate::Added
    } else if arms().all(|(old, new)| new.trials == 0 || includes(new, old)) {
        Fate::Later
    } else {
        return (!are_two_students(name, &arrival.name)).then_some(Fate::Edited);
    };
    *name = renamed(name, &arrival.name);
    for (old, new) in counts.iter_mut().zip(arrival.counts) {
        if new.trials > old.trials {
            *old = new;
        }
    }
    held.has_changed = true;
    Some(fate)
}

/// Returns the rows of the other arrivals, each with its arrival's place.
pub fn merge(
    merger: &mut Merger,
    pooled: &[(RowId, PoolRow)],
    arrivals: &[(ClassId, Arrival)],
) -> Vec<(usize, ClassId, PoolRow)> {
    let mut students: IndexMap<(&ClassId, u32), Held, FxBuildHasher> = IndexMap::default();
    let mut seats: FxHashMap<(&ClassId, u32), u32> = FxHashMap::default();
    for (id, row) in pooled {
        let Some(player) = row.player else { continue };
        let held = students.entry((&id.class, player)).or_default();
        held.result.name.clone_from(&row.name);
        held.result.player = row.player;
        held.result.counts[row.arm] = row.counts;
        held.stored_as.push(id.clone());
        seats.extend(seat_in(&row.name).map(|seat| ((&id.class, seat), player)));
    }
    let mut earlier: FxHashMap<u32, Vec<(&ClassId, [Counts; 2])>> = FxHashMap::default();
    for ((class, player), held) in &students {
        earlier.entry(*player).or_default().push((class, held.result.counts));
    }
    let mut others = Vec::new();
    for (place, (class, arrival)) in arrivals.iter().enumerate() {
        let fate = arrival.player.and_then(|player| {
            if let Some(held) = students.get_mut(&(class, player)) {
                return update(held, arrival);
            }
            let mut namesakes = earlier.get(&player).into_iter().flatten();
            if let Some((other, _)) = namesakes.find(|(_, counts)| share_games(*counts, arrival.counts)) {
                return Some(Fate::InOtherClass((*other).clone()));
            }
            students
                .insert((class, player), Held { result: arrival.clone(), stored_as: Vec::new(), has_changed: true });
            let shared = seat_in(&arrival.name).filter(|seat| seats.insert((class, *seat), player).is_some());
            Some(shared.map_or(Fate::Added, Fate::SharesSeat))
        });
        match fate {
            Some(fate) => merger.fates[place] = fate,
            None => others.extend(rows_of(arrival).map(|row| (place, class.clone(), PoolRow { player: None, ..row }))),
        }
    }
    for ((class, _), held) in students.into_iter().filter(|(_, held)| held.has_changed) {
        merger.removed.extend(held.stored_as);
        merger.added.extend(rows_of(&held.result).map(|row| (class.clone(), row)));
    }
    others
}
