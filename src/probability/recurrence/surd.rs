//! Numbers with one square root in them.

use crate::probability::fraction::{Fraction, ratio};
use dashu_int::ops::{SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use serde::{Deserialize, Serialize};

/// Squares of numbers up to this are taken out of a root. One that is left in is still right.
const LARGEST_TRIED: u32 = 2000;

/// `rational + multiple·√radicand`. A negative radicand makes it a complex number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surd {
    pub rational: Fraction,
    pub multiple: Fraction,
    pub radicand: IBig,
}

impl From<Fraction> for Surd {
    fn from(rational: Fraction) -> Self {
        Self { rational, multiple: Fraction::ZERO, radicand: IBig::ONE }
    }
}

/// The largest number found whose square divides it, and what is left.
fn split_square(mut inside: UBig) -> (UBig, UBig) {
    let mut outside = UBig::ONE;
    for factor in 2..=LARGEST_TRIED {
        while inside > UBig::ONE && &inside % (factor * factor) == 0 {
            inside /= factor * factor;
            outside *= factor;
        }
    }
    let root = inside.sqrt();
    if root.sqr() == inside { (outside * root, UBig::ONE) } else { (outside, inside) }
}

impl Surd {
    /// The two roots of x² + linear·x + constant. They must differ.
    pub fn roots(linear: &Fraction, constant: &Fraction) -> [Self; 2] {
        let middle = -linear / Fraction::from(2);
        let square = middle.sqr() - constant;
        // √(a/b) = √(ab)/b
        let (outside, inside) = split_square(square.numerator().unsigned_abs() * square.denominator());
        let multiple = ratio(outside, square.denominator().clone());
        let radicand = IBig::from_parts(square.sign(), inside);
        if radicand.is_one() {
            return [&middle + &multiple, middle - multiple].map(Self::from);
        }
        let root = Self { rational: middle, multiple, radicand };
        [root.clone(), root.conjugate()]
    }

    pub fn is_rational(&self) -> bool {
        self.multiple.is_zero()
    }

    pub fn is_complex(&self) -> bool {
        self.radicand < IBig::ZERO
    }

    pub fn conjugate(&self) -> Self {
        Self { multiple: -&self.multiple, ..self.clone() }
    }

    /// The two must have the same radicand.
    pub fn times(&self, other: &Self) -> Self {
        Self {
            rational: &self.rational * &other.rational + &self.multiple * &other.multiple * &self.radicand,
            multiple: &self.rational * &other.multiple + &self.multiple * &other.rational,
            radicand: self.radicand.clone(),
        }
    }

    pub fn power(&self, exponent: u32) -> Self {
        if exponent == 0 {
            return Self { radicand: self.radicand.clone(), ..Fraction::ONE.into() };
        }
        let half = self.power(exponent / 2);
        let even = half.times(&half);
        if exponent % 2 == 1 { even.times(self) } else { even }
    }
}
