//! P(X > Y), added up over A's totals.

use crate::language::{Text, labels, say};
use crate::lessons::dice::parts::TONES;
use crate::lessons::dice::text::lab;
use crate::probability::decimal::percent;
use crate::probability::dice::DuelSummary;
use crate::probability::fraction::ratio;
use crate::widgets::{Cell, Row, Table};
use dashu_int::UBig;

/// Counts up to this are shown over the denominator that explains them.
const READABLE: u32 = 10_000_000;

fn share(part: &UBig, whole: &UBig) -> Text {
    if *whole <= UBig::from(READABLE) {
        Text::over(part, whole)
    } else {
        percent(&ratio(part.clone(), whole.clone()), 4).into()
    }
}

fn rows(summary: &DuelSummary) -> Vec<Row> {
    let [own, wins] = &summary.rows;
    let b_total = &summary.totals[1].total;
    let mut so_far = UBig::ZERO;
    let row = |bin: usize| {
        let (low, high) = own.bins.range(bin).into_inner();
        let weight = &own.weights[bin];
        let winning = &wins.weights[bin];
        so_far += winning;
        // Over a range of totals, this is the average of P(Y < x).
        let (totals, beats) = if low == high {
            (low.into(), share(&(winning / weight), b_total))
        } else {
            (Text::from(low).then(" – ").then(high), percent(&ratio(winning.clone(), weight * b_total), 4).into())
        };
        let cells = [
            share(weight, &own.total),
            beats,
            share(winning, &wins.total),
            TONES[0].paint(share(&so_far, &wins.total)),
        ];
        Row::new([Cell::heading(totals)].into_iter().chain(cells.map(Cell::new)))
    };
    (0..own.bins.count).filter(|bin| !own.weights[*bin].is_zero()).map(row).collect()
}

fn note(summary: &DuelSummary) -> Option<Text> {
    let [own, wins] = &summary.rows;
    let is_grouped = (0..own.bins.count).any(|bin| own.bins.range(bin).nth(1).is_some());
    let is_tiny = |weight: &UBig| !weight.is_zero() && weight * 1_000_000u32 < wins.total;
    let has_powers = wins.total > UBig::from(READABLE) && wins.weights.iter().any(is_tiny);
    let notes = [is_grouped.then(|| say!(lab::rows_grouped)), has_powers.then(|| say!(lab::rows_tiny))];
    (is_grouped || has_powers).then(|| Text::join(notes.into_iter().flatten(), " "))
}

pub fn describe(summary: Option<&DuelSummary>, [a, b]: [Text; 2]) -> Table {
    let headings =
        [say!(lab::x, a = a.clone()), say!(lab::p_x, a), say!(lab::p_below, b), say!(lab::product), say!(lab::so_far)];
    let narration = summary.map_or(Some(labels::WORKING.into()), note);
    Table {
        name: say!(lab::rows),
        head: vec![Row::new(headings.map(Cell::heading))],
        body: summary.map(rows).unwrap_or_default(),
        narration,
    }
}
