//! Bayes' rule.

use super::fraction::{Fraction, given, sum};

/// The chance of the evidence. Each hypothesis is its prior, and the chance of the evidence under it.
pub fn evidence(hypotheses: &[(Fraction, Fraction)]) -> Fraction {
    sum(hypotheses.iter().map(|(prior, likelihood)| prior * likelihood))
}

/// The posteriors, unless no hypothesis allows the evidence.
pub fn update(hypotheses: &[(Fraction, Fraction)]) -> Option<Vec<Fraction>> {
    let total = evidence(hypotheses);
    hypotheses.iter().map(|(prior, likelihood)| given(&(prior * likelihood), &total)).collect()
}
