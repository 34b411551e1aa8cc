//! Deals the problems of one kind and level, so that none comes again until all the others have.

use super::{Kind, Level};
use crate::language::Text;

/// How many seeds are tried, for each problem that is known, before there are taken to be no more.
const TRIES_FOR_EACH: u64 = 40;

#[derive(Clone, Default)]
pub struct Deck {
    /// Each question with its seed, from the one that was dealt longest ago.
    dealt: Vec<(Text, u64)>,
    has_run_out: bool,
}

impl Deck {
    /// Counts this seed's problem as the latest to be dealt.
    pub fn note(&mut self, kind: &Kind, level: Level, seed: u64) {
        let question = kind.problem(level, seed).question;
        self.dealt.retain(|(known, _)| *known != question);
        self.dealt.push((question, seed));
    }

    /// The first seed from `wanted` on whose problem is new. If there is none, that of the problem seen longest ago.
    /// Sets' links rely on this order.
    pub fn deal(&mut self, kind: &Kind, level: Level, wanted: u64) -> u64 {
        let tries = if self.has_run_out { 0 } else { TRIES_FOR_EACH * (self.dealt.len() as u64 + 1) };
        for seed in (0..tries).map(|step| wanted.wrapping_add(step)) {
            let question = kind.problem(level, seed).question;
            if self.dealt.iter().all(|(known, _)| *known != question) {
                self.dealt.push((question, seed));
                return seed;
            }
        }
        self.has_run_out = true;
        self.dealt.rotate_left(1);
        self.dealt.last().map_or(wanted, |(_, seed)| *seed)
    }

    /// Whether the problem that was dealt last had come up before.
    pub fn is_repeating(&self) -> bool {
        self.has_run_out
    }
}
