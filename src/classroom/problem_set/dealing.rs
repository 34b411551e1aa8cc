//! The problems that a set gives to one seat, or to one version of a quiz. Their lessons' code must have arrived.

use super::{Drawn, Item, OwnQuestion, ProblemSet};
use crate::exercises::{Deck, Kind, Level, Problem, keep_from_giving_away};
use crate::probability::random::Stream;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    /// The numbers that the teacher previews.
    First,
    /// A quiz's other version.
    Second,
    Seat(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dealt {
    Drawn {
        /// With the seed that gave the problem.
        item: Drawn,
        problem: Box<Problem>,
        /// Its kind and level have no more problems.
        is_repeat: bool,
    },
    Own(OwnQuestion, String),
}

impl Drawn {
    /// There is none for a link from a later release, or one that is mistyped.
    pub fn kind(&self) -> Option<&'static Kind> {
        self.lesson().outline.exercises.get().kinds.iter().find(|kind| kind.id == self.kind)
    }
}

/// A deck for each kind and level.
#[derive(Default)]
struct Decks(Vec<((usize, &'static str, Level), Deck)>);

impl Decks {
    fn of(&mut self, item: &Drawn, kind: &'static Kind) -> &mut Deck {
        let name = (item.lesson, kind.id, item.level);
        let place = self.0.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            self.0.push((name, Deck::default()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    /// `block` moves the item's seed to another part of the deck. `unlike` is a seed to pass over if that can be done.
    fn deal(&mut self, item: &Item, block: Option<u64>, unlike: Option<u64>) -> Option<Dealt> {
        let item = match item {
            Item::Drawn(item) => item,
            Item::Own(own, words) => return Some(Dealt::Own(own.clone(), words.clone())),
        };
        let kind = item.kind()?;
        let wanted = block.map_or(item.seed, |block| Stream::new(item.seed, block).below(u32::MAX).into());
        let deck = self.of(item, kind);
        let mut seed = deck.deal(kind, item.level, wanted);
        if Some(seed) == unlike {
            seed = deck.deal(kind, item.level, wanted);
        }
        let problem = Box::new(kind.problem(item.level, seed));
        Some(Dealt::Drawn { item: Drawn { seed, ..item.clone() }, problem, is_repeat: deck.is_repeating() })
    }
}

impl Dealt {
    fn seed(&self) -> Option<u64> {
        if let Self::Drawn { item, .. } = self { Some(item.seed) } else { None }
    }

    fn problem_mut(&mut self) -> Option<&mut Problem> {
        if let Self::Drawn { problem, .. } = self { Some(problem) } else { None }
    }
}

impl ProblemSet {
    pub fn has_only_known_kinds(&self) -> bool {
        self.drawn().all(|item| item.kind().is_some())
    }

    /// An item of an unknown kind is left out. Links rely on the order in which this deals.
    pub fn deal(&self, variant: Variant) -> Vec<Dealt> {
        let mut decks = Decks::default();
        let block = match variant {
            Variant::Seat(seat) if self.varies_by_seat => Some(seat.into()),
            _ => None,
        };
        let mut dealt: Vec<Dealt> = self.items.iter().filter_map(|item| decks.deal(item, block, None)).collect();
        if variant == Variant::Second {
            // It goes on through the same decks, so that the two versions share as little as they can.
            let pairs = self.items.iter().zip(&dealt);
            dealt = pairs.filter_map(|(item, first)| decks.deal(item, Some(0), first.seed())).collect();
        }
        let mut problems: Vec<Problem> = dealt.iter_mut().filter_map(|dealt| dealt.problem_mut().cloned()).collect();
        keep_from_giving_away(&mut problems);
        for (old, new) in dealt.iter_mut().filter_map(Dealt::problem_mut).zip(problems) {
            *old = new;
        }
        dealt
    }

    /// Gives each item the seed that it is dealt, so that moving or removing one changes no other.
    pub fn settle(&mut self) {
        let mut decks = Decks::default();
        for item in &mut self.items {
            if let Some(Dealt::Drawn { item: settled, .. }) = decks.deal(item, None, None) {
                *item = Item::Drawn(settled);
            }
        }
    }

    /// Changes an item's problem for one that the set does not have, if there is one.
    pub fn redraw(&mut self, place: usize, fresh_seed: u64) {
        let Some(Item::Drawn(item)) = self.items.get(place).cloned() else { return };
        let mut longer = self.clone();
        longer.items.push(Item::Drawn(Drawn { seed: fresh_seed, ..item }));
        if let Some(Dealt::Drawn { item, is_repeat: false, .. }) = longer.deal(Variant::First).pop() {
            self.items[place] = Item::Drawn(item);
        }
    }
}
