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

/// p(n+1) = ratio·p(n) + added, for every n from `from` on.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstOrder {
    pub ratio: Fraction,
    pub added: Fraction,
    pub from: u32,
}

impl FirstOrder {
    /// The ratio is never 1.
    pub fn fixed_point(&self) -> Fraction {
        &self.added / (Fraction::ONE - &self.ratio)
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

    /// Its school form, if it has no more than one root besides 0 and 1.
    pub fn first_order(&self) -> Option<FirstOrder> {
        let roots = self.without_zero_roots();
        let others = roots.divided_by(&Polynomial::with_root(Fraction::ONE)).unwrap_or(roots);
        let ratio = match others.factors() {
            [_] => Fraction::ZERO,
            [constant, _] => -constant,
            _ => return None,
        };
        let skipped = self.zero_roots();
        let terms = self.terms(skipped + 2);
        let added = &terms[skipped + 1] - &ratio * &terms[skipped];
        Some(FirstOrder { ratio, added, from: self.first + skipped as u32 })
    }
}
