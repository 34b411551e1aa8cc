//! The controls for each kind of setting.

use super::controls::{choices, menu};
use super::field::{Field, Slider};
use crate::context::{Link, Text};
use crate::input;
use crate::probability::decimal::grouped;
use crate::probability::fraction::{Fraction, Probability, ratio, to_f64};
use leptos::prelude::*;
use std::ops::RangeInclusive;

const PROBABILITY_STOPS: u32 = 100;

pub fn probability_field(link: Link, key: &'static str, label: Text, value: Signal<Probability>) -> AnyView {
    let slider = Slider {
        last: PROBABILITY_STOPS.into(),
        position: Signal::derive(move || (to_f64(value.read().value()) * f64::from(PROBABILITY_STOPS)).round() as u32),
        slide: Callback::new(move |stop: u32| link.set(key, ratio(stop, PROBABILITY_STOPS))),
    };
    let accept = Callback::new(move |text: String| input::probability(&text).map(|chance| link.set(key, chance)));
    let value = Signal::derive(move || value.read().to_string());
    Field { class: "setting", label, value, accept, slider: Some(slider), submit: None }.build().0
}

pub fn text_field(
    label: Text,
    value: Signal<String>,
    accept: Callback<String, Result<(), input::InputError>>,
) -> AnyView {
    Field { class: "setting compact", label, value, accept, slider: None, submit: None }.build().0
}

/// Buttons that set the link's `key` to one of `options`, of which `value` is the one in use.
pub fn option_buttons<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
    link: Link,
    (key, options): (&'static str, [(&'static str, T); N]),
    value: Memo<T>,
    class: &'static str,
    name: Text,
    labels: [Text; N],
) -> AnyView {
    let chosen = Signal::derive(move || options.iter().position(|option| option.1 == value.get()));
    choices(class, name, labels.into(), chosen, Callback::new(move |index: usize| link.set(key, options[index].0)))
}

/// The same as a drop-down list.
pub fn option_menu<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
    link: Link,
    (key, options): (&'static str, [(&'static str, T); N]),
    value: impl Fn() -> T + Send + Sync + 'static,
    name: Text,
    labels: [Text; N],
) -> AnyView {
    let chosen = Signal::derive(move || options.iter().position(|option| option.1 == value()).unwrap_or(0));
    menu(name, labels.into(), chosen, Callback::new(move |index: usize| link.set(key, options[index % N].0)))
}

/// Buttons that set the link's `key` to a few telling chances.
pub fn probability_buttons(
    link: Link,
    key: &'static str,
    name: Text,
    value: Signal<Probability>,
    options: Vec<Fraction>,
) -> AnyView {
    let labels = options.iter().map(|option| format!("{key} = {option}").into()).collect();
    let options = StoredValue::new(options);
    let chosen = Signal::derive(move || options.read_value().iter().position(|option| option == value.read().value()));
    choices(
        "segments",
        name,
        labels,
        chosen,
        Callback::new(move |index: usize| link.set(key, &options.read_value()[index])),
    )
}

/// Whether the link's `key` is on, and a button that turns it on and off.
pub fn toggle(link: Link, key: &'static str, label: Text) -> (Memo<bool>, AnyView) {
    let is_on = link.read(move |reader| reader.flag(key));
    let flip = Callback::new(move |_| link.set(key, u8::from(!is_on.get())));
    (is_on, choices("segments", label.clone(), vec![label], Signal::derive(move || is_on.get().then_some(0)), flip))
}

/// Every number in a short range. In a long one, round numbers that grow apart, and both ends.
fn stops(range: RangeInclusive<u32>) -> Vec<u32> {
    let long = range.end() - range.start() > 200;
    let next = |stop: &u32| {
        let spacing = if long { 10u32.pow((stop / 2).max(1).ilog10()) } else { 1 };
        (stop < range.end()).then(|| ((stop / spacing + 1) * spacing).min(*range.end()))
    };
    std::iter::successors(Some(*range.start()), next).collect()
}

pub fn count_field(label: Text, value: Signal<u32>, range: Signal<RangeInclusive<u32>>, set: Callback<u32>) -> AnyView {
    let accept = Callback::new(move |text: String| {
        let (low, high) = range.get_untracked().into_inner();
        input::count(&text, low.into()..=high.into()).map(|count| set.run(count as u32))
    });
    checked_count_field(label, value, range, accept)
}

/// The link's `key` as a count, and its field.
pub fn linked_count_field(
    link: Link,
    key: &'static str,
    label: Text,
    (low, high): (u32, u32),
    usual: u32,
) -> (Memo<u32>, AnyView) {
    let count = link.read(move |reader| reader.count(key, low..=high, usual));
    (
        count,
        count_field(label, count.into(), Signal::stored(low..=high), Callback::new(move |count| link.set(key, count))),
    )
}

/// A count whose slider covers `range`, and which `accept` judges and puts to use.
pub fn checked_count_field(
    label: Text,
    value: Signal<u32>,
    range: Signal<RangeInclusive<u32>>,
    accept: Callback<String, Result<(), input::InputError>>,
) -> AnyView {
    let stops = Memo::new(move |_| stops(range.get()));
    let slider = Slider {
        last: Signal::derive(move || stops.read().len() as u32 - 1),
        position: Signal::derive(move || stops.read().iter().filter(|stop| **stop < value.get()).count() as u32),
        slide: Callback::new(move |stop: u32| {
            let count = stops.read_untracked().get(stop as usize).copied();
            let _ = accept.run(count.unwrap_or(value.get_untracked()).to_string());
        }),
    };
    let value = Signal::derive(move || grouped(value.get()));
    Field { class: "setting", label, value, accept, slider: Some(slider), submit: None }.build().0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_slider_stops_at_round_numbers_and_both_ends() {
        assert_eq!(stops(1..=1), [1]);
        assert_eq!(stops(1..=98).len(), 98);
        let long = stops(3..=999_998);
        assert!(long.len() < 120 && [3, 4, 19, 100, 1000, 999_998].iter().all(|stop| long.contains(stop)));
    }
}
