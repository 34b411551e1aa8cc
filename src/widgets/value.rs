//! Exact results: a stacked fraction and a percentage, marked with `data-q` and `data-exact`.

use super::boxes::{failure, live_block};
use super::copy::copy_button;
use crate::browser::priority::mark_urgent;
use crate::charts::Tone;
use crate::language::{Label, Text, is_covered, labels, say};
use crate::probability::decimal::{DecimalText, one_in, percent, significant};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::real::{Chance, Real};
use leptos::prelude::*;

const DIGITS: usize = 4;
/// A result with a larger denominator is shown as a decimal, and its fraction is folded away.
const LARGEST_DENOMINATOR: u32 = 99_999_999;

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

#[derive(Clone, PartialEq)]
pub enum Amount {
    Pending,
    Undefined,
    /// In place of a number.
    Words(Text),
    /// From a simulation: as people read it, and as programs do.
    Estimate(Text, String),
    Chance(Box<Chance>),
    Number(Box<Real>),
}

impl Amount {
    pub fn chance(chance: impl Into<Chance>) -> Self {
        Self::Chance(Box::new(chance.into()))
    }

    pub fn number(number: impl Into<Real>) -> Self {
        Self::Number(Box::new(number.into()))
    }
}

impl From<Option<Fraction>> for Amount {
    fn from(chance: Option<Fraction>) -> Self {
        chance.map_or(Self::Undefined, Self::chance)
    }
}

#[derive(Clone, PartialEq)]
pub struct Quantity {
    /// Its `data-q`.
    pub name: String,
    pub label: Text,
    pub tone: Tone,
    pub value: Amount,
}

impl Quantity {
    pub fn new(name: &str, label: Text, tone: Tone, value: Amount) -> Self {
        Self { name: name.into(), label, tone, value }
    }
}

pub fn quantities(list: impl Fn() -> Vec<Quantity> + Send + Sync + 'static) -> AnyView {
    fn erased(list: Memo<Vec<Quantity>>) -> AnyView {
        let all = move || {
            mark_urgent();
            move || list.get().into_iter().map(quantity).collect_view()
        };
        view! { <div class="quantities result" aria-live="polite">{all}</div> }.into_any()
    }
    erased(Memo::new(move |_| list()))
}

fn quantity(Quantity { name, label, tone, value }: Quantity) -> AnyView {
    let is_short = |exact: &Fraction| Text::is_readable(exact) && *exact.denominator() <= LARGEST_DENOMINATOR.into();
    let readable = |value: &Real| value.exact().filter(|exact| is_short(exact)).cloned();
    let alone = |reading: DecimalText| Text::from(reading).styled("reading alone");
    let estimate =
        if let (Amount::Estimate(_, digits), false) = (&value, is_covered()) { Some(digits.clone()) } else { None };
    let (shown, odds, value) = match value {
        _ if is_covered() => (Text::cover(), None, None),
        Amount::Pending => (Text::from(labels::WORKING).styled("reading"), None, None),
        Amount::Undefined => (Text::from(labels::UNDEFINED).styled("reading"), None, None),
        Amount::Words(words) | Amount::Estimate(words, _) => (words, None, None),
        Amount::Chance(value) => {
            let shown = readable(&value.of).map_or_else(|| alone(value.percent(DIGITS)), |exact| chance(&exact));
            (shown, Some(odds(&value.of.nearby()).view()), Some(value.of))
        }
        Amount::Number(value) => {
            let shown = readable(&value).map_or_else(|| alone(value.significant(DIGITS + 1)), |exact| number(&exact));
            (shown, None, Some(*value))
        }
    };
    let exact = value.as_ref().and_then(Real::written_exactly).map(String::from);
    let rounded = value.as_ref().filter(|_| exact.is_none()).map(Real::for_programs);
    let folded = value.filter(|value| readable(value).is_none()).map(|value| match &exact {
        Some(exact) => folded_digits(labels::FULL_FRACTION, Text::NONE, exact.clone()),
        None => folded_digits(labels::MORE_DIGITS, labels::ONLY_ROUNDED.into(), value.for_programs()),
    });
    view! {
        <div class="quantity">
            {tone.paint(label).view()}
            <div class="amount" translate="no" data-q=name data-exact=exact data-rounded=rounded data-estimate=estimate>{shown.view()}</div>
            {odds}
            {folded}
        </div>
    }
    .into_any()
}

fn folded_digits(name: Label, note: Text, digits: String) -> AnyView {
    let copied = digits.clone();
    view! {
        <details class="long-fraction">
            <summary>{name.view()}</summary>
            {note.view()}
            <code tabindex="0" translate="no">{digits}</code>
            {copy_button(labels::COPY.into(), Signal::stored(copied))}
        </details>
    }
    .into_any()
}

/// Says so if the worker could not work the values out, and offers to try again.
pub fn solving_failure(has_failed: impl Fn() -> bool + Send + Sync + 'static, retry: Trigger) -> AnyView {
    live_block(has_failed, move |failed| failed.then(|| failure(labels::SOLVE_FAILED, retry)).into_any())
}
