//! Solves simultaneous equations as one does on paper, and keeps every line.

use super::fraction::Fraction;
use serde::{Deserialize, Serialize};

/// A number, plus a multiple of each unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linear {
    pub constant: Fraction,
    pub factors: Vec<Fraction>,
}

/// The work on one unknown's own equation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub unknown: usize,
    /// Its right side at first, and then each time that the results of earlier turns have been put in.
    pub forms: Vec<Linear>,
    /// Once the unknown itself has been gathered on the left. Only those of later turns remain.
    pub solved: Linear,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub turns: Vec<Turn>,
    /// By unknown. Only those that had no equation remain in them.
    pub values: Vec<Linear>,
}

impl Linear {
    pub fn unknowns(&self) -> impl Iterator<Item = usize> {
        (0..self.factors.len()).filter(|unknown| !self.factors[*unknown].is_zero())
    }

    fn lone(unknown: usize, count: usize) -> Self {
        Self { constant: Fraction::ZERO, factors: (0..count).map(|other| u8::from(other == unknown).into()).collect() }
    }

    /// With each unknown replaced by what `values` has for it.
    fn with(&self, values: &[Self]) -> Self {
        let mut result = Self { constant: self.constant.clone(), factors: vec![Fraction::ZERO; values.len()] };
        for unknown in self.unknowns() {
            let factor = &self.factors[unknown];
            result.constant += factor * &values[unknown].constant;
            for (total, part) in result.factors.iter_mut().zip(&values[unknown].factors) {
                *total += factor * part;
            }
        }
        result
    }

    /// From x = a·x + rest comes x = rest / (1 − a).
    fn gathered(&self, unknown: usize) -> Option<Self> {
        let left = Some(Fraction::ONE - &self.factors[unknown]).filter(|left| !left.is_zero())?;
        let mut factors: Vec<Fraction> = self.factors.iter().map(|factor| factor / &left).collect();
        factors[unknown] = Fraction::ZERO;
        Some(Self { constant: &self.constant / left, factors })
    }
}

fn turn(unknown: usize, equation: &Linear, values: &[Linear]) -> Option<Turn> {
    let mut forms = vec![equation.clone()];
    loop {
        let last = forms.last()?;
        let next = last.with(values);
        if next == *last {
            return Some(Turn { unknown, solved: next.gathered(unknown)?, forms });
        }
        forms.push(next);
    }
}

/// `equations[i]` is what unknown i equals. One with no equation is left as it is. The simplest equation is taken next, but
/// the `wanted` unknowns wait for last where they can. There is nothing without just one solution.
pub fn solve(equations: &[Option<Linear>], wanted: &dyn Fn(usize) -> bool) -> Option<Solution> {
    let count = equations.len();
    let mut values: Vec<Linear> = (0..count).map(|unknown| Linear::lone(unknown, count)).collect();
    let mut waiting: Vec<(usize, &Linear)> =
        equations.iter().enumerate().filter_map(|(unknown, equation)| Some((unknown, equation.as_ref()?))).collect();
    let mut turns: Vec<Turn> = Vec::new();
    while !waiting.is_empty() {
        let choices: Vec<Turn> =
            waiting.iter().map(|(unknown, equation)| turn(*unknown, equation, &values)).collect::<Option<_>>()?;
        let effort = |turn: &Turn| {
            let others = turn.solved.unknowns().count();
            (wanted(turn.unknown) && others > 0, others, turn.forms.len())
        };
        let next = choices.into_iter().min_by_key(effort)?;
        waiting.retain(|(unknown, _)| *unknown != next.unknown);
        values[next.unknown] = next.solved.clone();
        turns.push(next);
    }
    for turn in turns.iter().rev() {
        values[turn.unknown] = turn.solved.with(&values);
    }
    Some(Solution { turns, values })
}
