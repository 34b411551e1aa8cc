//! A polynomial with exact factors.

use crate::probability::fraction::{Fraction, sum};
use serde::{Deserialize, Serialize};

/// The constant first. The last factor is not 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Polynomial(Vec<Fraction>);

impl Polynomial {
    pub fn new(mut factors: Vec<Fraction>) -> Self {
        while factors.last().is_some_and(Fraction::is_zero) {
            factors.pop();
        }
        Self(factors)
    }

    /// x − root.
    pub fn with_root(root: Fraction) -> Self {
        Self(vec![-root, Fraction::ONE])
    }

    pub fn factors(&self) -> &[Fraction] {
        &self.0
    }

    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Σ factor × term, as far as both go.
    pub fn applied_to(&self, terms: &[Fraction]) -> Fraction {
        sum(self.0.iter().zip(terms).map(|(factor, term)| factor * term))
    }

    /// The quotient and the remainder. The divisor's leading factor must be 1.
    fn divide(&self, divisor: &Self) -> (Self, Self) {
        let mut rest = self.0.clone();
        let mut quotient = vec![Fraction::ZERO; rest.len().saturating_sub(divisor.degree())];
        for power in (0..quotient.len()).rev() {
            let factor = rest[power + divisor.degree()].clone();
            for (left, taken) in rest[power..].iter_mut().zip(&divisor.0) {
                *left -= &factor * taken;
            }
            quotient[power] = factor;
        }
        (Self::new(quotient), Self::new(rest))
    }

    /// There is nothing if it leaves a remainder.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        let (quotient, remainder) = self.divide(divisor);
        remainder.0.is_empty().then_some(quotient)
    }

    /// With each root just once. It is divided by what it has in common with its derivative.
    pub fn without_repeats(&self) -> Self {
        let slopes = self.0.iter().enumerate().skip(1).map(|(power, factor)| factor * Fraction::from(power));
        let mut common = self.clone();
        let mut rest = Self::new(slopes.collect());
        while let Some(leading) = rest.0.last() {
            let divisor = Self(rest.0.iter().map(|factor| factor / leading).collect());
            rest = common.divide(&divisor).1;
            common = divisor;
        }
        self.divide(&common).0
    }
}
