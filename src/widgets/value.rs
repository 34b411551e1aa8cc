//! Exact results: a stacked fraction and a percentage, marked with `data-q` and `data-exact`.

use super::controls::{Button, status};
use crate::charts::Tone;
use crate::context::{Label, Text, browser, labels};
use crate::probability::decimal::{Reading, grouped, one_in, percent, significant};
use crate::probability::fraction::{Fraction, to_f64};
use leptos::prelude::*;

const DIGITS: usize = 4;

/// `2/3 ≈ 66.67%`, for use in a sentence or a cell.
pub fn chance(value: &Fraction) -> Text {
    with_reading(value, percent(value, DIGITS))
}

/// The same, but with no fraction unless it is short.
pub fn brief_chance(value: &Fraction) -> Text {
    if *value.denominator() <= 1_000_000u32.into() { chance(value) } else { percent(value, DIGITS).into() }
}

fn with_reading(value: &Fraction, reading: Reading) -> Text {
    if !Text::is_readable(value) {
        return Text::from(reading).styled("reading alone");
    }
    let sign = if reading.rounded { " " } else { " =\u{a0}" };
    Text::from(value).then(Text::from(sign).then(reading).styled("reading"))
}

/// A bar whose full width is 1, with a stretch for each part.
pub fn bar<const N: usize>(parts: [(Tone, &Fraction); N]) -> Text {
    let stretch = |(tone, share): (Tone, &Fraction)| {
        format!("<i class=\"{}\" style=\"width:{}%\"></i>", tone.class(), (to_f64(share) * 1000.0).round() / 10.0)
    };
    Text::picture(parts.map(stretch).concat()).styled("meter")
}

/// `35/2 = 17.5`, for a value that is not a probability.
pub fn number(value: &Fraction) -> Text {
    if value.is_int() {
        Text::number(grouped(value.numerator()))
    } else {
        with_reading(value, significant(value, DIGITS + 1))
    }
}

/// "about 1 in N", for a small chance.
pub fn odds(value: &Fraction) -> Text {
    one_in(value).map_or(Text::NONE, |odds| {
        if odds.rounded { labels::ABOUT_ONE_IN } else { labels::ONE_IN }.with([odds.text.into()]).styled("odds")
    })
}

#[derive(Clone, PartialEq)]
pub enum Amount {
    Pending,
    Undefined,
    Chance(Fraction),
    Number(Fraction),
}

impl From<Option<Fraction>> for Amount {
    fn from(chance: Option<Fraction>) -> Self {
        chance.map_or(Self::Undefined, Self::Chance)
    }
}

#[derive(Clone, PartialEq)]
pub struct Quantity {
    /// Its `data-q`.
    pub name: &'static str,
    pub label: Text,
    pub tone: Tone,
    pub value: Amount,
}

pub fn quantities(list: impl Fn() -> Vec<Quantity> + Send + Sync + 'static) -> AnyView {
    fn erased(list: Memo<Vec<Quantity>>) -> AnyView {
        view! { <div class="quantities result" aria-live="polite">{move || list.get().into_iter().map(quantity).collect_view()}</div> }.into_any()
    }
    erased(Memo::new(move |_| list()))
}

fn quantity(Quantity { name, label, tone, value }: Quantity) -> AnyView {
    let (shown, odds, value) = match value {
        Amount::Pending => (Text::from(labels::WORKING).styled("reading"), None, None),
        Amount::Undefined => (Text::from(labels::UNDEFINED).styled("reading"), None, None),
        Amount::Chance(value) => (chance(&value), Some(odds(&value).view()), Some(value)),
        Amount::Number(value) => (number(&value), None, Some(value)),
    };
    let exact = value.as_ref().map(Fraction::to_string);
    let folded = value.filter(|value| !Text::is_readable(value)).map(|value| folded_fraction(value.to_string()));
    view! {
        <div class="quantity">
            {tone.paint(label).view()}
            <div class="amount" data-q=name data-exact=exact>{shown.view()}</div>
            {odds}
            {folded}
        </div>
    }
    .into_any()
}

fn folded_fraction(fraction: String) -> AnyView {
    let outcome: RwSignal<Option<Label>> = RwSignal::new(None);
    let text = StoredValue::new(fraction.clone());
    let copy = move || {
        let text = text.get_value();
        leptos::task::spawn_local(async move {
            outcome.try_set(Some(if browser::copy(&text).await { labels::COPIED } else { labels::COPY_FAILED }));
        });
    };
    view! {
        <details class="long-fraction">
            <summary>{labels::FULL_FRACTION.view()}</summary>
            <code tabindex="0">{fraction}</code>
            {Button::new(labels::COPY, copy).view()}
            {status("hint", move || outcome.get().map_or(Text::NONE, Text::from))}
        </details>
    }
    .into_any()
}
