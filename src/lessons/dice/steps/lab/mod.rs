//! Any two sides: exact values, distributions and simulation.

mod charts;
mod dice_field;
mod rows;

use super::parts::{TONES, simulator, verdict_names, verdict_tone};
use super::text::{self, lab};
use crate::browser::priority::Priority;
use crate::charts::Chart;
use crate::input;
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::lessons::dice::{KEYS, LESSON, MEANS, VARIANCES, VERDICTS, sides};
use crate::navigation::Link;
use crate::part::part;
use crate::probability::dice::{Duel, DuelSummary, Side, Verdict};
use crate::widgets::{
    Amount, Cell, Form, Lab, Quantity, Row, Tab, Table, block, chart, menu, number, once_loaded, quantities,
    solving_failure, tab_group, table,
};
use crate::worker::{Setup, solved};
use charts::ChanceKind;
use dice_field::dice_field;
use leptos::prelude::*;
use std::sync::Arc;

/// Sides with no more dice and totals than these are solved on the spot, in a few milliseconds.
const QUICK_DICE: u32 = 20;
const QUICK_TOTALS: f64 = 120.0;

const LETTERS: [&str; 2] = ["A", "B"];
/// Away from the page a side is named by its dice, and these are cut short so as to leave room for the figure.
const MOST_NAME_CHARS: usize = 32;

fn names(sides: &[Side; 2]) -> [Text; 2] {
    let name = |(side, letter): (&Side, &str)| {
        let mut full = input::dice_notation(side);
        if full.len() > MOST_NAME_CHARS {
            full = full.chars().take(MOST_NAME_CHARS).chain(['…']).collect();
        }
        if full.len() > MOST_NAME_CHARS || sides[0] == sides[1] {
            full += &format!(" ({letter})");
        }
        Text::from(letter).short_for(full.into())
    };
    [(&sides[0], LETTERS[0]), (&sides[1], LETTERS[1])].map(name)
}

fn presets(form: Form, sides: Memo<[Side; 2]>) -> AnyView {
    let presets = [
        (say!(lab::five_ten), ["5d6", "10d6"]),
        (say!(lab::one_two), ["1d6", "2d6"]),
        (say!(lab::steady), ["2d6+3", "1d20"]),
        (say!(lab::drop_lowest), ["4d6kh3", "3d6"]),
        (say!(lab::sicherman), ["d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", "2d6"]),
        (say!(lab::huge), ["1000d6", "999d6"]),
    ];
    let notations = presets.each_ref().map(|(_, notations)| *notations);
    let matches = move |preset: &[&str; 2]| preset.map(|text| input::dice(text).ok()) == sides.get().map(Some);
    let chosen = Signal::derive(move || notations.iter().position(matches).map_or(0, |preset| preset + 1));
    let choose = move |option: usize| {
        if let Some(preset) = option.checked_sub(1).and_then(|preset| notations.get(preset)) {
            for (key, text) in KEYS.into_iter().zip(preset) {
                form.set(key, text);
            }
        }
    };
    menu(
        say!(lab::presets),
        [say!(lab::own)].into_iter().chain(presets.map(|(name, _)| name)).collect(),
        chosen,
        Callback::new(choose),
    )
}

fn moments(summary: Option<&Arc<DuelSummary>>, names: [Text; 2]) -> Table {
    let row = |side: usize| {
        let values = [
            (MEANS, summary.map(|summary| &summary.means[side])),
            (VARIANCES, summary.map(|summary| &summary.variances[side])),
        ];
        let cells =
            values.map(|(ids, value)| Cell::new(value.map_or(labels::WORKING.into(), number)).named(ids[side], value));
        Row::new([Cell::heading(TONES[side].paint(names[side].clone()))].into_iter().chain(cells))
    };
    let head = Row::new([Cell::blank(), Cell::heading(say!(text::mean)), Cell::heading(say!(text::variance))]);
    Table { name: say!(text::mean), head: vec![head], body: vec![row(0), row(1)], narration: None }
}

pub fn page(link: Link) -> Page {
    let (sides, form) = Form::linked(link, sides);
    let setup = Memo::new(move |_| Setup {
        workload: LESSON.id.into(),
        settings: link.query().only(|key| KEYS.contains(&key)),
    });
    let (solution, retry) = solved(Priority::Chart, setup, move || {
        let is_quick = sides.read().iter().all(|side| side.dice() <= QUICK_DICE && side.most_totals() <= QUICK_TOTALS);
        is_quick.then(|| DuelSummary::new(&Duel::new(&sides.read())))
    });
    let names = Signal::derive(move || names(&sides.read()));
    let summary = move || solution.read().ready().cloned();

    let verdicts = quantities(move || {
        let quantity = |(verdict, label): (Verdict, Text)| {
            let value =
                summary().map_or(Amount::Pending, |summary| Amount::chance(summary.chances[verdict as usize].clone()));
            Quantity::new(VERDICTS[verdict as usize], label, verdict_tone(verdict), value)
        };
        Verdict::ALL.into_iter().zip(verdict_names(names.get())).map(quantity).collect()
    });
    let failure = solving_failure(move || solution.read().has_failed(), retry);
    let totals = move |id: &'static str, kind: ChanceKind| {
        Tab::new(id, kind.name(), move || {
            chart(move || summary().map_or_else(Chart::waiting, |summary| charts::totals(summary, kind, names.get())))
        })
    };
    // This is the largest page of any lesson, so the code of its last two tabs is fetched only when they open.
    let figures = tab_group(
        link,
        vec![
            totals("exactly", ChanceKind::Exactly),
            totals("at-least", ChanceKind::AtLeast),
            totals("at-most", ChanceKind::AtMost),
            Tab::new("difference", say!(lab::difference), move || {
                let part =
                    part!(dice_lab_difference: fn(Arc<DuelSummary>, [Text; 2]) -> Chart = &(charts::difference as _));
                once_loaded(part, move |describe| {
                    chart(move || summary().map_or_else(Chart::waiting, |summary| describe(summary, names.get())))
                })
            }),
            Tab::new("rows", say!(lab::rows), move || {
                let part = part!(dice_lab_rows: fn(Option<&DuelSummary>, [Text; 2]) -> Table = &(rows::describe as _));
                once_loaded(part, move |describe| table("rows", move || describe(summary().as_deref(), names.get())))
            }),
        ],
    );
    let simulator =
        simulator(link, setup, names, Signal::derive(move || summary().map(|summary| summary.chances.clone())));
    let field = |side: usize| {
        dice_field(
            form,
            KEYS[side],
            TONES[side].paint(LETTERS[side]),
            Signal::derive(move || sides.read()[side].clone()),
        )
    };
    let aside = [
        presets(form, sides),
        field(0),
        field(1),
        failure,
        table("moments-table", move || moments(summary().as_ref(), names.get())),
    ];
    let figure = Lab { answer: verdicts, exact: figures, simulator, title: say!(text::win_rate), beside: None }.view();
    Page::new(say!(lab::body), figure).with_aside(block("stack tight", aside))
}
