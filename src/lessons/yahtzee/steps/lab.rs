//! Any number of dice, faces and rolls.

use super::parts::curve::success_curve;
use super::parts::matrix::matrix_table;
use super::parts::patterns::pattern_table;
use super::parts::simulator;
use super::text::{keep_rolling, lab, matrix};
use crate::charts::Tone;
use crate::context::{Link, Text, labels, say};
use crate::lessons::Page;
use crate::lessons::yahtzee::{results, rules};
use crate::probability::yahtzee::{MAX_DICE, MAX_FACES, MAX_ROLLS, Outlook, Rules};
use crate::widgets::{Amount, Quantity, View, block, chart, count_field, quantities, table, views};
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// A stage past the end of any table.
const COMPLETE: u32 = u32::MAX;

pub fn page(link: Link) -> Page {
    let rules = link.read(rules);
    let outlook = Memo::new(move |_| Outlook::new(rules.get()));
    let field = |key: &'static str, label: Text, range: RangeInclusive<u32>, value: fn(Rules) -> u32| {
        count_field(
            label,
            Signal::derive(move || value(rules.get())),
            Signal::stored(range),
            Callback::new(move |count| link.set(key, count)),
        )
    };
    let values = quantities(move || {
        let labels = [
            say!(lab::success),
            say!(keep_rolling::mean),
            say!(lab::rolls_for, percent = 50u32),
            say!(lab::rolls_for, percent = 95u32),
        ];
        let quantity = |(index, ((name, value), label))| match index {
            0 => Quantity { name, label, tone: Tone::ACCENT, value: Amount::chance(value) },
            _ => Quantity { name, label, tone: Tone::MUTED, value: Amount::number(value) },
        };
        results(&outlook.read()).into_iter().zip(labels).enumerate().map(quantity).collect()
    });
    let transitions = move || {
        matrix_table(
            rules.get(),
            COMPLETE,
            (rules.get().dice() > rules.get().faces()).then(|| say!(matrix::too_few_faces)),
        )
    };
    let figures = views(
        link,
        vec![
            View::new("matrix", say!(matrix::name), move || table("rows", transitions)),
            View::new("patterns", say!(lab::patterns), move || {
                table("rows shapes", move || pattern_table(rules.get().dice(), rules.get().faces(), COMPLETE))
            }),
            View::new("chart", labels::CHART, move || chart(move || success_curve(outlook.get(), rules.get().rolls()))),
        ],
    );
    let aside = [
        field("dice", say!(lab::dice), 2..=MAX_DICE, Rules::dice),
        field("faces", say!(lab::faces), 2..=MAX_FACES, Rules::faces),
        field("rolls", say!(keep_rolling::rolls), 1..=MAX_ROLLS, Rules::rolls),
        values,
    ];
    Page::new(say!(lab::body), block("lab yahtzee-lab", [figures, simulator(link, outlook, 2)]))
        .with(block("stack tight", aside))
}
