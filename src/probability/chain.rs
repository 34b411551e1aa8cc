//! A finite Markov chain. States are numbered from 0.

use super::fraction::{CasesError, Fraction, check_cases, common_denominator, ratio, sum};
use super::linear;
use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use serde::{Deserialize, Serialize};

/// The transition matrix: row = from, column = to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chain(Vec<Vec<Fraction>>);

#[derive(Clone, Debug, PartialEq)]
pub enum ChainError {
    NoStates,
    /// This row does not have one entry for each state.
    RowLength(usize),
    RowChances(usize, CasesError),
}

/// The chance of being in each state, as weights over one denominator.
#[derive(Clone, Debug, PartialEq)]
pub struct StateChances {
    weights: Vec<UBig>,
    total: UBig,
}

impl StateChances {
    pub fn chance(&self, state: usize) -> Fraction {
        ratio(self.weights[state].clone(), self.total.clone())
    }

    /// Of something that is worth so much in each state.
    pub fn mean(&self, worths: &[Fraction]) -> Fraction {
        sum(worths.iter().zip(&self.weights).map(|(worth, weight)| worth * weight)) / &self.total
    }

    /// A state's weight and the total.
    pub fn unreduced(&self, state: usize) -> [UBig; 2] {
        [self.weights[state].clone(), self.total.clone()]
    }

    /// For drawing, without the cost of reducing a long fraction.
    pub fn to_f64(&self, state: usize) -> f64 {
        let shift = self.total.bit_len().saturating_sub(128);
        (&self.weights[state] >> shift).to_f64().value() / (&self.total >> shift).to_f64().value()
    }

    pub fn is_at_least(&self, state: usize, percent: u8) -> bool {
        &self.weights[state] * 100u8 >= &self.total * percent
    }
}

fn weight_of(chance: &Fraction, total: &UBig) -> UBig {
    total / chance.denominator() * chance.numerator().unsigned_abs()
}

impl Chain {
    pub fn new(rows: Vec<Vec<Fraction>>) -> Result<Self, ChainError> {
        if rows.is_empty() {
            return Err(ChainError::NoStates);
        }
        for (from, row) in rows.iter().enumerate() {
            if row.len() != rows.len() {
                return Err(ChainError::RowLength(from));
            }
            check_cases(row).map_err(|error| ChainError::RowChances(from, error))?;
        }
        Ok(Self(rows))
    }

    pub fn states(&self) -> usize {
        self.0.len()
    }

    pub fn rows(&self) -> &[Vec<Fraction>] {
        &self.0
    }

    pub fn chance(&self, from: usize, to: usize) -> Fraction {
        self.0[from][to].clone()
    }

    /// By state: whether the chain can come to it from this one, in no steps or more.
    pub fn in_reach(&self, from: usize) -> Vec<bool> {
        let mut reached = vec![false; self.states()];
        let mut waiting = vec![from];
        while let Some(state) = waiting.pop() {
            if !std::mem::replace(&mut reached[state], true) {
                waiting.extend((0..self.states()).filter(|to| !self.0[state][*to].is_zero()));
            }
        }
        reached
    }

    /// Where the chain is after 0, 1, 2, … steps: each vector is the last one times the matrix.
    pub fn walk(&self, start: usize) -> impl Iterator<Item = StateChances> + use<> {
        let mut weights = vec![UBig::ZERO; self.states()];
        weights[start] = UBig::ONE;
        self.walk_on(StateChances { weights, total: UBig::ONE })
    }

    /// The same, with a chance of starting in each state.
    pub fn walk_from(&self, start: &[Fraction]) -> impl Iterator<Item = StateChances> + use<> {
        let total = common_denominator(start);
        self.walk_on(StateChances { weights: start.iter().map(|chance| weight_of(chance, &total)).collect(), total })
    }

    fn walk_on(&self, first: StateChances) -> impl Iterator<Item = StateChances> + use<> {
        // Whole numbers over one denominator, because reducing a fraction at each step is slow.
        let denominator = common_denominator(&self.0.concat());
        let mut moves: Vec<(usize, usize, UBig)> = Vec::new();
        for (from, row) in self.0.iter().enumerate() {
            for (to, chance) in row.iter().enumerate().filter(|(_, chance)| !chance.is_zero()) {
                moves.push((from, to, weight_of(chance, &denominator)));
            }
        }
        std::iter::successors(Some(first), move |now| {
            let mut weights = vec![UBig::ZERO; now.weights.len()];
            for (from, to, weight) in &moves {
                weights[*to] += &now.weights[*from] * weight;
            }
            Some(StateChances { weights, total: &now.total * &denominator })
        })
    }

    /// The chance of being in `to`, so many steps after being in `from`.
    pub fn chance_after(&self, steps: usize, from: usize, to: usize) -> Fraction {
        self.walk(from).nth(steps).map(|chances| chances.chance(to)).unwrap_or_default()
    }

    /// The mean number of steps to `goal` from each state. There is none if some state cannot reach the goal.
    pub fn expected_steps(&self, goal: usize) -> Option<Vec<Fraction>> {
        self.expected_reward(&|state| state == goal, &|state| u8::from(state != goal).into())
    }

    /// E(i) = reward(i) + Σ p(i→j)·E(j), with no sum at an end.
    pub fn expected_reward(
        &self,
        is_end: &dyn Fn(usize) -> bool,
        reward: &dyn Fn(usize) -> Fraction,
    ) -> Option<Vec<Fraction>> {
        let size = self.states();
        let equation = |from: usize| -> Vec<Fraction> {
            let moves = |to: usize| if is_end(from) { Fraction::ZERO } else { self.chance(from, to) };
            (0..size).map(|to| Fraction::from(u8::from(from == to)) - moves(to)).chain([reward(from)]).collect()
        };
        linear::solve((0..size).map(equation).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(rows: &[&str]) -> Result<Chain, ChainError> {
        Chain::new(rows.iter().map(|row| row.split(' ').map(|chance| chance.parse().unwrap()).collect()).collect())
    }

    #[test]
    fn a_chain_with_cycles_waits_six_tosses_for_two_heads() {
        let chain = chain(&["1/2 1/2 0", "1/2 0 1/2", "0 0 1"]).unwrap();
        assert_eq!(chain.expected_steps(2), Some([6, 4, 0].map(Fraction::from).into()));
        assert_eq!(chain.chance_after(3, 0, 2), ratio(3, 8u8));
        assert_eq!(chain.expected_steps(0), None);
    }

    #[test]
    fn rows_may_have_any_denominators() {
        // From state 0, a two-state chain is there after n steps with chance (b + a(1 − a − b)ⁿ) / (a + b).
        let a = ratio(1, UBig::from(10u8).pow(30));
        let b = ratio(2, 7u8);
        let chain = Chain::new(vec![vec![Fraction::ONE - &a, a.clone()], vec![b.clone(), Fraction::ONE - &b]]);
        let expected = (&b + &a * (Fraction::ONE - &a - &b).pow(5)) / (&a + &b);
        assert_eq!(chain.unwrap().chance_after(5, 0, 0), expected);
    }

    #[test]
    fn a_bad_row_is_named() {
        assert_eq!(chain(&[]), Err(ChainError::NoStates));
        assert_eq!(chain(&["1 0", "1"]), Err(ChainError::RowLength(1)));
        assert_eq!(chain(&["3/2 -1/2", "0 1"]), Err(ChainError::RowChances(0, CasesError::Negative)));
        assert_eq!(chain(&["1 0", "1/2 1/3"]), Err(ChainError::RowChances(1, CasesError::Sum(ratio(5, 6u8)))));
    }
}
