//! Exact results as text: a stacked fraction and a percentage.

use crate::charts::Tone;
use crate::language::{Text, labels, say};
use crate::probability::decimal::{DecimalText, one_in, percent, significant};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::real::Chance;

pub(super) const DIGITS: usize = 4;

/// `2/3 ≈ 66.67%`, for use in a sentence or a cell.
pub fn chance(value: &Fraction) -> Text {
    with_reading(value, percent(value, DIGITS))
}

/// The same, but with no fraction unless it is short.
pub fn brief_chance(value: &Chance) -> Text {
    let short = value.of.exact().filter(|exact| *exact.denominator() <= 1_000_000u32.into());
    short.map_or_else(|| value.percent(DIGITS).into(), chance)
}

fn with_reading(value: &Fraction, reading: DecimalText) -> Text {
    if !Text::is_readable(value) {
        return Text::from(reading).styled("reading alone");
    }
    let sign = if reading.rounded { labels::NEARLY_EQUALS.into() } else { Text::from("=") };
    let equal = Text::joined([" ".into(), sign, "\u{a0}".into(), Text::number(reading.text)]);
    Text::from(value).then(equal.styled("reading")).answer()
}

/// A bar whose full width is 1, with a stretch for each part.
pub fn bar<const N: usize>(parts: [(Tone, &Fraction); N]) -> Text {
    let stretch = |(tone, share): (Tone, &Fraction)| {
        format!("<i class=\"{}\" style=\"width:{}%\"></i>", tone.class(), (to_f64(share) * 1000.0).round() / 10.0)
    };
    Text::picture(parts.map(stretch).concat()).answer().styled("meter")
}

/// `35/2 = 17.5`, for a value that is not a probability.
pub fn number(value: &Fraction) -> Text {
    if value.is_int() { value.into() } else { with_reading(value, significant(value, DIGITS + 1)) }
}

/// A language may count in tens of thousands, as in 5億1900万.
fn large_count(count: u64) -> Text {
    const MYRIAD: u64 = 10_000;
    fn in_myriads(count: u64) -> Text {
        let unit = if count < MYRIAD * MYRIAD { MYRIAD } else { MYRIAD * MYRIAD };
        match count {
            0 => Text::NONE,
            1..MYRIAD => Text::number(count.to_string()),
            _ => {
                let units = in_myriads(count / unit);
                let rest = in_myriads(count % unit);
                if unit == MYRIAD {
                    say!(labels::ten_thousands, whole = count, units, rest)
                } else {
                    say!(labels::hundred_millions, whole = count, units, rest)
                }
            }
        }
    }
    if count < MYRIAD { count.into() } else { in_myriads(count) }
}

/// "about 1 in N", for a small chance.
pub fn odds(value: &Fraction) -> Text {
    one_in(value).map_or(Text::NONE, |odds| {
        let count = odds.text.replace(',', "").parse().map_or_else(|_| odds.text.into(), large_count);
        let words = if odds.rounded { say!(labels::about_one_in, count) } else { say!(labels::one_in, count) };
        words.styled("odds").answer()
    })
}
