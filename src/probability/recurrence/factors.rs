//! Finds every root of a polynomial that is rational or a quadratic surd, with no floating point and no factorising of
//! whole numbers.
//!
//! A quadratic factor is also a factor modulo a small prime, where all quadratics can be tried. Newton's method then
//! carries each to a modulus so large that the true factor, if there is one, can be read off.

use super::{Polynomial, Surd};
use crate::probability::fraction::{Fraction, common_denominator, ratio};
use dashu_int::ops::{ExtendedGcd, RemEuclid};
use dashu_int::{IBig, UBig};

/// `[v, u]` stands for x² + ux + v.
type Quadratic = [IBig; 2];

/// Whole factors, the constant first.
struct Wholes(Vec<IBig>);

impl Wholes {
    /// The quotient, and the remainder as `[b, a]` for ax + b.
    fn divide(&self, [v, u]: &Quadratic, modulus: &IBig) -> (Self, [IBig; 2]) {
        let mut rest = self.0.clone();
        rest.resize(rest.len().max(2), IBig::ZERO);
        for power in (2..rest.len()).rev() {
            let factor = &rest[power] % modulus;
            rest[power - 1] -= &factor * u;
            rest[power - 2] -= &factor * v;
        }
        let quotient = rest.split_off(2);
        (Self(quotient), [&rest[0] % modulus, &rest[1] % modulus])
    }

    /// From a factor modulo m, one modulo m²: it gains remainder ÷ quotient, taken modulo the factor itself.
    /// There is nothing if that division fails, which happens only where the prime makes two roots alike.
    fn refine(&self, factor: &Quadratic, squared: &IBig) -> Option<Quadratic> {
        let [v, u] = factor;
        let (quotient, [d, c]) = self.divide(factor, squared);
        let (_, [b, a]) = quotient.divide(factor, squared);
        // (ax + b)(−ax + b − au) leaves this remainder, which has no x.
        let conjugate = &b - &a * u;
        let norm = (&b * &conjugate + &a * &a * v) % squared;
        let (common, inverse, _) = norm.gcd_ext(squared);
        let constant = &d * &conjugate + &a * &c * v;
        let linear = &c * &b - &a * &d;
        common.is_one().then(|| [(v + constant * &inverse) % squared, (u + linear * &inverse) % squared])
    }
}

/// The one from −modulus/2 to modulus/2 that leaves the same remainder.
fn nearest_zero(number: IBig, modulus: &IBig) -> IBig {
    let remainder = IBig::from(number.rem_euclid(modulus));
    if &remainder * 2u8 > *modulus { remainder - modulus } else { remainder }
}

/// Every quadratic that might divide it. There is nothing if this prime will not do.
fn candidates(wholes: &Wholes, denominator: &UBig, prime: u32) -> Option<Vec<Polynomial>> {
    // No root is larger than 1, so no factor of a quadratic is larger than 2. Its denominators divide the polynomial's.
    let enough = IBig::from(denominator * 4u8);
    let mut found = Vec::new();
    for both in 0..prime * prime {
        let mut modulus = IBig::from(prime);
        let mut factor = [both / prime, both % prime].map(IBig::from);
        if wholes.divide(&factor, &modulus).1 != [IBig::ZERO; 2] {
            continue;
        }
        while modulus <= enough {
            modulus = &modulus * &modulus;
            factor = wholes.refine(&factor, &modulus)?;
        }
        let [v, u] = factor.map(|part| ratio(nearest_zero(part * denominator, &modulus), denominator.clone()));
        found.push(Polynomial::new(vec![v, u, Fraction::ONE]));
    }
    Some(found)
}

/// Each just once. The polynomial's leading factor must be 1, and 0 must not be a root.
pub fn simple_roots(polynomial: &Polynomial) -> Vec<Surd> {
    // Times x, so that a rational root r shows as the quadratic x(x − r).
    let padded = Polynomial::new([&[Fraction::ZERO], polynomial.without_repeats().factors()].concat());
    let denominator = common_denominator(padded.factors());
    let wholes = Wholes(padded.factors().iter().map(|factor| (factor * &denominator).into_parts().0).collect());
    let is_prime = |number: &u32| (2..*number).all(|divisor| !number.is_multiple_of(divisor));
    // Its roots differ, so all but a few primes will do.
    let mut primes = (3..).filter(is_prime).filter(|prime| &denominator % *prime != 0);
    let candidates = primes.find_map(|prime| candidates(&wholes, &denominator, prime)).unwrap_or_default();
    let mut roots: Vec<Surd> = Vec::new();
    for quadratic in candidates.iter().filter(|quadratic| padded.divided_by(quadratic).is_some()) {
        for root in Surd::roots(&quadratic.factors()[1], &quadratic.factors()[0]) {
            if root != Fraction::ZERO.into() && !roots.contains(&root) {
                roots.push(root);
            }
        }
    }
    roots
}
