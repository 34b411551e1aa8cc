//! One value to be worked out, and how a typed answer is judged.

use crate::input::{self, InputError};
use crate::language::Text;
use crate::probability::decimal::{exponent, power_of_ten};
use crate::probability::fraction::{Fraction, ratio};
use crate::widgets::{chance, number};

/// A decimal must be right to this many significant digits.
const PRECISION: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quantity {
    Chance,
    Number,
    /// It may be negative.
    Signed,
    /// Never rounded.
    Count,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    pub answer: Fraction,
    quantity: Quantity,
    /// Wrong values that people often reach, and what to tell them.
    pub mistakes: Vec<(Fraction, Text)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Marking {
    Right,
    /// Not counted as wrong.
    Unreadable(InputError),
    /// Right as far as it goes, but not precise enough. Not counted as wrong.
    Rough,
    Mistake(Text),
    Wrong,
}

/// Whether `typed` is `value` to so many significant digits.
fn agrees(typed: &Fraction, value: &Fraction, digits: i64) -> bool {
    if value.is_zero() {
        return typed.is_zero();
    }
    let slack = power_of_ten(exponent(value) + 1 - digits) * ratio(1, 2u8);
    (value - &slack..=value + &slack).contains(typed)
}

impl Blank {
    pub fn chance(answer: Fraction) -> Self {
        Self { answer, quantity: Quantity::Chance, mistakes: Vec::new() }
    }

    pub fn number(answer: Fraction) -> Self {
        Self { quantity: Quantity::Number, ..Self::chance(answer) }
    }

    pub fn signed(answer: Fraction) -> Self {
        Self { quantity: Quantity::Signed, ..Self::chance(answer) }
    }

    pub fn count(answer: u64) -> Self {
        Self { quantity: Quantity::Count, ..Self::chance(answer.into()) }
    }

    /// Recognises a mistake, unless these numbers make it look like the answer or like an earlier mistake.
    pub fn with_mistake(mut self, value: Fraction, response: Text) -> Self {
        let is_like = |known: &Fraction| agrees(&value, known, PRECISION - 1);
        let is_taken = is_like(&self.answer) || self.mistakes.iter().any(|(known, _)| is_like(known));
        let is_possible = match self.quantity {
            Quantity::Signed => true,
            Quantity::Chance => (Fraction::ZERO..=Fraction::ONE).contains(&value),
            Quantity::Number | Quantity::Count => value >= Fraction::ZERO,
        };
        if is_possible && !is_taken {
            self.mistakes.push((value, response));
        }
        self
    }

    pub fn shown(&self) -> Text {
        if self.quantity == Quantity::Chance && !self.answer.is_int() {
            chance(&self.answer)
        } else {
            number(&self.answer)
        }
    }

    pub fn judge(&self, text: &str) -> Marking {
        let checked = match input::probability(text) {
            Err(InputError::TooManyDigits { .. }) => Ok(()),
            Err(error) if self.quantity == Quantity::Chance => Err(error),
            _ => Ok(()),
        };
        let read = if self.quantity == Quantity::Signed { input::signed_number } else { input::number };
        let typed = match checked.and_then(|()| read(text)) {
            Ok(typed) => typed,
            Err(error) => return Marking::Unreadable(error),
        };
        let may_round = !typed.is_fraction && self.quantity != Quantity::Count;
        let is =
            |value: &Fraction, digits: i64| typed.value == *value || may_round && agrees(&typed.value, value, digits);
        let mistake = |digits: i64| {
            self.mistakes
                .iter()
                .find(|(value, _)| is(value, digits))
                .map(|(_, response)| Marking::Mistake(response.clone()))
        };
        if is(&self.answer, PRECISION) {
            return Marking::Right;
        }
        let rough = || is(&self.answer, PRECISION - 1).then_some(Marking::Rough);
        mistake(PRECISION).or_else(rough).or_else(|| mistake(PRECISION - 1)).unwrap_or(Marking::Wrong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_equal_fraction_or_a_precise_enough_decimal_is_right() {
        let blank = Blank::chance(ratio(2, 3u8)).with_mistake(ratio(1, 2u8), "even".into());
        for text in ["2/3", "200 / 300", "３分の２", "0.667", ".6667", "0,667", "66.7%", "６６．６７％", "6.67e-1"]
        {
            assert_eq!(blank.judge(text), Marking::Right, "{text}");
        }
        for text in ["0.67", "67%", "0.666"] {
            assert_eq!(blank.judge(text), Marking::Rough, "{text}");
        }
        for text in ["667/1000", "0.7", "0"] {
            assert_eq!(blank.judge(text), Marking::Wrong, "{text}");
        }
        for text in ["", "66.7", "2/0", "two thirds", "-2/3"] {
            assert!(matches!(blank.judge(text), Marking::Unreadable(_)), "{text}");
        }
        assert_eq!(blank.judge("50%"), Marking::Mistake("even".into()));
    }

    #[test]
    fn a_signed_answer_takes_any_minus_sign() {
        let blank = Blank::signed(ratio(-1, 3u8));
        for text in ["-1/3", "−1/3", "ー１／３", "- 0.333", "-3分の1"] {
            assert_eq!(blank.judge(text), Marking::Right, "{text}");
        }
        assert_eq!(["-0.33", "1/3"].map(|text| blank.judge(text)), [Marking::Rough, Marking::Wrong]);
    }

    #[test]
    fn counts_are_never_rounded_and_means_may_be_money() {
        assert_eq!(
            ["1,296", "１２９６通り", "1300"].map(|text| Blank::count(1296).judge(text)),
            [Marking::Right, Marking::Right, Marking::Wrong]
        );
        assert_eq!(
            ["$2.70", "100/37", "2.703ドル"].map(|text| Blank::number(ratio(100, 37u8)).judge(text)),
            [const { Marking::Right }; 3]
        );
    }
}
