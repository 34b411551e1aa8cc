//! What a sequence does as n grows.

use super::{Polynomial, Recurrence};
use crate::probability::fraction::Fraction;
use crate::probability::linear;
use serde::{Deserialize, Serialize};

const LONGEST_CYCLE: usize = 60;

/// The value that the terms approach, for each remainder of n on division by its length. No shorter list would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LongRun(Vec<Fraction>);

fn common_multiple(one: usize, other: usize) -> usize {
    (1..=other).map(|times| one * times).find(|multiple| multiple.is_multiple_of(other)).unwrap_or(one * other)
}

/// For each k from 1, the polynomial whose roots are 1 to the power k and to no lower one.
fn cyclotomic(last: usize) -> Vec<Polynomial> {
    let mut all: Vec<Polynomial> = Vec::new();
    for k in 1..=last {
        let mut factors = vec![Fraction::ZERO; k + 1];
        factors[0] = Fraction::NEG_ONE;
        factors[k] = Fraction::ONE;
        let divisors = all.iter().zip(1..).filter(|(_, lower)| k.is_multiple_of(*lower));
        all.push(divisors.fold(Polynomial::new(factors), |rest, (lower, _)| rest.divided_by(lower).unwrap_or(rest)));
    }
    all
}

impl LongRun {
    fn shortened(mut values: Vec<Fraction>) -> Self {
        let repeats_every = |length: &usize| values.chunks(*length).all(|chunk| *chunk == values[..*length]);
        let length = (1..values.len()).find(repeats_every).unwrap_or(values.len());
        values.truncate(length);
        Self(values)
    }

    /// For a chain with so many states. There is nothing if its cycle is very long.
    ///
    /// A root of size 1 is a kth root of 1, with k no more than the number of states. Those make the cycle, and the other
    /// roots die away. The recurrence of the others alone does the same to the cycle as to the sequence, which fixes it.
    pub fn of(recurrence: &Recurrence, states: usize) -> Option<Self> {
        let mut dying = recurrence.characteristic.clone();
        let mut length = 1;
        for (factor, k) in cyclotomic(states).iter().zip(1..) {
            if let Some(quotient) = dying.divided_by(factor) {
                dying = quotient;
                length = common_multiple(length, k);
            }
        }
        if length > LONGEST_CYCLE {
            return None;
        }
        let terms = recurrence.terms(length + dying.degree());
        let equation = |place: usize| {
            let mut row = vec![Fraction::ZERO; length];
            for (ahead, factor) in dying.factors().iter().enumerate() {
                row[(recurrence.first as usize + place + ahead) % length] += factor;
            }
            row.push(dying.applied_to(&terms[place..]));
            row
        };
        linear::solve((0..length).map(equation).collect()).map(Self::shortened)
    }

    /// For a sequence that `combine` makes from the terms of several. There is nothing if it gives nothing.
    pub fn combined(parts: &[Self], combine: &dyn Fn(&[Fraction]) -> Option<Fraction>) -> Option<Self> {
        let length = parts.iter().fold(1, |length, part| common_multiple(length, part.0.len()));
        let at = |n: usize| combine(&parts.iter().map(|part| part.0[n % part.0.len()].clone()).collect::<Vec<_>>());
        (0..length).map(at).collect::<Option<_>>().map(Self::shortened)
    }

    pub fn cycle(&self) -> &[Fraction] {
        &self.0
    }

    pub fn limit(&self) -> Option<&Fraction> {
        if let [limit] = &self.0[..] { Some(limit) } else { None }
    }
}
