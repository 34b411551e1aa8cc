//! Thousands of duels, filling in the two distributions.

use super::parts::histogram::{chance_axis, heights, outline};
use super::parts::{GUESS, TONES, recall, setup, side_names, simulator};
use super::text::{self, simulate};
use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series, Tone};
use crate::language::{labels, say};
use crate::lessons::Page;
use crate::lessons::dice::DICE;
use crate::navigation::Link;
use crate::probability::dice::{Duel, Duels, Side};
use crate::probability::fraction::{ratio, to_f64};
use crate::widgets::{Simulator, Tab, chart, conclusion, tab_group};
use leptos::prelude::*;
use std::sync::Arc;

fn histograms(duel: Arc<Duel>, simulator: Simulator) -> Chart {
    let tally = simulator.tally();
    let names = side_names();
    let trials = tally.trials;
    let seen = move |side: usize, total: i64| Duels::counter(side, total).map_or(0, |counter| tally.count(counter));
    let exact = duel.0.each_ref().map(heights);
    let layers = |side: usize| {
        let share = |(total, _): &(f64, f64)| (*total, seen(side, *total as i64) as f64 / trials.max(1) as f64);
        let shares: Vec<_> = exact[side].iter().map(share).collect();
        let tallest = shares.iter().chain(&exact[side]).map(|top| top.1).fold(0.0, f64::max);
        [
            Series::new(Mark::Bars(1.0), TONES[side], shares).observed(),
            Series::new(Mark::Line, TONES[side], outline(&exact[side], 1.0)),
            // A bar of no width holds the name over the middle while the real bars jump about.
            Series::new(Mark::Bars(0.0), TONES[side], [(to_f64(&duel.0[side].mean()), tallest)])
                .observed()
                .labelled(&names[side]),
        ]
    };
    let series: Vec<Series> = (0..2).flat_map(layers).collect();
    let lowest = duel.0[0].lowest();
    let highest = duel.0[1].highest();
    let columns = names.iter().flat_map(|name| {
        [labels::SIMULATED, labels::EXACT]
            .map(|kind| say!(labels::name_and_value, name = name.clone(), value = kind).plain())
    });
    let row = move |row: usize| {
        let total = lowest + row as i64;
        let share =
            |side: usize| if trials > 0 { Datum::Share(ratio(seen(side, total), trials)) } else { Datum::Missing };
        vec![
            Datum::Whole(total),
            share(0),
            Datum::Chance(duel.0[0].chance(total)),
            share(1),
            Datum::Chance(duel.0[1].chance(total)),
        ]
    };
    Chart {
        x: Axis::new(say!(text::total), Scale::Whole, 0.0, highest as f64 + 1.0),
        y: chance_axis(say!(simulate::share), &series),
        series,
        key: vec![
            (Mark::Bars(1.0), Tone::MUTED, labels::SIMULATED.plain()),
            (Mark::Line, Tone::MUTED, labels::EXACT.plain()),
        ],
        summary: simulator.summary().plain(),
        data: Data {
            columns: [say!(text::total).plain()].into_iter().chain(columns).collect(),
            positions: Positions::AlongX((lowest..=highest).map(|total| total as f64).collect()),
            row: Arc::new(row),
        },
    }
}

pub fn page(link: Link) -> Page {
    let duel = StoredValue::new(Arc::new(Duel::ordinary(DICE[0], DICE[1])));
    let chances = Signal::stored(Some(duel.read_value().chances()));
    let simulator =
        simulator(link, Memo::new(|_| setup(&DICE.map(Side::ordinary))), Signal::stored(side_names()), chances)
            .first(GUESS.own());
    let charts = tab_group(
        link,
        vec![
            Tab::new("totals", say!(simulate::totals), move || {
                chart(move || simulator.without_spoilers(histograms(duel.get_value(), simulator)))
            }),
            Tab::new("rates", say!(text::win_rate), move || simulator.share_chart(say!(text::win_rate))),
        ],
    );
    Page::new(say!(simulate::body), simulator.view(charts)).with_aside(recall(conclusion::shown()))
}
