//! The lab's exact charts. Where there are many totals, a bar stands for a range of them.

use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series, Tone};
use crate::language::{Text, labels, say};
use crate::lessons::dice::parts::histogram::{chance_axis, outline};
use crate::lessons::dice::parts::{TONES, verdict_names, verdict_tone};
use crate::lessons::dice::text;
use crate::lessons::dice::text::lab;
use crate::probability::decimal::{percent, power_of_ten};
use crate::probability::dice::{DuelSummary, Verdict};
use crate::probability::distribution::{Binned, Bins};
use crate::probability::fraction::{Fraction, to_f64};
use std::sync::Arc;

/// A coarsened chance below 10 to this power has no four digits that can be trusted.
const TRUSTED_EXPONENT: i64 = -8;

#[derive(Clone, Copy, PartialEq)]
pub enum ChanceKind {
    Exactly,
    AtLeast,
    AtMost,
}

impl ChanceKind {
    pub fn name(self) -> Text {
        match self {
            Self::Exactly => say!(lab::exactly),
            Self::AtLeast => say!(lab::at_least),
            Self::AtMost => say!(lab::at_most),
        }
    }

    fn chance(self, side: &Binned, bin: usize) -> Fraction {
        side.chance(match self {
            Self::Exactly => bin..bin + 1,
            Self::AtLeast => bin..side.bins.count,
            Self::AtMost => 0..bin + 1,
        })
    }

    /// The total or totals that a bin's chance speaks of.
    fn totals(self, bins: Bins, bin: usize) -> Datum {
        match (self, bins.range(bin).into_inner()) {
            (Self::Exactly, (low, high)) if low < high => Datum::Between(Box::new([low, high].map(Datum::Whole))),
            (Self::AtMost, (_, high)) => Datum::Whole(high),
            (_, (low, _)) => Datum::Whole(low),
        }
    }

    fn position(self, bins: Bins, bin: usize) -> f64 {
        match self {
            Self::Exactly => bins.middle(bin),
            Self::AtLeast => bins.edge(bin) as f64,
            Self::AtMost => (bins.edge(bin + 1) - 1) as f64,
        }
    }

    fn tops(self, side: &Binned) -> Vec<(f64, f64)> {
        (0..side.bins.count).map(|bin| (self.position(side.bins, bin), to_f64(&self.chance(side, bin)))).collect()
    }
}

fn x_axis(title: Text, bins: Bins) -> Axis {
    Axis::new(title, Scale::Whole, (bins.edge(0) - bins.width) as f64, (bins.edge(bins.count) + bins.width - 1) as f64)
}

fn y_title(bins: Bins) -> Text {
    if bins.width > 1 { say!(lab::grouped, width = bins.width) } else { labels::CHANCE.into() }
}

fn in_words(summary: &DuelSummary) -> String {
    let [win, tie, loss] = summary.chances.each_ref().map(|chance| percent(chance, 4));
    say!(lab::summary, win, tie, loss).plain()
}

pub fn totals(summary: Arc<DuelSummary>, kind: ChanceKind, [a_name, b_name]: [Text; 2]) -> Chart {
    let bins = summary.totals[0].bins;
    let [a, b] = summary.totals.each_ref().map(|side| kind.tops(side));
    let width = bins.width as f64;
    let positions = a.iter().map(|(x, _)| *x).collect();
    let (series, y) = if kind == ChanceKind::Exactly {
        // B is outlined as well, so that colour is not all that tells the two apart.
        let edge = Series::new(Mark::Line, TONES[1], outline(&b, width));
        let bars = |side: usize, tops: Vec<(f64, f64)>, name: &Text| {
            Series::new(Mark::Bars(width), TONES[side], tops).labelled(name)
        };
        let series = vec![bars(1, b, &b_name), bars(0, a, &a_name), edge];
        let y = chance_axis(y_title(bins), &series);
        (series, y)
    } else {
        let series = vec![Series::new(Mark::Line, TONES[0], a), Series::new(Mark::Dashes, TONES[1], b)];
        let title = if kind == ChanceKind::AtLeast { say!(lab::at_least_axis) } else { say!(lab::at_most_axis) };
        (series, Axis::new(title, Scale::Percent, 0.0, 1.0))
    };
    // Both curves end at the same height, so labels at their ends would not tell them apart.
    let key = series
        .iter()
        .zip([&a_name, &b_name])
        .filter(|_| kind != ChanceKind::Exactly)
        .map(|(line, name)| (line.mark, line.tone, name.plain()));
    Chart {
        x: x_axis(say!(text::total), bins),
        y,
        key: key.collect(),
        series,
        summary: in_words(&summary),
        data: Data {
            columns: vec![
                say!(labels::name_and_value, name = say!(text::total), value = kind.name()).plain(),
                a_name.plain(),
                b_name.plain(),
            ],
            positions: Positions::AlongX(positions),
            row: Arc::new(move |bin| {
                let [a, b] = summary.totals.each_ref().map(|side| Datum::Chance(kind.chance(side, bin)));
                vec![kind.totals(bins, bin), a, b]
            }),
        },
    }
}

pub fn difference(summary: Arc<DuelSummary>, names: [Text; 2]) -> Chart {
    let bins = summary.difference.bins;
    let tops = ChanceKind::Exactly.tops(&summary.difference);
    let verdict_of = |bin: usize| Verdict::of(bins.edge(bin), 0);
    let [a, b] = names.clone();
    let title = say!(lab::difference_axis, a, b = b.clone());
    let [win, tie, loss] = verdict_names(names);
    let labels = [win, tie, if bins.width > 1 { say!(lab::loss_or_tie, b) } else { loss }];
    let parts = Verdict::ALL.into_iter().zip(labels).filter_map(|(verdict, label)| {
        let points: Vec<_> = (0..bins.count).filter(|bin| verdict_of(*bin) == verdict).map(|bin| tops[bin]).collect();
        let (mark, tone): (Mark, Tone) = (Mark::Bars(bins.width as f64), verdict_tone(verdict));
        (!points.is_empty()).then(|| (Series::new(mark, tone, points), (mark, tone, label.plain())))
    });
    let (series, key): (Vec<_>, Vec<_>) = parts.rev().unzip();
    Chart {
        x: x_axis(title.clone(), bins),
        y: chance_axis(y_title(bins), &series),
        series,
        key,
        summary: in_words(&summary),
        data: Data {
            columns: vec![title.plain(), labels::CHANCE.plain()],
            positions: Positions::AlongX(tops.iter().map(|(x, _)| *x).collect()),
            row: Arc::new(move |bin| {
                let chance = match summary.difference.chance(bin..bin + 1) {
                    chance if summary.difference_is_exact || chance.is_zero() => Datum::Chance(chance),
                    chance if chance < power_of_ten(TRUSTED_EXPONENT) => {
                        Datum::Between(Box::new([Fraction::ZERO, power_of_ten(TRUSTED_EXPONENT + 1)].map(Datum::Share)))
                    }
                    chance => Datum::Share(chance),
                };
                vec![ChanceKind::Exactly.totals(bins, bin), chance]
            }),
        },
    }
}
