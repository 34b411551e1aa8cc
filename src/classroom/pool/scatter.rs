//! The pool's chart: each group scattered about the exact value, and the pooled result closing in on it.

use super::rows::{PoolRow, RowId};
use super::store::Pool;
use super::text::{columns, results as text};
use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series, Tone};
use crate::classroom::experiment::Counted;
use crate::language::{Text, labels, say};
use crate::probability::binomial::drawn_range;
use crate::probability::decimal::percent;
use crate::probability::fraction::ratio;
use crate::widgets::chart;
use leptos::prelude::*;
use std::sync::Arc;

/// Of more rows than this, an even sample is drawn. All of them are pooled.
const MOST_DRAWN: usize = 300;
const FEWEST_GAMES: u64 = 20;

/// A row, with its arm's successes and trials up to and including it.
#[derive(Clone, Copy, Default)]
struct Point {
    row: usize,
    successes: u64,
    trials: u64,
}

impl Point {
    /// Where the pooled share is drawn.
    fn pooled(&self) -> (f64, f64) {
        (self.trials as f64, self.successes as f64 / self.trials as f64)
    }

    /// Where the row's own share is drawn.
    fn own(&self, rows: &[(RowId, PoolRow)]) -> (f64, f64) {
        let tally = rows[self.row].1.counts;
        (self.trials as f64, tally.successes as f64 / tally.trials as f64)
    }
}

/// Painted in this order, so that no arm's band lies over another's dots.
#[derive(Default)]
struct Layers {
    exact: Vec<Series>,
    groups: Vec<Series>,
    pooled: Vec<Series>,
}

fn running_totals(pool: Pool, arm: usize) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for (row, (_, PoolRow { arm: own, counts: tally, .. })) in pool.rows().iter().enumerate() {
        if *own == arm {
            let before = points.last().copied().unwrap_or_default();
            points.push(Point {
                row,
                successes: before.successes + tally.successes,
                trials: before.trials + tally.trials,
            });
        }
    }
    points
}

/// At most about `MOST_DRAWN` of the points, ending with the last.
fn thinned(points: &[Point]) -> Vec<Point> {
    let stride = points.len().div_ceil(MOST_DRAWN).max(1);
    let mut kept: Vec<Point> = points.iter().rev().step_by(stride).copied().collect();
    kept.reverse();
    kept
}

/// The range that holds 95% of pooled shares, along its lower edge and back along its upper one.
fn band(points: &[Point], exact: f64) -> Vec<(f64, f64)> {
    let mut lower = Vec::new();
    let mut upper = Vec::new();
    for point in points {
        let trials = point.trials as f64;
        let (low, high) = drawn_range(point.trials, exact);
        lower.push((trials, low / trials));
        upper.push((trials, high / trials));
    }
    upper.reverse();
    lower.append(&mut upper);
    lower
}

fn describe(pool: Pool, arms: &[Counted]) -> Chart {
    let rows = pool.rows();
    let totals: Vec<Vec<Point>> = (0..arms.len()).map(|arm| thinned(&running_totals(pool, arm))).collect();
    let reach = totals.iter().filter_map(|points| Some(points.last()?.trials)).fold(FEWEST_GAMES, u64::max) as f64;
    let mut layers = Layers::default();
    let mut sentences = Vec::new();
    // The points of all the arms, from left to right.
    let mut listed: Vec<Point> = Vec::new();
    for ((arm, points), scatter) in arms.iter().zip(totals).zip([Mark::Dots, Mark::Rings]) {
        let exact = arm.exact.as_ref().map(|exact| exact.of.to_f64());
        let ends = exact.into_iter().flat_map(|exact| [(0.0, exact), (reach, exact)]);
        let mut exact_line = Series::new(Mark::Dashes, arm.tone, ends);
        let mut pooled_line = Series::new(Mark::Line, arm.tone, points.iter().map(Point::pooled)).observed();
        if let Some(last) = points.last() {
            pooled_line = pooled_line.labelled(&arm.label);
            let value = Text::from(percent(&ratio(last.successes, last.trials), 4)).given();
            sentences.push(say!(labels::name_and_value, name = arm.label.clone(), value));
        } else {
            exact_line = exact_line.labelled(&arm.label);
        }
        if let Some(exact) = exact {
            layers.exact.extend([Series::new(Mark::Band, arm.tone, band(&points, exact)), exact_line]);
        }
        layers.groups.push(Series::new(scatter, arm.tone, points.iter().map(|point| point.own(&rows))).observed());
        layers.pooled.push(pooled_line);
        for point in points {
            listed.insert(listed.partition_point(|other| other.trials <= point.trials), point);
        }
    }
    let series = [layers.exact, layers.groups, layers.pooled].concat();
    let highest = series.iter().flat_map(|series| &series.points).map(|point| point.1).fold(0.0, f64::max);
    let entry = |mark: Mark, name: Text| (mark, Tone::MUTED, name.plain());

    let columns = [
        say!(text::pooled_games),
        say!(columns::group),
        say!(text::counted),
        say!(text::one_group),
        say!(text::pooled),
        labels::EXACT.into(),
    ];
    let games = if arms.len() > 1 { say!(text::pooled_games_each) } else { say!(text::pooled_games) };
    let arms = arms.to_vec();
    Chart {
        x: Axis::new(games, Scale::Whole, 0.0, reach),
        y: Axis::new(say!(text::success_rate), Scale::Percent, 0.0, if highest > 0.5 { 1.0 } else { highest * 1.1 }),
        series,
        key: vec![
            entry(Mark::Dots, say!(text::one_group)),
            entry(Mark::Line, say!(text::pooled)),
            entry(Mark::Dashes, labels::EXACT.into()),
            entry(Mark::Band, labels::LIKELY.into()),
        ],
        summary: say!(text::summary, rows = rows.len() as u64, shares = Text::join(sentences, " / ")).plain(),
        data: Data {
            columns: columns.iter().map(Text::plain).collect(),
            positions: Positions::Points(listed.iter().map(|point| point.own(&rows)).collect()),
            row: Arc::new(move |index| {
                let Point { row, successes, trials } = listed[index];
                let PoolRow { name, arm, counts: tally, .. } = &rows[row].1;
                let arm = &arms[*arm];
                let shares = [ratio(tally.successes, tally.trials), ratio(successes, trials)].map(Datum::Share);
                let names = [name.clone(), arm.label.plain()].map(Datum::Name);
                [Datum::Count(trials)]
                    .into_iter()
                    .chain(names)
                    .chain(shares)
                    .chain([arm.exact.as_ref().map_or(Datum::Missing, Datum::from)])
                    .collect()
            }),
        },
    }
}

pub fn view(pool: Pool, arms: Memo<Vec<Counted>>, shows_exact: Signal<bool>) -> AnyView {
    chart(move || {
        let chart = describe(pool, &arms.read());
        if shows_exact.get() {
            return chart;
        }
        let is_observed = |(mark, ..): &&(Mark, Tone, String)| matches!(mark, Mark::Dots | Mark::Line);
        let key = chart.key.iter().filter(is_observed).cloned().collect();
        Chart { summary: chart.summary.clone(), key, ..chart.covered() }
    })
}
