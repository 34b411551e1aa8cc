//! What a table holds.

use crate::language::{Text, labels};
use crate::probability::fraction::Fraction;

/// A row of the body, and a cell's place in it.
pub type CellPosition = (usize, usize);

/// Boxed, because lessons move these through many iterators, and anything wider swells the download.
#[derive(Clone, PartialEq)]
pub struct Cell(pub(in crate::widgets) Box<Contents>);

#[derive(Clone, PartialEq)]
pub(in crate::widgets) struct Contents {
    pub(in crate::widgets) text: Text,
    pub(in crate::widgets) class: String,
    pub(in crate::widgets) is_heading: bool,
    pub(in crate::widgets) is_gap: bool,
    /// It is filled in as the table is built up.
    pub(in crate::widgets) is_staged: bool,
    pub(in crate::widgets) is_given: bool,
    pub(in crate::widgets) span: u32,
    pub(in crate::widgets) explanation: Option<Text>,
    pub(in crate::widgets) sources: Vec<CellPosition>,
    pub(in crate::widgets) quantity: Option<(String, Option<String>)>,
}

impl Cell {
    pub fn new(text: impl Into<Text>) -> Self {
        Self::of(text.into(), false)
    }

    pub fn heading(text: impl Into<Text>) -> Self {
        Self::of(text.into(), true)
    }

    /// Part of the question, and so never covered.
    pub fn given(text: impl Into<Text>) -> Self {
        let mut cell = Self::new(text.into().given());
        cell.0.is_given = true;
        cell
    }

    pub fn blank() -> Self {
        Self::new(Text::NONE)
    }

    #[inline(never)]
    fn of(text: Text, is_heading: bool) -> Self {
        Self(Box::new(Contents {
            text,
            class: String::new(),
            is_heading,
            is_gap: false,
            is_staged: false,
            is_given: false,
            span: 1,
            explanation: None,
            sources: Vec::new(),
            quantity: None,
        }))
    }

    pub fn spanning(mut self, span: u32) -> Self {
        self.0.span = span;
        self
    }

    pub fn class(mut self, class: &str) -> Self {
        self.0.class = format!("{} {class}", self.0.class);
        self
    }

    pub fn class_if(self, applies: bool, class: &str) -> Self {
        if applies { self.class(class) } else { self }
    }

    /// Choosing the cell shows `explanation` and lights `sources`.
    pub fn explained(mut self, explanation: Text, sources: impl IntoIterator<Item = CellPosition>) -> Self {
        self.0.explanation = Some(explanation);
        self.0.sources = gather(sources);
        self
    }

    /// Gives the cell a `data-q` and, if the value is defined, a `data-exact`.
    pub fn named(mut self, name: impl Into<String>, value: Option<&Fraction>) -> Self {
        self.0.quantity = Some((name.into(), value.map(Fraction::to_string)));
        self
    }

    /// Leaves a gap until the table has been built up to `stage`, and stands out at that stage.
    pub fn shown_from(mut self, stage: u32, now: u32) -> Self {
        if now >= stage {
            self.0.is_staged = true;
            return self.class_if(now == stage, "fresh");
        }
        let gap = Text::from(labels::NOT_YET).styled("unseen").styled("gap");
        let mut gap = Self::new(gap).class(&self.0.class).spanning(self.0.span);
        gap.0.is_gap = true;
        gap
    }
}

/// `collect` compiles far more code than this for each chain of iterators.
fn gather<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for item in items {
        all.push(item);
    }
    all
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub(in crate::widgets) cells: Vec<Cell>,
    pub(in crate::widgets) class: &'static str,
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: gather(cells), class: "" }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

#[derive(Clone, PartialEq)]
pub struct Table {
    /// For screen readers.
    pub name: Text,
    pub head: Vec<Row>,
    pub body: Vec<Row>,
    /// Shown under the table while no cell is chosen.
    pub narration: Option<Text>,
}

impl Table {
    #[cfg(test)]
    pub fn plain_rows(&self) -> Vec<String> {
        let plain = |row: &Row| row.cells.iter().map(|cell| cell.0.text.plain()).collect::<Vec<_>>().join(" | ");
        self.body.iter().map(plain).collect()
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn plain_narration(&self) -> Vec<String> {
        self.narration.iter().map(Text::plain).collect()
    }

    /// Its head, its body and its narration.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn plain_lines(&self) -> Vec<String> {
        let whole = Self { body: [self.head.clone(), self.body.clone()].concat(), ..self.clone() };
        [whole.plain_rows(), self.plain_narration()].concat()
    }

    /// With its answers covered. A table that is still to be built up keeps the cells and the words that it starts with.
    pub(in crate::widgets) fn covered(mut self) -> Self {
        let has_gaps = self.body.iter().flat_map(|row| &row.cells).any(|cell| cell.0.is_gap);
        for cell in self.head.iter_mut().chain(&mut self.body).flat_map(|row| &mut row.cells) {
            let Contents { text, is_heading, span, .. } = &*cell.0;
            let covered = match (is_heading, has_gaps) {
                (true, _) => Cell::heading(text.clone().given()).class(&cell.0.class),
                _ if has_gaps || cell.0.is_given || *text == Text::NONE => Cell::new(text.clone()).class(&cell.0.class),
                _ => Cell::new(Text::cover()),
            };
            *cell = covered.spanning(*span);
        }
        Self { narration: self.narration.map(|text| if has_gaps { text.given() } else { text.answer() }), ..self }
    }

    pub(in crate::widgets) fn cell(&self, (row, column): CellPosition) -> Option<&Cell> {
        self.body.get(row)?.cells.get(column)
    }

    pub(in crate::widgets) fn explained_cells(&self) -> impl Iterator<Item = CellPosition> {
        let rows = self.body.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells
                .cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| cell.0.explanation.is_some())
                .map(move |(column, _)| (row, column))
        })
    }

    /// The nearest explained cell in the direction of an arrow key.
    pub(in crate::widgets) fn neighbour(&self, (row, column): CellPosition, key: &str) -> Option<CellPosition> {
        let ahead = |&(other_row, other_column): &CellPosition| match key {
            "ArrowLeft" => other_row == row && other_column < column,
            "ArrowRight" => other_row == row && other_column > column,
            "ArrowUp" => other_row < row,
            _ => other_row > row,
        };
        self.explained_cells().filter(ahead).min_by_key(|other| (other.0.abs_diff(row), other.1.abs_diff(column)))
    }
}
