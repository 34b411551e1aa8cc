//! Writes formulas that have letters in them.

use crate::language::{Text, labels};
use crate::probability::decimal::significant;
use crate::probability::fraction::{Fraction, common_denominator};
use crate::probability::recurrence::{GeneralTerm, Part, Surd};
use crate::solve::page::working::arithmetic::{Arithmetic, bracketed, raised, stacked, tagged};

/// One side of an equation, or a piece of one.
#[derive(Clone)]
pub struct Side {
    text: Text,
    /// Whether a number in it was too long to write exactly.
    is_rounded: bool,
    /// Whether it starts with ×, so that even a factor of 1 must be written before it.
    needs_factor: bool,
}

/// A factor, and what it multiplies. With `None`, the factor stands alone.
pub type Summand = (Fraction, Option<Side>);

impl From<Text> for Side {
    fn from(text: Text) -> Self {
        Self { text, is_rounded: false, needs_factor: false }
    }
}

impl Side {
    pub fn letter(letter: char) -> Self {
        Text::from(letter.to_string()).styled("variable").into()
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let is_rounded = parts.iter().any(|part| part.is_rounded);
        Self { text: Text::join(parts.into_iter().map(|part| part.text), between), is_rounded, needs_factor: false }
    }

    fn map(self, change: impl FnOnce(Text) -> Text) -> Self {
        Self { text: change(self.text), ..self }
    }

    pub fn below(self, index: Text) -> Self {
        let unseen = |sign: &str| Text::from(sign).styled("unseen");
        self.map(|text| Text::joined([text, unseen("("), tagged("sub", index), unseen(")")]).styled("unbroken"))
    }

    pub fn bracketed(self) -> Self {
        self.map(|text| bracketed(text).styled("bracketed"))
    }

    /// For a letter, or something in brackets.
    pub fn raised(self, exponent: Text) -> Self {
        self.map(|text| raised(text, exponent))
    }

    /// With × before it, for a number that a factor is to multiply.
    pub fn after_times(self) -> Self {
        Self { needs_factor: true, ..self.map(|text| Text::from(" × ").then(text)) }
    }

    pub fn text(self) -> Text {
        self.text
    }
}

/// n, n+2 or n−1.
pub fn n_plus(shift: i64) -> Text {
    let n = Side::letter('n').text;
    match shift {
        0 => n,
        1.. => n.then(format!("+{shift}")),
        _ => n.then(format!("−{}", -shift)),
    }
}

/// Leaves out a side that looks like the one before.
pub fn equation(sides: impl IntoIterator<Item = Side>) -> Text {
    let mut parts: Vec<Text> = Vec::new();
    let mut last: Option<(String, bool)> = None;
    for Side { text, is_rounded, .. } in sides {
        let plain = text.clone().given().plain();
        match last {
            None => parts.push(text),
            Some((before, _)) if before == plain => {}
            Some((_, false)) if !is_rounded => parts.push(Text::from(" =\u{a0}").then(text)),
            Some(_) => parts.push(Text::joined([" ".into(), labels::NEARLY_EQUALS.into(), "\u{a0}".into(), text])),
        }
        last = Some((plain, is_rounded));
    }
    Text::joined(parts).styled("worked")
}

/// Short equations, on one line.
pub fn listed(items: impl IntoIterator<Item = Text>) -> Text {
    Text::join(items, ",\u{2002}")
}

fn is_negative(value: &Fraction) -> bool {
    *value < Fraction::ZERO
}

/// A surd has no rounded form, so a formula with a very long one is not written.
pub fn is_writable(general: &GeneralTerm) -> bool {
    let is_short = |surd: &Surd| {
        let radicand = Fraction::from(surd.radicand.clone());
        surd.is_rational() || [&surd.rational, &surd.multiple, &radicand].into_iter().all(Text::is_readable)
    };
    general.parts.iter().all(|part| is_short(&part.constant) && is_short(&part.ratio))
}

#[derive(Clone, Copy)]
pub struct Algebra(pub Arithmetic);

impl Algebra {
    fn size(self, value: &Fraction) -> Side {
        let size = if is_negative(value) { -value } else { value.clone() };
        if Text::is_readable(&size) {
            return self.0.number(&size).into();
        }
        Side { text: Text::number(significant(&size, 5).text), is_rounded: true, needs_factor: false }
    }

    pub fn number(self, value: &Fraction) -> Side {
        self.sum([(value.clone(), None)])
    }

    /// In brackets if it is negative.
    pub fn factor(self, value: &Fraction) -> Side {
        if is_negative(value) { self.number(value).bracketed() } else { self.number(value) }
    }

    /// Leaves out what is 0.
    pub fn sum(self, summands: impl IntoIterator<Item = Summand>) -> Side {
        let mut parts = Vec::new();
        for (factor, thing) in summands.into_iter().filter(|(factor, _)| !factor.is_zero()) {
            let is_unit = factor.is_one() || (-&factor).is_one();
            let body = match thing {
                None => self.size(&factor),
                Some(thing) if is_unit && !thing.needs_factor => thing,
                Some(thing) => Side::joined([self.size(&factor), thing], ""),
            };
            let sign = match (parts.is_empty(), is_negative(&factor)) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => "+ ",
                (false, true) => "− ",
            };
            parts.push(body.map(|text| Text::from(sign).then(text).styled("summand")));
        }
        if parts.is_empty() { Text::from(0u32).into() } else { Side::joined(parts, " ") }
    }

    /// `a × b + c × d`
    pub fn products(self, pairs: impl IntoIterator<Item = (Fraction, Fraction)>) -> Side {
        self.sum(pairs.into_iter().map(|(one, other)| (one, Some(self.factor(&other).after_times()))))
    }

    /// Over one denominator.
    pub fn surd(self, surd: &Surd) -> Side {
        if surd.is_rational() {
            return self.number(&surd.rational);
        }
        let under = common_denominator(&[surd.rational.clone(), surd.multiple.clone()]);
        let inside = if surd.is_complex() { -&surd.radicand } else { surd.radicand.clone() };
        let root = (!inside.is_one())
            .then(|| Side::from(Text::from("√").then(Text::from(inside.to_string()).styled("radicand"))));
        let unit = Side::joined(root.into_iter().chain(surd.is_complex().then(|| Side::letter('i'))), "");
        let over = self.sum([(&surd.rational * &under, None), (&surd.multiple * &under, Some(unit))]);
        if under.is_one() {
            return over;
        }
        let unseen = |sign: &str| Text::from(sign).styled("unseen");
        over.map(|over| stacked(Text::joined([unseen("("), over, unseen(")")]), (&under).into()))
    }

    pub fn power(self, ratio: &Surd, exponent: Text) -> Side {
        self.surd(ratio).bracketed().raised(exponent)
    }

    /// What a part's constant multiplies. There is nothing for a part that is just a constant.
    pub fn growth(self, part: &Part) -> Option<Side> {
        let n = Side::letter('n');
        let of_n = match part.power {
            0 => None,
            1 => Some(n),
            power => Some(n.raised(power.into())),
        };
        let of_ratio =
            (!part.ratio.is_rational() || !part.ratio.rational.is_one()).then(|| self.power(&part.ratio, n_plus(0)));
        (of_n.is_some() || of_ratio.is_some()).then(|| Side::joined(of_n.into_iter().chain(of_ratio), ""))
    }

    pub fn general_term(self, general: &GeneralTerm) -> Side {
        self.sum(general.parts.iter().map(|part| {
            if part.constant.is_rational() {
                return (part.constant.rational.clone(), self.growth(part));
            }
            let is_whole = part.constant.rational.is_int() && part.constant.multiple.is_int();
            // A constant that starts with a minus sign would follow a plus.
            let leading =
                if part.constant.rational.is_zero() { &part.constant.multiple } else { &part.constant.rational };
            let sign = if is_negative(leading) { Fraction::NEG_ONE } else { Fraction::ONE };
            let constant = self.surd(&part.constant.times(&Surd { rational: sign.clone(), ..part.constant.power(0) }));
            let constant = if is_whole { constant.bracketed() } else { constant };
            (sign, Some(Side::joined([constant].into_iter().chain(self.growth(part)), "")))
        }))
    }
}
