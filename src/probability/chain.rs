//! A finite Markov chain. States are numbered from 0.

use super::fraction::{Fraction, ratio};
use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

/// Row = from, column = to. Each entry counts equally likely ways, out of its row's sum.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain(Vec<Vec<u64>>);

/// The chance of being in each state, as weights over one denominator.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    weights: Vec<UBig>,
    total: UBig,
}

impl Spread {
    pub fn chance(&self, state: usize) -> Fraction {
        ratio(self.weights[state].clone(), self.total.clone())
    }

    /// A state's weight and the total, not reduced.
    pub fn share(&self, state: usize) -> [UBig; 2] {
        [self.weights[state].clone(), self.total.clone()]
    }

    /// For drawing, without the cost of reducing a long fraction.
    pub fn height(&self, state: usize) -> f64 {
        let shift = self.total.bit_len().saturating_sub(128);
        (&self.weights[state] >> shift).to_f64().value() / (&self.total >> shift).to_f64().value()
    }

    pub fn reaches(&self, state: usize, percent: u8) -> bool {
        &self.weights[state] * 100u8 >= &self.total * percent
    }
}

impl Chain {
    /// The rows must form a square, and none may sum to zero.
    pub fn new(rows: Vec<Vec<u64>>) -> Self {
        Self(rows)
    }

    pub fn states(&self) -> usize {
        self.0.len()
    }

    pub fn ways(&self, from: usize, to: usize) -> u64 {
        self.0[from][to]
    }

    pub fn all_ways(&self, from: usize) -> u64 {
        self.0[from].iter().sum()
    }

    pub fn chance(&self, from: usize, to: usize) -> Fraction {
        ratio(self.ways(from, to), self.all_ways(from))
    }

    /// Where the chain is after 0, 1, 2, … steps: each vector is the last one times the matrix.
    pub fn walk(&self, start: usize) -> impl Iterator<Item = Spread> {
        let states = 0..self.states();
        let common = states
            .clone()
            .map(|from| UBig::from(self.all_ways(from)))
            .fold(UBig::ONE, |common, total| &common / (&common).gcd(&total) * total);
        let scales: Vec<UBig> = states.clone().map(|from| &common / self.all_ways(from)).collect();
        let first = Spread {
            weights: states.clone().map(|state| UBig::from(u8::from(state == start))).collect(),
            total: UBig::ONE,
        };
        std::iter::successors(Some(first), move |now| {
            let arriving = |to: usize| {
                let sources = states.clone().filter(|from| self.ways(*from, to) > 0);
                sources.map(|from| &now.weights[from] * (&scales[from] * self.ways(from, to))).sum()
            };
            Some(Spread { weights: states.clone().map(arriving).collect(), total: &now.total * &common })
        })
    }

    /// The mean number of steps to `goal` from each state. There is none if some state cannot reach the goal.
    pub fn expected_steps(&self, goal: usize) -> Option<Vec<Fraction>> {
        self.expected_reward(&|state| state == goal, &|state| u8::from(state != goal).into())
    }

    /// E(i) = reward(i) + Σ p(i→j)·E(j), with no sum at an end, solved by elimination.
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
        let mut rows: Vec<Vec<Fraction>> = (0..size).map(equation).collect();
        for pivot in 0..size {
            // With an end in reach of every state, no pivot is zero and no rows need swapping.
            let lead = Some(rows[pivot][pivot].clone()).filter(|lead| !lead.is_zero())?;
            let unit: Vec<Fraction> = rows[pivot].iter().map(|entry| entry / &lead).collect();
            for row in &mut rows {
                let factor = row[pivot].clone();
                row.iter_mut().zip(&unit).for_each(|(entry, unit)| *entry -= &factor * unit);
            }
            rows[pivot] = unit;
        }
        rows.into_iter().map(|mut row| row.pop()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_with_cycles_waits_six_tosses_for_two_heads() {
        let chain = Chain::new(vec![vec![1, 1, 0], vec![3, 0, 3], vec![0, 0, 5]]);
        assert_eq!(chain.expected_steps(2), Some([6, 4, 0].map(Fraction::from).into()));
        assert_eq!(chain.walk(0).nth(3).unwrap().chance(2), ratio(3, 8u8));
        assert_eq!(chain.expected_steps(0), None);
    }
}
