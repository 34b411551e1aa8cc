//! A formula for the nth term, as a sum over the roots of its recurrence.

use super::factors::simple_roots;
use super::{Polynomial, Recurrence, Surd};
use crate::probability::fraction::{Fraction, sum};
use crate::probability::linear;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// `constant × n^power × ratioⁿ`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub constant: Surd,
    /// A root that is repeated has a part for each power from 0.
    pub power: u32,
    pub ratio: Surd,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneralTerm {
    /// The least n for which it holds.
    pub from: u32,
    /// One for each root that is not 0. A part with a surd is followed by its conjugate.
    pub parts: Vec<Part>,
}

impl Part {
    /// Without its square root, which the conjugate part cancels.
    fn rational_value(&self, n: u32) -> Fraction {
        self.constant.times(&self.ratio.power(n)).rational * Fraction::from(n).pow(self.power as _)
    }
}

/// The polynomial of lowest degree that has this root.
fn factor_with(root: &Surd) -> Polynomial {
    if root.is_rational() {
        return Polynomial::with_root(root.rational.clone());
    }
    Polynomial::new(vec![root.times(&root.conjugate()).rational, -&root.rational * Fraction::from(2), Fraction::ONE])
}

/// A part for each unknown number: the rational part of a constant, and for a surd also the multiple of its square root.
/// There is nothing if some root is of another kind.
fn unknowns(mut rest: Polynomial) -> Option<Vec<Part>> {
    let mut roots = simple_roots(&rest);
    roots.retain(|root| root.multiple >= Fraction::ZERO);
    roots.sort_by_key(|root| (!root.is_rational(), Reverse(root.rational.clone())));
    let mut parts = Vec::new();
    for ratio in roots {
        let mut power = 0;
        while let Some(quotient) = rest.divided_by(&factor_with(&ratio)) {
            let one = ratio.power(0);
            let root = Surd { rational: Fraction::ZERO, multiple: Fraction::ONE, ..ratio.clone() };
            let constants = [one].into_iter().chain((!ratio.is_rational()).then_some(root));
            parts.extend(constants.map(|constant| Part { constant, power, ratio: ratio.clone() }));
            rest = quotient;
            power += 1;
        }
    }
    (rest.degree() == 0).then_some(parts)
}

impl GeneralTerm {
    /// There is none if some root is neither rational nor a quadratic surd.
    pub fn of(recurrence: &Recurrence) -> Option<Self> {
        let unknowns = unknowns(recurrence.without_zero_roots())?;
        let from = recurrence.first + recurrence.zero_roots() as u32;
        let equation = |(term, n): (&Fraction, u32)| -> Vec<Fraction> {
            unknowns.iter().map(|part| part.rational_value(n)).chain([term.clone()]).collect()
        };
        let equations = recurrence.opening[recurrence.zero_roots()..].iter().zip(from..).map(equation);
        let mut solved = unknowns.iter().cloned().zip(linear::solve(equations.collect())?);
        let mut parts = Vec::new();
        while let Some((part, number)) = solved.next() {
            if part.ratio.is_rational() {
                parts.push(Part { constant: number.into(), ..part });
                continue;
            }
            // A part and its conjugate give half each.
            let [rational, multiple] = [number, solved.next()?.1].map(|number| number / Fraction::from(2));
            let constant = Surd { rational, multiple, ..part.ratio.clone() };
            let conjugate = Part { constant: constant.conjugate(), power: part.power, ratio: part.ratio.conjugate() };
            parts.extend([Part { constant, ..part }, conjugate]);
        }
        Some(Self { from, parts })
    }

    pub fn value(&self, n: u32) -> Fraction {
        sum(self.parts.iter().map(|part| part.rational_value(n)))
    }
}
