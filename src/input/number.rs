//! Probabilities and counts, read exactly.

use super::{InputError, fold};
use crate::probability::decimal::power_of_ten;
use crate::probability::fraction::{Fraction, Probability};
use dashu_int::UBig;
use std::ops::RangeInclusive;

/// Digits in a probability's denominator. Powers of it must stay quick to compute.
const MAX_PROBABILITY_DIGITS: usize = 30;
/// Any larger exponent is out of every range, so it need not be computed.
const MAX_EXPONENT: i64 = 3000;

fn digits(text: &str) -> Option<UBig> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Whether `separator` splits the digits into thousands, as in `12,345`.
fn marks_thousands(whole: &str, separator: char) -> bool {
    whole.split_once(separator).is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(separator).all(|group| group.len() == 3)
    })
}

/// `1,000`, `1 000`, `0.49`, `.49`, `0,49` or `1e-3`, without a sign.
fn decimal(text: &str) -> Option<Fraction> {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (negative, exponent) = split_sign(exponent);
    let exponent = i64::try_from(digits(exponent)?).unwrap_or(MAX_EXPONENT).min(MAX_EXPONENT);
    let has_commas = marks_thousands(mantissa.split('.').next()?, ',');
    let mantissa = mantissa.replace(',', if has_commas { "" } else { "." });
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((&mantissa, ""));
    let whole = if marks_thousands(whole, ' ') && !has_commas { whole.replace(' ', "") } else { whole.to_owned() };
    let shift = if negative { -exponent } else { exponent } - decimals.len() as i64;
    Some(Fraction::from(digits(&format!("{whole}{decimals}"))?) * power_of_ten(shift))
}

/// A decimal that may use the Japanese units, as in `1万` or `1億2000万`.
fn amount(text: &str) -> Option<Fraction> {
    fn with_units(text: &str, units: &[(char, i64)]) -> Option<Fraction> {
        let Some((&(unit, power), smaller)) = units.split_first() else { return decimal(text) };
        let Some((many, rest)) = text.split_once(unit) else { return with_units(text, smaller) };
        let part =
            |text: &str, absent: Fraction| if text.is_empty() { Some(absent) } else { with_units(text, smaller) };
        Some(part(many, Fraction::ONE)? * power_of_ten(power) + part(rest, Fraction::ZERO)?)
    }
    with_units(text, &[('億', 8), ('万', 4), ('千', 3), ('百', 2)])
}

/// A number that is not negative, and how it was written.
pub struct Typed {
    pub value: Fraction,
    pub is_fraction: bool,
    pub is_percentage: bool,
}

/// Words that may follow a number without changing it. Any other might, as `k`, `million` and `cents` do.
const UNITS: &str = "$ dollar yen way time game roll bet spin point trial turn throw toss tosses door die dice face \
                     pattern outcome case day win people 円 ドル 回 通り とおり 個 点 枚 面 人 日 勝 試合";

/// Learners copy the app's own marks for a rounded number.
fn without_rounding_mark(folded: &str) -> &str {
    folded.trim_start_matches(['≈', '≒', '約'])
}

fn without_units(folded: &str) -> &str {
    let number = without_rounding_mark(folded).trim_start_matches(['$', '¥']);
    let strip = |unit: &str| number.strip_suffix(unit).or_else(|| number.strip_suffix('s')?.strip_suffix(unit));
    UNITS.split(' ').find_map(strip).unwrap_or(number)
}

/// Why `text` could not be read as a number.
fn unreadable(text: &str) -> InputError {
    let is_split = text.contains(' ') && text.chars().all(|symbol| symbol.is_ascii_digit() || " .,/".contains(symbol));
    if is_split { InputError::SplitDigits } else { InputError::NotACount }
}

/// The two parts of `2/3` or `3分の2`, numerator first.
fn split_fraction(text: &str) -> Option<(&str, &str)> {
    text.split_once('/').or_else(|| text.split_once("分の").map(|(under, over)| (over, under)))
}

/// A whole number and a proper fraction: `11 2/3`, `11 and 2/3`, `11と2/3` or `11と3分の2`.
fn mixed_number(text: &str) -> Option<Fraction> {
    let (whole, part) = ["と", "and", " "].into_iter().find_map(|joint| text.rsplit_once(joint))?;
    let (over, under) = split_fraction(part).filter(|_| !part.starts_with('0'))?;
    let [whole, over, under] = [whole, over, under].map(|text| amount(text).filter(Fraction::is_int));
    let (over, under) = over.zip(under).filter(|(over, under)| over < under)?;
    Some(whole? + over / under)
}

/// A decimal, a fraction, a mixed number or a percentage of any size.
pub fn number(text: &str) -> Result<Typed, InputError> {
    let folded = fold(text)?;
    // A form reads each of its fields at every move of a slider, so the commonest cases come first.
    if let Some(whole) = digits(&folded) {
        return Ok(Typed { value: whole.into(), is_fraction: false, is_percentage: false });
    }
    if folded.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err(InputError::NotACount);
    }
    let (negative, unsigned) = split_sign(without_units(&folded));
    // Folding has turned the long vowel of パーセント into a hyphen.
    let percentage = ["%", "percent", "パ-セント"].into_iter().find_map(|sign| unsigned.strip_suffix(sign));
    let number = percentage.unwrap_or(unsigned);
    let parts = split_fraction(number);
    let (over, under) = parts.unwrap_or((number, "1"));
    let value = match (amount(over).zip(amount(under)), mixed_number(number)) {
        (Some(_), Some(_)) => return Err(InputError::MixedOrThousands),
        (Some((_, under)), None) if under.is_zero() => return Err(InputError::ZeroDenominator),
        (Some((over, under)), None) => over / under,
        (None, Some(mixed)) => mixed,
        (None, None) => return Err(unreadable(number)),
    };
    let value = value * power_of_ten(if percentage.is_some() { -2 } else { 0 });
    if negative && !value.is_zero() {
        return Err(InputError::Negative);
    }
    Ok(Typed { value, is_fraction: parts.is_some(), is_percentage: percentage.is_some() })
}

/// The same, with a minus sign or without.
pub fn signed_number(text: &str) -> Result<Typed, InputError> {
    match fold(text)?.strip_prefix('-') {
        Some(size) => number(size).map(|typed| Typed { value: -typed.value, ..typed }),
        None => number(text),
    }
}

pub fn probability(text: &str) -> Result<Probability, InputError> {
    let folded = fold(text)?;
    let folded = without_rounding_mark(&folded);
    let Typed { value, is_fraction, is_percentage } = match number(text) {
        Ok(_) if without_units(folded) != folded => Err(InputError::NotAProbability),
        Err(InputError::NotACount) => Err(InputError::NotAProbability),
        other => other,
    }?;
    let number = split_sign(folded).1;
    let could_be_percent = !is_percentage && !is_fraction && value <= power_of_ten(2);
    let chance = Probability::new(value)
        .ok_or_else(|| InputError::AboveOne { suggestion: could_be_percent.then(|| format!("{number}%")) })?;
    if *chance.value().denominator() > UBig::from(10u8).pow(MAX_PROBABILITY_DIGITS) {
        return Err(InputError::TooManyDigits { limit: MAX_PROBABILITY_DIGITS });
    }
    Ok(chance)
}

/// A whole number of things, or of money.
pub fn count(text: &str, range: RangeInclusive<u64>) -> Result<u64, InputError> {
    let folded = fold(text)?;
    let (negative, unsigned) = split_sign(without_units(&folded));
    let value = amount(unsigned.trim_start_matches(['$', '¥']))
        .or_else(|| mixed_number(unsigned))
        .ok_or_else(|| unreadable(unsigned))?;
    if negative && !value.is_zero() {
        return Err(InputError::Negative);
    }
    if !value.is_int() {
        return Err(InputError::NotWhole);
    }
    u64::try_from(value.numerator()).ok().filter(|whole| range.contains(whole)).ok_or(InputError::OutOfRange(range))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_probabilities_exactly() {
        for text in ["0.49", ".49", "0,49", "49%", "４９％", " 49 / 100 ", "100分の49", "4.9E-1", "０。４９", "+0.490"]
        {
            assert_eq!(probability(text).unwrap().to_string(), "49/100", "{text}");
        }
        for (text, exact) in
            [("37分の18", "18/37"), ("1e-3", "1/1000"), ("1/1,000", "1/1000"), ("0,125", "1/8"), ("1", "1")]
        {
            assert_eq!(probability(text).unwrap().to_string(), exact);
        }
    }

    #[test]
    fn names_what_is_wrong_with_a_probability() {
        for (text, error) in [
            ("49", InputError::AboveOne { suggestion: Some("49%".into()) }),
            ("3/2", InputError::AboveOne { suggestion: None }),
            ("1e99999999999999999999", InputError::AboveOne { suggestion: None }),
            ("1e-99999999999", InputError::TooManyDigits { limit: 30 }),
            ("1/0", InputError::ZeroDenominator),
            ("-0.1", InputError::Negative),
            ("ー0.1", InputError::Negative),
            ("abc", InputError::NotAProbability),
            ("1/2²", InputError::NotAProbability),
            ("0.1_0", InputError::NotAProbability),
            (".", InputError::NotAProbability),
            ("　", InputError::Empty),
            (&"0".repeat(1001), InputError::TooLong { limit: 1000 }),
        ] {
            assert_eq!(probability(text), Err(error), "{text}");
        }
    }

    fn exact(text: &str) -> Result<String, InputError> {
        number(text).map(|typed| typed.value.to_string())
    }

    #[test]
    fn reads_mixed_numbers() {
        for text in [
            "11 2/3",
            "11と2/3",
            "１１　２／３",
            "11と3分の2",
            "11 3分の2",
            "11 and 2/3",
            " 11  2 / 3 ",
            "11 4/6 rolls",
        ] {
            assert_eq!(exact(text).as_deref(), Ok("35/3"), "{text}");
        }
        assert_eq!(exact("1 000 1/2").as_deref(), Ok("2001/2"));
        assert_eq!(exact("1と200/300").as_deref(), Ok("5/3"));
        assert_eq!(probability("33 1/3%").unwrap().to_string(), "1/3");
        assert_eq!(count("2 1/2", 0..=100), Err(InputError::NotWhole));
    }

    #[test]
    fn a_space_between_digits_marks_thousands_or_is_named() {
        for (text, value) in [
            ("1 000", "1000"),
            ("1\u{202f}234\u{a0}567", "1234567"),
            ("1 000,5", "2001/2"),
            ("1 000/3", "1000/3"),
            ("1/1 000", "1/1000"),
        ] {
            assert_eq!(exact(text).as_deref(), Ok(value), "{text}");
        }
        for text in ["1 0", "12 34", "1 0000", "0 500", "1234 567", "0.1 5", "1/2 3", "11 5/3", "1 2 3", "1 2/0"] {
            assert_eq!(exact(text), Err(InputError::SplitDigits), "{text}");
            assert_eq!(probability(text), Err(InputError::SplitDigits), "{text}");
        }
        assert_eq!(count("1 0", 0..=100), Err(InputError::SplitDigits));
        assert_eq!(exact("1 200/300"), Err(InputError::MixedOrThousands));
    }

    #[test]
    fn a_unit_may_follow_unless_it_would_change_the_number() {
        for text in ["120 ways", "120 Dollars", "120$", "120 dice", "120 tosses", "120通り", "120 個", "120点"] {
            assert_eq!((exact(text).as_deref(), count(text, 0..=200)), (Ok("120"), Ok(120)), "{text}");
        }
        for text in ["120k", "120 million", "120 cents", "120s", "ways"] {
            assert_eq!(exact(text), Err(InputError::NotACount), "{text}");
        }
        assert_eq!(["50 percent", "50パーセント"].map(exact), [Ok("1/2".into()), Ok("1/2".into())]);
    }

    #[test]
    fn a_rounded_number_may_be_copied_with_its_mark() {
        for text in ["≈ 0.25", "≒0.25", "約25%"] {
            assert_eq!(exact(text).as_deref(), Ok("1/4"), "{text}");
            assert_eq!(probability(text), probability("1/4"), "{text}");
        }
    }

    #[test]
    fn reads_counts() {
        for text in ["10000", "10,000", "１００００", "1e4", "1万", "$10000", "10000円", "1万回", "10 000", "9千1000"]
        {
            assert_eq!(count(text, 0..=10_000), Ok(10_000), "{text}");
        }
        assert_eq!(count("1億2千万", 0..=u64::MAX), Ok(120_000_000));
    }

    #[test]
    fn names_what_is_wrong_with_a_count() {
        for (text, error) in [
            ("1.5", InputError::NotWhole),
            ("1,5", InputError::NotWhole),
            ("-3", InputError::Negative),
            ("-$3", InputError::Negative),
            ("ten", InputError::NotACount),
            ("$", InputError::NotACount),
            ("11", InputError::OutOfRange(1..=10)),
            ("1e400", InputError::OutOfRange(1..=10)),
        ] {
            assert_eq!(count(text, 1..=10), Err(error), "{text}");
        }
    }
}
