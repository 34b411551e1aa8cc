//! Exact chances charted against one of the host's settings.

use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series, Tone};
use crate::language::Text;
use crate::probability::fraction::{Fraction, Probability, ratio, to_f64};
use crate::probability::monty::Event;
use leptos::prelude::*;
use std::sync::Arc;

const INTERVALS: u32 = 20;

pub struct Curve {
    pub label: Text,
    pub tone: Tone,
    pub mark: Mark,
    pub event: Event,
}

/// The points that do not move with the setting, kept from one drawing to the next: x, the event, and y.
pub type KnownPoints = StoredValue<Vec<(f64, Event, f64)>>;

pub struct CurveChart<'a> {
    pub x_title: Text,
    pub y_title: Text,
    pub curves: Vec<Curve>,
    /// The chance of an event at a setting.
    pub chance: fn(Probability, Event) -> Fraction,
    pub known_points: KnownPoints,
    /// The setting in use, which dots mark.
    pub now: &'a Probability,
    pub summary: Text,
}

impl CurveChart<'_> {
    pub fn describe(self) -> Chart {
        let Self { x_title, y_title, curves, chance, known_points, now, summary } = self;
        let mut settings: Vec<Probability> =
            (0..=INTERVALS).filter_map(|step| Probability::new(ratio(step, INTERVALS))).collect();
        let place_now = settings.binary_search_by(|setting| setting.value().cmp(now.value())).unwrap_or_else(|place| {
            settings.insert(place, now.clone());
            place
        });
        let point = |setting: &Probability, event: Event| {
            let x = to_f64(setting.value());
            let known = known_points.read_value().iter().find(|(at, of, _)| (*at, *of) == (x, event)).map(|(.., y)| *y);
            let y = known.unwrap_or_else(|| to_f64(&chance(setting.clone(), event)));
            if known.is_none() && (setting.value() * Fraction::from(INTERVALS)).is_int() {
                known_points.write_value().push((x, event, y));
            }
            (x, y)
        };
        let mut series = Vec::new();
        let mut dots = Vec::new();
        for curve in &curves {
            let points: Vec<(f64, f64)> = settings.iter().map(|setting| point(setting, curve.event)).collect();
            dots.push(Series::new(Mark::Dots, curve.tone, [points[place_now]]));
            series.push(Series::new(curve.mark, curve.tone, points).labelled(&curve.label));
        }
        series.append(&mut dots);
        let columns = [&x_title].into_iter().chain(curves.iter().map(|curve| &curve.label)).map(Text::plain).collect();
        let positions = settings.iter().map(|setting| to_f64(setting.value())).collect();
        let row = move |row: usize| {
            let chances = curves.iter().map(|curve| Datum::Chance(chance(settings[row].clone(), curve.event)));
            [Datum::Number(settings[row].value().clone())].into_iter().chain(chances).collect()
        };
        Chart {
            x: Axis::new(x_title, Scale::Decimal, 0.0, 1.0),
            y: Axis::new(y_title, Scale::Percent, 0.0, 1.0),
            series,
            key: Vec::new(),
            summary: summary.plain(),
            data: Data { columns, positions: Positions::AlongX(positions), row: Arc::new(row) },
        }
    }
}
