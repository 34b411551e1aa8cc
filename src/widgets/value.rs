//! Exact results: a stacked fraction and a percentage, marked with `data-q` and `data-exact`.

use super::controls::{Button, status};
use crate::charts::Tone;
use crate::context::{Label, Text, browser, labels};
use crate::probability::decimal::{one_in, percent};
use crate::probability::fraction::{Fraction, to_f64};
use leptos::prelude::*;

const DIGITS: usize = 4;

/// `2/3 ≈ 66.67%`, for use in a sentence or a cell.
pub fn chance(value: &Fraction) -> Text {
    let reading = percent(value, DIGITS);
    if !Text::is_readable(value) {
        return reading.into();
    }
    let sign = if reading.rounded { " " } else { " =\u{a0}" };
    Text::from(value).then(Text::from(sign).then(reading).styled("reading"))
}

/// A bar whose full width is 1, with a stretch for each part.
pub fn bar<const N: usize>(parts: [(Tone, &Fraction); N]) -> Text {
    let stretch = |(tone, share): (Tone, &Fraction)| {
        format!("<i class=\"{}\" style=\"width:{}%\"></i>", tone.class(), (to_f64(share) * 1000.0).round() / 10.0)
    };
    Text::Picture(parts.map(stretch).concat()).styled("meter")
}

#[derive(Clone, PartialEq)]
pub struct Quantity {
    /// Its `data-q`.
    pub name: &'static str,
    pub label: Text,
    pub tone: Tone,
    /// A probability, or `None` where it is undefined.
    pub value: Option<Fraction>,
}

pub fn quantities(list: impl Fn() -> Vec<Quantity> + Send + Sync + 'static) -> AnyView {
    fn erased(list: Memo<Vec<Quantity>>) -> AnyView {
        view! { <div class="quantities result" aria-live="polite">{move || list.get().into_iter().map(quantity).collect_view()}</div> }.into_any()
    }
    erased(Memo::new(move |_| list()))
}

fn quantity(Quantity { name, label, tone, value }: Quantity) -> AnyView {
    let exact = value.as_ref().map(Fraction::to_string);
    let shown = value.as_ref().map_or(Text::from(labels::UNDEFINED).styled("reading"), chance);
    let odds = value.as_ref().and_then(one_in).map(|odds| {
        let label = if odds.rounded { labels::ABOUT_ONE_IN } else { labels::ONE_IN };
        label.with([odds.text.into()]).styled("odds").view()
    });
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
