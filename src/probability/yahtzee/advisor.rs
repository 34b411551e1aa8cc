//! The best holds with five ordinary dice, by dynamic programming from the last roll backwards.

use super::turn::Rules;
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::random::Stream;

const DICE: usize = Rules::CLASSIC.dice() as usize;
pub const ROLLS: u32 = Rules::CLASSIC.rolls();
const WAYS: u64 = 6u64.pow(DICE as u32);

/// Five faces, each from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand([u8; DICE]);

impl Hand {
    pub const EXAMPLE: Self = Self([2, 2, 3, 5, 6]);

    pub fn new(faces: &[u8]) -> Option<Self> {
        faces.try_into().ok().filter(|_| faces.iter().all(|face| (1..=6).contains(face))).map(Self)
    }

    pub fn faces(self) -> [u8; DICE] {
        self.0
    }

    pub fn rolled(self, held: [bool; DICE], stream: &mut Stream) -> Self {
        Self(std::array::from_fn(|die| if held[die] { self.0[die] } else { stream.below(6) as u8 + 1 }))
    }

    /// With one die turned to its next face.
    pub fn turned(mut self, die: usize) -> Self {
        self.0[die] = self.0[die] % 6 + 1;
        self
    }

    /// The face of the largest group, and its size.
    pub fn largest_group(self) -> (u8, u32) {
        let size = |face: u8| (face, self.0.iter().filter(|other| **other == face).count() as u32);
        self.0.map(size).into_iter().max_by_key(|(face, size)| (*size, *face)).unwrap_or_default()
    }
}

impl std::fmt::Display for Hand {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|face| face.fmt(formatter))
    }
}

/// Dice without their order: digit k in base 6 is how many show the face k + 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Set(usize);

impl Set {
    const PLACES: [usize; 6] = [1, 6, 36, 216, 1296, 7776];

    fn with(self, face: u8) -> Self {
        Self(self.0 + Self::PLACES[usize::from(face) - 1])
    }

    fn counts(self) -> [usize; 6] {
        std::array::from_fn(|face| self.0 / Self::PLACES[face] % 6)
    }

    fn faces(self) -> Vec<u8> {
        self.counts().into_iter().zip(1..).flat_map(|(count, face)| std::iter::repeat_n(face, count)).collect()
    }

    /// Every distinct part, the empty one and the whole included.
    fn parts(self) -> Vec<Self> {
        let mut parts = vec![Self(0)];
        for (count, face) in self.counts().into_iter().zip(1..) {
            // This runs on into the new parts, which so gain a second die of the face, and a third.
            for smaller in 0..parts.len() * count {
                parts.push(parts[smaller].with(face));
            }
        }
        parts
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Yahtzee,
    FourKind,
    ThreeKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
}

impl Target {
    fn is_met(self, counts: [usize; 6]) -> bool {
        let alike = |least: usize| counts.iter().any(|count| *count >= least);
        let run = |length: usize| counts.windows(length).any(|faces| !faces.contains(&0));
        match self {
            Self::Yahtzee => alike(5),
            Self::FourKind => alike(4),
            Self::ThreeKind => alike(3),
            Self::FullHouse => counts.contains(&3) && counts.contains(&2),
            Self::SmallStraight => run(4),
            Self::LargeStraight => run(5),
        }
    }
}

/// Chances with `left` rolls to come are weights over `WAYS` to the power `left`.
pub struct Advisor {
    target: Target,
    /// For each number of rolls left, less one, and each set held: its weight, once worked out.
    known: [Vec<Option<u64>>; ROLLS as usize],
}

impl Advisor {
    pub fn new(target: Target) -> Self {
        Self { target, known: std::array::from_fn(|_| vec![None; 6usize.pow(6)]) }
    }

    /// A full hand is worth its best hold.
    fn best_weight(&mut self, hand: Set, left: u32) -> u64 {
        if left == 0 {
            return self.target.is_met(hand.counts()).into();
        }
        hand.parts().into_iter().map(|held| self.hold_weight(held, left)).max().unwrap_or(0)
    }

    /// A hold is worth the average of the six holds with one more die.
    fn hold_weight(&mut self, held: Set, left: u32) -> u64 {
        if let Some(weight) = self.known[left as usize - 1][held.0] {
            return weight;
        }
        let weight = if held.counts().iter().sum::<usize>() == DICE {
            self.best_weight(held, left - 1) * WAYS
        } else {
            (1..=6).map(|face| self.hold_weight(held.with(face), left)).sum::<u64>() / 6
        };
        self.known[left as usize - 1][held.0] = Some(weight);
        weight
    }

    /// Every distinct hold with its chance, best first. `left` is at most `ROLLS`; with none, all five stay.
    pub fn ranking(&mut self, hand: Hand, left: u32) -> Vec<(Vec<u8>, Fraction)> {
        let hand = hand.0.into_iter().fold(Set(0), Set::with);
        let mut holds: Vec<(u64, Vec<u8>)> = match left {
            0 => vec![(self.best_weight(hand, 0), hand.faces())],
            _ => hand.parts().into_iter().map(|held| (self.hold_weight(held, left), held.faces())).collect(),
        };
        holds.sort_by(|one, other| other.0.cmp(&one.0).then(one.1.cmp(&other.1)));
        holds.into_iter().map(|(weight, faces)| (faces, ratio(weight, WAYS.pow(left)))).collect()
    }

    /// The chance with the best holds, from the start of the turn if there is no hand yet.
    pub fn best(&mut self, hand: Option<Hand>, left: u32) -> Fraction {
        match hand {
            Some(hand) => self.ranking(hand, left).swap_remove(0).1,
            None => ratio(self.hold_weight(Set(0), ROLLS), WAYS.pow(ROLLS)),
        }
    }
}
