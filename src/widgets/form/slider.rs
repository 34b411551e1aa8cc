//! The slider beside a field.

use super::Form;
use crate::browser::lifetime::while_shown;
use crate::browser::priority::{Priority, note_slider_moved};
use crate::input;
use crate::language::Text;
use crate::link::{Allowed, Draft, Origin};
use crate::probability::fraction::{ratio, to_f64};
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// A value at which a slider rests: numerator and denominator.
pub type SliderStop = (u32, u32);

/// Every number in a short range. In a long one, round numbers that grow apart, and both ends.
pub fn count_stops(range: RangeInclusive<u32>) -> Vec<SliderStop> {
    let long = range.end() - range.start() > 200;
    let next = |stop: &u32| {
        let spacing = if long { 10u32.pow((stop / 2).max(1).ilog10()) } else { 1 };
        (stop < range.end()).then(|| ((stop / spacing + 1) * spacing).min(*range.end()))
    };
    std::iter::successors(Some(*range.start()), next).map(|count| (count, 1)).collect()
}

pub(super) fn stops_for(allowed: &Allowed) -> Vec<SliderStop> {
    match allowed {
        Allowed::Counts(range) => count_stops(range.clone()),
        _ => (0..=100).map(|hundredths| (hundredths, 100)).collect(),
    }
}

fn nearest(stops: &[SliderStop], value: f64) -> usize {
    let distance = |index: &usize| (f64::from(stops[*index].0) / f64::from(stops[*index].1) - value).abs();
    (0..stops.len()).min_by(|one, another| distance(one).total_cmp(&distance(another))).unwrap_or(0)
}

pub(super) fn slider(form: Form, key: &'static str, name: Text, stops: Signal<Vec<SliderStop>>) -> AnyView {
    let stops = Memo::new(move |_| stops.get());
    let value = Memo::new(move |_| form.value_in_use(key));
    let element: NodeRef<leptos::html::Input> = NodeRef::new();
    let mut stop_count: Option<usize> = None;
    Priority::Chart.effect(move || {
        let Some(element) = element.get() else { return };
        let stops = stops.read();
        // With no value yet, it rests in the middle.
        let place = input::number(&value.read()).map_or(stops.len() / 2, |typed| nearest(&stops, to_f64(&typed.value)));
        // Set together, because a browser clamps the position to the old maximum.
        if stop_count.replace(stops.len()) != Some(stops.len()) {
            element.set_max(&(stops.len() - 1).to_string());
        }
        element.set_value(&place.to_string());
        let _ = element.set_attribute("aria-valuetext", &value.read());
    });
    let moved = move |event: web_sys::Event| {
        let stop = event_target_value(&event).parse().ok().and_then(|place: usize| stops.read().get(place).copied());
        if let Some((over, under)) = stop {
            note_slider_moved();
            form.enter(Draft { key, text: ratio(over, under).to_string(), origin: Origin::Picked });
        }
    };
    view! {
        <input
            type="range"
            node_ref=element
            aria-label=move || name.plain()
            on:input=while_shown(moved)
            on:change=while_shown(move |_| form.finish())
        />
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_slider_stops_at_round_numbers_and_both_ends() {
        assert_eq!(count_stops(1..=1), [(1, 1)]);
        assert_eq!(count_stops(1..=98).len(), 98);
        let long = count_stops(3..=999_998);
        assert!(long.len() < 120 && [3, 4, 19, 100, 1000, 999_998].iter().all(|stop| long.contains(&(*stop, 1))));
    }

    #[test]
    fn a_value_between_stops_takes_the_nearer() {
        assert_eq!(
            [1.0 / 3.0, 2.0 / 3.0, 7.0].map(|value| nearest(&stops_for(&Allowed::Chances), value)),
            [33, 67, 100]
        );
    }
}
