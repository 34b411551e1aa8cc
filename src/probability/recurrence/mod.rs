//! Sequences that a chain gives: the shortest recurrence, the general term and the limit. docs/solver.md has the proofs.
//!
//! Such a sequence is bounded, so no root of its recurrence is larger than 1 in size. All of this module counts on that.

mod factors;
mod general_term;
mod long_run;
mod polynomial;
mod surd;

#[cfg(test)]
mod tests;

pub use general_term::{GeneralTerm, Part};
pub use long_run::LongRun;
pub use polynomial::Polynomial;
pub use surd::Surd;

use super::fraction::{Fraction, sum};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recurrence {
    /// The n of the first term.
    pub first: u32,
    /// x² − x/2 − 1/4 stands for p(n+2) − p(n+1)/2 − p(n)/4 = 0. Its leading factor is 1.
    pub characteristic: Polynomial,
    /// As many as its order.
    opening: Vec<Fraction>,
}

/// A recurrence as schools write it, where a constant stands in for the root 1, and a late start for the root 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Of p(n), p(n+1), …: these and `added` make the next term.
    pub factors: Vec<Fraction>,
    pub added: Fraction,
    /// The least n for which it holds.
    pub from: u32,
}

impl Rule {
    /// The factors never add up to 1, as 1 is at most a simple root of a bounded sequence.
    pub fn fixed_point(&self) -> Fraction {
        &self.added / (Fraction::ONE - sum(&self.factors))
    }
}

impl Recurrence {
    /// The shortest that fits these terms, by Berlekamp and Massey's method. For a chain, twice as many terms as it has
    /// states are enough to prove that it holds for ever.
    pub fn shortest(terms: &[Fraction], first: u32) -> Self {
        // Newest term first: Σ fit[i]·p(n − i) = 0. `before` is the fit from before the order last rose.
        let mut fit = vec![Fraction::ONE];
        let mut before = vec![Fraction::ONE];
        let mut miss_before = Fraction::ONE;
        let mut order = 0;
        let mut since = 0;
        for n in 0..terms.len() {
            since += 1;
            let miss = sum(fit.iter().zip(terms[..=n].iter().rev()).map(|(factor, term)| factor * term));
            if miss.is_zero() {
                continue;
            }
            let old = fit.clone();
            let scale = &miss / &miss_before;
            fit.resize(fit.len().max(before.len() + since), Fraction::ZERO);
            for (factor, earlier) in fit[since..].iter_mut().zip(&before) {
                *factor -= &scale * earlier;
            }
            if 2 * order <= n {
                order = n + 1 - order;
                before = old;
                miss_before = miss;
                since = 0;
            }
        }
        fit.resize(order + 1, Fraction::ZERO);
        fit.reverse();
        Self { first, characteristic: Polynomial::new(fit), opening: terms[..order].to_vec() }
    }

    pub fn order(&self) -> usize {
        self.opening.len()
    }

    /// How many times 0 is a root. So many terms at the start may be exceptions to any formula.
    pub fn zero_roots(&self) -> usize {
        self.characteristic.factors().iter().take_while(|factor| factor.is_zero()).count()
    }

    fn without_zero_roots(&self) -> Polynomial {
        Polynomial::new(self.characteristic.factors()[self.zero_roots()..].to_vec())
    }

    /// So many, from the first.
    pub fn terms(&self, count: usize) -> Vec<Fraction> {
        let mut terms = self.opening.clone();
        while terms.len() < count {
            // The leading factor has no term to meet, so this is minus the next term.
            terms.push(-self.characteristic.applied_to(&terms[terms.len() - self.order()..]));
        }
        terms.truncate(count);
        terms
    }

    pub fn rule(&self) -> Rule {
        let roots = self.without_zero_roots();
        let others = roots.divided_by(&Polynomial::with_root(Fraction::ONE)).unwrap_or(roots);
        let skipped = self.zero_roots();
        Rule {
            factors: others.factors()[..others.degree()].iter().map(|factor| -factor).collect(),
            added: others.applied_to(&self.terms(skipped + others.degree() + 1)[skipped..]),
            from: self.first + skipped as u32,
        }
    }
}
