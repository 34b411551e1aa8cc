//! Writes a term, and what it comes to.

use crate::language::{Text, labels};
use crate::probability::decimal::{DecimalText, exactly, percent, significant};
use crate::probability::fraction::Fraction;
use crate::probability::model::working::{Share, Term};
use dashu_int::ops::BitTest;

/// A longer sum or product shows only its ends.
const MOST_TERMS: usize = 13;
const MOST_FACTORS: u32 = 5;
const MOST_PLACES: usize = 8;
const READABLE_BITS: usize = 43;

#[derive(Clone, Copy, PartialEq)]
pub struct Arithmetic {
    /// Whether the model gives its chances as decimals or percentages, which the working then keeps to.
    pub is_decimal: bool,
}

pub fn tagged(tag: &str, text: Text) -> Text {
    Text::joined([Text::picture(format!("<{tag}>")), text, Text::picture(format!("</{tag}>"))])
}

pub fn stacked(over: Text, under: Text) -> Text {
    Text::joined([over.styled(""), Text::from("/").styled("unseen"), under.styled("")]).styled("fraction wide")
}

pub fn bracketed(text: Text) -> Text {
    Text::joined([Text::from("(").styled("paren"), text, Text::from(")").styled("paren")])
}

pub fn raised(base: Text, exponent: Text) -> Text {
    Text::joined([base, Text::from("^").styled("unseen"), tagged("sup", exponent)]).styled("unbroken")
}

fn counting_down(first: u64, factors: u32) -> Text {
    let factor = |step: u32| Text::from(first.saturating_sub(step.into()));
    if factors <= MOST_FACTORS {
        Text::join((0..factors).map(factor), " × ")
    } else {
        Text::join([factor(0), factor(1), "⋯".into(), factor(factors - 1)], " × ")
    }
}

/// Each way of writing a value that looks different from the one before.
fn chain(forms: impl IntoIterator<Item = Text>) -> Text {
    let mut parts: Vec<Text> = Vec::new();
    let mut last = None;
    for form in forms {
        let plain = form.clone().given().plain();
        if last.as_ref() != Some(&plain) {
            // A rounded number brings its own sign.
            let is_rounded = plain.starts_with(&labels::NEARLY_EQUALS.plain());
            let sign = if last.is_none() {
                ""
            } else if is_rounded {
                " "
            } else {
                " = "
            };
            parts.push(Text::from(sign).then(form));
        }
        last = Some(plain);
    }
    Text::joined(parts).styled("worked")
}

fn rounded(reading: DecimalText) -> Text {
    let sign = if reading.rounded { Text::from(labels::NEARLY_EQUALS).then("\u{a0}") } else { Text::NONE };
    sign.then(Text::number(reading.text)).answer()
}

impl Arithmetic {
    fn decimal(self, value: &Fraction) -> Option<Text> {
        Some(Text::number(exactly(value, MOST_PLACES).filter(|_| self.is_decimal && !value.is_int())?).answer())
    }

    pub fn number(self, value: &Fraction) -> Text {
        let plain = || if Text::is_readable(value) { value.into() } else { rounded(significant(value, 5)) };
        self.decimal(value).unwrap_or_else(plain)
    }

    pub fn share(self, share: &Share) -> Text {
        let is_stacked = !share.under.is_one() && share.under.bit_len().max(share.over.bit_len()) <= READABLE_BITS;
        match self.decimal(&share.value()) {
            None if is_stacked && !share.over.is_zero() => Text::over(&share.over, &share.under),
            _ => self.number(&share.value()),
        }
    }

    /// In brackets, if it would otherwise run into its neighbours.
    fn factor(self, term: &Term) -> Text {
        let is_negative = matches!(term, Term::Number(number) if *number < Fraction::ZERO);
        if is_negative || matches!(term, Term::Sum(_) | Term::Difference(_)) {
            bracketed(self.term(term))
        } else {
            self.term(term)
        }
    }

    pub fn term(self, term: &Term) -> Text {
        match term {
            Term::Number(number) => self.number(number),
            Term::Chance(share) => self.share(share),
            Term::Choose(among, taken) => {
                Text::joined([tagged("sub", (*among).into()), "C".into(), tagged("sub", (*taken).into())])
                    .styled("unbroken")
            }
            Term::Falling(first, factors) => counting_down(*first, *factors),
            Term::Factorial(last) => Text::from(*last).then("!"),
            Term::Power(base, exponent) => {
                let is_bare = matches!(&**base, Term::Number(_) | Term::Chance(_))
                    && base.value() >= Fraction::ZERO
                    && !self.term(base).given().plain().contains(['/', ' ', '\u{a0}']);
                let base = if is_bare { self.term(base) } else { bracketed(self.term(base)) };
                raised(base, (*exponent).into())
            }
            Term::Product(factors) => Text::join(factors.iter().map(|factor| self.factor(factor)), " × "),
            Term::Sum(terms) => {
                let is_plain = terms.iter().all(|term| matches!(term, Term::Number(_) | Term::Chance(_)));
                let is_weighed =
                    matches!(&terms[0], Term::Product(pair) if pair.len() == 2 && matches!(pair[1], Term::Chance(_)));
                let part = |term: &Term| self.term(term).styled("summand");
                match &terms[..] {
                    [first, second, _, _, .., last] if terms.len() > MOST_TERMS || !is_plain && !is_weighed => {
                        Text::join([part(first), part(second), "⋯".into(), part(last)], " + ")
                    }
                    _ => Text::join(terms.iter().map(part), " + "),
                }
            }
            Term::Difference(pair) => Text::joined([self.term(&pair[0]), " − ".into(), self.factor(&pair[1])]),
            Term::Quotient(pair) if matches!(pair[1], Term::Chance(_)) => {
                Text::joined([self.factor(&pair[0]), " ÷ ".into(), self.term(&pair[1])])
            }
            Term::Quotient(pair) => stacked(self.term(&pair[0]), self.term(&pair[1])),
        }
    }

    /// A number of ways, worked out.
    pub fn count(self, term: &Term) -> Text {
        let spelled_out = match *term {
            Term::Choose(among, taken @ 2..=MOST_FACTORS) if u64::from(taken) < among => {
                Some(stacked(counting_down(among, taken), counting_down(taken.into(), taken)))
            }
            Term::Factorial(last @ 2..) => Some(counting_down(last.into(), last)),
            _ => None,
        };
        chain([self.term(term)].into_iter().chain(spelled_out).chain([self.number(&term.value())]))
    }

    /// A chance along the way, which keeps its denominator.
    pub fn chance(self, term: &Term) -> Text {
        chain([self.term(term), self.share(&term.share())])
    }

    /// A chance that is an answer, and so is also reduced, and read as a percentage.
    pub fn final_chance(self, term: &Term) -> Text {
        let value = term.value();
        let mut forms = vec![self.term(term)];
        if Text::is_readable(&value) {
            forms.extend((!self.is_decimal).then(|| self.share(&term.share())));
            forms.push(self.number(&value));
        }
        forms.extend((!value.is_int()).then(|| rounded(percent(&value, 4))));
        chain(forms)
    }

    /// A mean or a variance.
    pub fn final_number(self, term: &Term) -> Text {
        let value = term.value();
        chain([self.term(term), self.number(&value), rounded(significant(&value, 5))])
    }
}
