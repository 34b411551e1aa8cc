//! Merges the states that behave alike for a question.

use super::Aims;
use crate::probability::chain::Chain;
use crate::probability::fraction::Fraction;
use crate::probability::model::exact::Passes;
use std::collections::BTreeMap;

pub struct Merged {
    /// The members of each state, in the order of their values.
    pub groups: Vec<Vec<usize>>,
    pub ends: Vec<bool>,
    pub chain: Chain,
    pub start: Vec<Fraction>,
}

/// The states that have the same key, in the order of their first members.
fn grouped<Key: Ord>(passes: &Passes, key: impl Fn(usize) -> Key) -> Vec<Vec<usize>> {
    let mut in_order: Vec<usize> = (0..passes.states.len()).collect();
    // Ends come last, unless they take their place in one row of values, as in a gambler's ruin.
    let names_set = |state: usize| passes.states[state].values.iter().filter(|value| value.is_set()).count();
    in_order.sort_by_key(|state| (names_set(*state), &passes.states[*state].values, passes.states[*state].is_end));
    let mut places: BTreeMap<Key, usize> = BTreeMap::new();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for state in in_order {
        let place = *places.entry(key(state)).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(state);
    }
    groups
}

/// By state.
pub fn places_of(groups: &[Vec<usize>]) -> Vec<usize> {
    let mut places = vec![0; groups.iter().map(Vec::len).sum()];
    for (place, group) in groups.iter().enumerate() {
        for state in group {
            places[*state] = place;
        }
    }
    places
}

fn by_group(chances: &[(usize, Fraction)], places: &[usize], groups: usize) -> Vec<Fraction> {
    let mut totals = vec![Fraction::ZERO; groups];
    for (state, chance) in chances {
        totals[places[*state]] += chance;
    }
    totals
}

impl Merged {
    /// States stay together while they are worth the same, and have the same chance of moving into each group.
    /// There is nothing if that leaves more than `most`.
    pub fn alike(passes: &Passes, aims: &Aims, most: usize) -> Option<Self> {
        let worth = |state: usize| aims.all.iter().map(|aim| &aim.worths[state]).collect::<Vec<_>>();
        let mut groups =
            grouped(passes, |state| (passes.states[state].is_end, &passes.states[state].gain, worth(state)));
        while groups.len() <= most {
            let places = places_of(&groups);
            let finer =
                grouped(passes, |state| (places[state], by_group(&passes.states[state].moves, &places, groups.len())));
            if finer.len() == groups.len() {
                return Self::of(passes, groups);
            }
            groups = finer;
        }
        None
    }

    /// With every state by itself.
    pub fn apart(passes: &Passes, most: usize) -> Option<Self> {
        if passes.states.len() > most { None } else { Self::of(passes, grouped(passes, |state| state)) }
    }

    fn of(passes: &Passes, groups: Vec<Vec<usize>>) -> Option<Self> {
        let places = places_of(&groups);
        let row = |group: &Vec<usize>| {
            let state = &passes.states[group[0]];
            let staying = [(group[0], Fraction::ONE)];
            by_group(if state.is_end { &staying } else { &state.moves }, &places, groups.len())
        };
        Some(Self {
            ends: groups.iter().map(|group| passes.states[group[0]].is_end).collect(),
            chain: Chain::new(groups.iter().map(row).collect()).ok()?,
            start: by_group(&passes.start, &places, groups.len()),
            groups,
        })
    }
}
