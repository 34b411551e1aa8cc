//! What unfolds under a chart: its summary and its numbers.

use crate::browser::lifetime::while_shown;
use crate::charts::Chart;
use crate::language::{Text, labels, say};
use crate::part::{Part, part};
use crate::widgets::{Cell, Row, Table, block, live_block, once_loaded, plain_table};
use leptos::prelude::*;

/// A longer table is thinned evenly.
const MOST_ROWS: usize = 120;

fn describe(chart: &Chart) -> Table {
    let data = &chart.data;
    let all = chart.data.positions.len();
    let shown = all.min(MOST_ROWS);
    let row = |index: usize| (data.row)(index * (all - 1) / (shown - 1).max(1));
    Table {
        name: labels::DATA.into(),
        head: vec![Row::new(data.columns.iter().map(|name| Cell::heading(name.as_str())))],
        body: (0..shown).map(|index| Row::new(row(index).iter().map(|datum| Cell::new(datum.shown())))).collect(),
        narration: (shown < all).then(|| say!(labels::rows_shown, shown = shown as u64, all = all as u64)),
    }
}

fn contents(chart: Memo<Chart>) -> AnyView {
    let summary = Text::live(move || chart.read().summary.as_str().into());
    block("stack", [summary, plain_table("data", move || describe(&chart.read()))])
}

const CONTENTS: Part<fn(Memo<Chart>) -> AnyView> = part!(chart_data: fn(Memo<Chart>) -> AnyView = &(contents as _));

pub(super) fn data_panel(chart: Memo<Chart>) -> AnyView {
    let open = RwSignal::new(false);
    let contents = move |open: bool| open.then(|| once_loaded(CONTENTS, move |contents| contents(chart))).into_any();
    let toggled = move |event: web_sys::Event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="chart-data" on:toggle=while_shown(toggled)>
            <summary>{labels::DATA.view()}</summary>
            {live_block(move || open.get(), contents)}
        </details>
    }
    .into_any()
}
