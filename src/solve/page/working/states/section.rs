//! One idea of the working, and how much of it a stage shows.

use super::drawing::{Drawing, Focus};
use crate::charts::Chart;
use crate::language::{Text, labels};
use crate::widgets::{self, Cell, Row, Table, block, chart, status, table};
use leptos::prelude::*;
use std::sync::Arc;

/// While a section is built up, older lines make way so that the newest is in view.
const MOST_ROWS: usize = 6;

#[derive(Clone)]
pub struct Line {
    reason: Text,
    rows: Vec<Text>,
    focus: Focus,
}

impl Line {
    pub fn new(reason: Text, rows: impl IntoIterator<Item = Text>) -> Self {
        Self { reason, rows: rows.into_iter().collect(), focus: Focus::default() }
    }

    pub fn about(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }
}

pub struct Section {
    pub title: Text,
    pub opening: Text,
    pub lines: Vec<Line>,
    /// Whether each line takes a stage.
    pub is_stepped: bool,
    pub drawing: Option<Arc<Drawing>>,
    pub table: Option<Table>,
    pub chart: Option<Arc<dyn Fn() -> Chart + Send + Sync>>,
}

impl Section {
    pub fn new(title: Text, opening: Text, lines: Vec<Line>) -> Self {
        Self { title, opening, is_stepped: !lines.is_empty(), lines, drawing: None, table: None, chart: None }
    }

    pub fn all_at_once(self) -> Self {
        Self { is_stepped: false, ..self }
    }

    pub fn beside(self, drawing: &Arc<Drawing>) -> Self {
        Self { drawing: Some(Arc::clone(drawing)), ..self }
    }

    pub fn stages(&self) -> usize {
        if self.is_stepped { self.lines.len() } else { 1 }
    }

    /// Up to the `newest` line, or else all of them.
    fn lines(&self, newest: Option<usize>) -> Table {
        let end = newest.map_or(self.lines.len(), |newest| newest + 1);
        let rows_from = |first: usize| self.lines[first..end].iter().map(|line| line.rows.len().max(1)).sum::<usize>();
        // The line before the newest stays, since it is usually the one that is built on.
        let first = (0..end).find(|first| newest.is_none() || first + 2 >= end || rows_from(*first) <= MOST_ROWS);
        let row = |place: usize| {
            let Line { reason, rows, .. } = &self.lines[place];
            let reason = Cell::heading(reason.clone());
            let worked = Cell::new(Text::joined(rows.iter().map(|row| row.clone().styled("worked-row"))));
            let row = if rows.is_empty() { Row::new([reason.spanning(2)]) } else { Row::new([reason, worked]) };
            row.class(if newest == Some(place) { "lit" } else { "" })
        };
        Table {
            name: self.title.clone(),
            head: Vec::new(),
            body: (first.unwrap_or(0)..end).map(row).collect(),
            narration: None,
        }
    }

    /// `stage` counts within the section. With none, it is shown whole, as one of many.
    pub fn view(self: &Arc<Self>, stage: Option<Signal<usize>>) -> AnyView {
        let stage = stage.filter(|_| self.is_stepped);
        let newest = move || stage.map(|stage| stage.get());
        // Among many, a diagram is drawn only where it is new.
        let drawing = self.drawing.clone().filter(|_| stage.is_some() || self.lines.is_empty()).map(|drawing| {
            let section = Arc::clone(self);
            let focus =
                move || newest().and_then(|newest| Some(section.lines.get(newest)?.focus.clone())).unwrap_or_default();
            block("chain-picture", [widgets::drawing(labels::DIAGRAM, move || drawing.draw(&focus()))])
        });
        let section = Arc::clone(self);
        let lines = (!self.lines.is_empty()).then(|| {
            table("formula-lines", move || section.lines(newest().map(|newest| newest.min(section.lines.len() - 1))))
        });
        let own_table = self.table.clone().map(|own| table("chain-table", move || own.clone()));
        let own_chart = self.chart.clone().map(|describe| chart(move || describe()));
        let opening = self.title.clone().styled("section-title").then(" ").then(self.opening.clone()).given();
        let parts = [drawing.into_any(), own_chart.into_any(), own_table.into_any(), lines.into_any()];
        block("chain-section", [status("section-opening", move || opening.clone()), block("section-parts", parts)])
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn transcript(&self) -> Vec<String> {
        let mut words = vec![self.title.plain(), self.opening.plain()];
        words.extend(self.drawing.iter().filter(|_| self.lines.is_empty()).map(|drawing| drawing.names.key.plain()));
        words.extend(self.table.iter().flat_map(Table::plain_lines));
        let line = |line: &Line| format!("{} | {}", line.reason.plain(), Text::join(line.rows.clone(), "; ").plain());
        words.extend(self.lines.iter().map(line));
        words.extend(self.chart.iter().map(|describe| describe().summary));
        words.into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
    }
}
