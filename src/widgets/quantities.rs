//! Headline results, marked with `data-q` and `data-exact`. Each part of one is patched only when it changes.

use super::boxes::{failure, live_block};
use super::copy::copy_button;
use super::value::{DIGITS, chance, number, odds};
use crate::browser::priority::{Priority, note_following};
use crate::charts::Tone;
use crate::language::{Text, is_covered, labels};
use crate::probability::decimal::DecimalText;
use crate::probability::fraction::Fraction;
use crate::probability::real::{Chance, Real};
use leptos::prelude::*;

/// A result with a larger denominator is shown as a decimal, and its fraction is folded away.
const LARGEST_DENOMINATOR: u32 = 99_999_999;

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

/// A quantity as it is written. The last three are for programs.
#[derive(Clone, PartialEq)]
struct Written {
    name: String,
    label: Text,
    value: Text,
    odds: Text,
    /// Digits that are too many to show at once.
    folded: Option<String>,
    exact: Option<String>,
    rounded: Option<String>,
    estimate: Option<String>,
}

fn written(Quantity { name, label, tone, value }: Quantity) -> Written {
    let is_short = |exact: &Fraction| Text::is_readable(exact) && *exact.denominator() <= LARGEST_DENOMINATOR.into();
    let readable = |value: &Real| value.exact().filter(|exact| is_short(exact)).cloned();
    let alone = |reading: DecimalText| Text::from(reading).styled("reading alone");
    let estimate =
        if let (Amount::Estimate(_, digits), false) = (&value, is_covered()) { Some(digits.clone()) } else { None };
    let (shown, odds, real) = match value {
        _ if is_covered() => (Text::cover(), Text::NONE, None),
        Amount::Pending => (Text::from(labels::WORKING).styled("reading"), Text::NONE, None),
        Amount::Undefined => (Text::from(labels::UNDEFINED).styled("reading"), Text::NONE, None),
        Amount::Words(words) | Amount::Estimate(words, _) => (words, Text::NONE, None),
        Amount::Chance(value) => {
            let shown = readable(&value.of).map_or_else(|| alone(value.percent(DIGITS)), |exact| chance(&exact));
            (shown, odds(&value.of.nearby()), Some(value.of))
        }
        Amount::Number(value) => {
            let shown = readable(&value).map_or_else(|| alone(value.significant(DIGITS + 1)), |exact| number(&exact));
            (shown, Text::NONE, Some(*value))
        }
    };
    let exact = real.as_ref().and_then(Real::written_exactly).map(String::from);
    let rounded = real.as_ref().filter(|_| exact.is_none()).map(Real::for_programs);
    let folded = real.filter(|real| readable(real).is_none()).and_then(|_| exact.clone().or_else(|| rounded.clone()));
    Written { name, label: tone.paint(label), value: shown, odds, folded, exact, rounded, estimate }
}

pub fn quantities(list: impl Fn() -> Vec<Quantity> + Send + Sync + 'static) -> AnyView {
    fn erased(list: Box<dyn Fn() -> Vec<Quantity> + Send + Sync>) -> AnyView {
        let list: Memo<Vec<Written>> = Memo::new(move |_| {
            // Even if they come out the same, these are what the slider is for.
            note_following();
            list().into_iter().map(written).collect()
        });
        let all = move || {
            Priority::Numbers.give_to_view();
            live_block(
                move || list.read().len(),
                move |count| (0..count).map(|place| quantity(list, place)).collect_view().into_any(),
            )
        };
        view! { <div class="quantities result" aria-live="polite">{all}</div> }.into_any()
    }
    erased(Box::new(list))
}

fn quantity(list: Memo<Vec<Written>>, place: usize) -> AnyView {
    // A list that has grown shorter is read once more before this goes.
    let words = |part: fn(&Written) -> &Text| {
        let text = Memo::new(move |_| list.read().get(place).map(part).cloned());
        Text::live(move || text.get().unwrap_or(Text::NONE))
    };
    let digits =
        |part: fn(&Written) -> Option<&String>| Memo::new(move |_| list.read().get(place).and_then(part).cloned());
    let name = digits(|it| Some(&it.name));
    let exact = digits(|it| it.exact.as_ref());
    let rounded = digits(|it| it.rounded.as_ref());
    let estimate = digits(|it| it.estimate.as_ref());
    let folded = digits(|it| it.folded.as_ref());
    let more = live_block(
        move || folded.read().is_some().then(|| exact.read().is_some()),
        move |is_exact| is_exact.map(|is_exact| folded_digits(folded, is_exact)).into_any(),
    );
    view! {
        <div class="quantity" aria-atomic="true">
            {words(|it| &it.label)}
            <div
                class="amount"
                translate="no"
                data-q=move || name.get()
                data-exact=move || exact.get()
                data-rounded=move || rounded.get()
                data-estimate=move || estimate.get()
            >
                {words(|it| &it.value)}
            </div>
            {words(|it| &it.odds)}
            {more}
        </div>
    }
    .into_any()
}

fn folded_digits(digits: Memo<Option<String>>, is_exact: bool) -> AnyView {
    let digits = Signal::derive(move || digits.get().unwrap_or_default());
    let name = if is_exact { labels::FULL_FRACTION } else { labels::MORE_DIGITS };
    let note = if is_exact { Text::NONE } else { labels::ONLY_ROUNDED.into() };
    view! {
        <details class="long-fraction">
            <summary>{name.view()}</summary>
            {note.view()}
            <code tabindex="0" translate="no">{move || digits.get()}</code>
            {copy_button(labels::COPY.into(), digits)}
        </details>
    }
    .into_any()
}

/// Says so if the worker could not work the values out, and offers to try again.
pub fn solving_failure(has_failed: impl Fn() -> bool + Send + Sync + 'static, retry: Trigger) -> AnyView {
    live_block(has_failed, move |failed| failed.then(|| failure(labels::SOLVE_FAILED, retry)).into_any())
}
