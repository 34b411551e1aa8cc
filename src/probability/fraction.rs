//! Exact numbers.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};

/// A rational number in lowest terms. It prints as `5/54`, or as `3` when whole.
pub type Fraction = dashu_ratio::RBig;

/// `denominator` must not be zero.
pub fn ratio(numerator: impl Into<IBig>, denominator: impl Into<UBig>) -> Fraction {
    Fraction::from_parts(numerator.into(), denominator.into())
}

/// `part / whole`, which is undefined when the condition `whole` cannot happen.
pub fn given(part: &Fraction, whole: &Fraction) -> Option<Fraction> {
    (!whole.is_zero()).then(|| part / whole)
}

pub fn sum<T: std::borrow::Borrow<Fraction>>(terms: impl IntoIterator<Item = T>) -> Fraction {
    terms.into_iter().fold(Fraction::ZERO, |total, term| total + term.borrow())
}

/// The least one.
pub fn common_denominator(values: &[Fraction]) -> UBig {
    let mut common = UBig::ONE;
    for value in values {
        common = &common / (&common).gcd(value.denominator()) * value.denominator();
    }
    common
}

/// Why some chances cannot be those of all the cases.
#[derive(Clone, Debug, PartialEq)]
pub enum CasesError {
    Negative,
    /// They add up to this, and not to 1.
    Sum(Fraction),
}

/// Checks the chances of cases of which exactly one happens.
pub fn check_cases(chances: &[Fraction]) -> Result<(), CasesError> {
    let total = sum(chances);
    if chances.iter().any(|chance| *chance < Fraction::ZERO) {
        Err(CasesError::Negative)
    } else if !total.is_one() {
        Err(CasesError::Sum(total))
    } else {
        Ok(())
    }
}

/// The nearest float, for drawing.
pub fn to_f64(value: &Fraction) -> f64 {
    value.to_f64().value()
}

/// A fraction from 0 to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probability(Fraction);

impl Probability {
    pub const NEVER: Self = Self(Fraction::ZERO);
    pub const ALWAYS: Self = Self(Fraction::ONE);

    pub fn new(value: Fraction) -> Option<Self> {
        (Fraction::ZERO..=Fraction::ONE).contains(&value).then_some(Self(value))
    }

    /// For a value that is known to be a probability.
    pub fn clamped(value: Fraction) -> Self {
        Self(value.clamp(Fraction::ZERO, Fraction::ONE))
    }

    pub fn half() -> Self {
        Self(ratio(1, 2u8))
    }

    pub fn value(&self) -> &Fraction {
        &self.0
    }

    pub fn complement(&self) -> Fraction {
        Fraction::ONE - &self.0
    }
}

impl std::fmt::Display for Probability {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
