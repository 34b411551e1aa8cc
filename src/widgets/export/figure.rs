//! A figure as it is taken away: whole or with its answers blank, and with its names in full.

use super::{Subject, text};
use crate::charts::Chart;
use crate::export::{Sheet, SheetCell, blanked_formula, latex_of, latex_table, plain_text};
use crate::language::{Text, escape, say, with_full_names};
use crate::widgets::table::{Cell, Row, Table};

pub enum Picture {
    Markup(String),
    Chart(Box<Chart>),
}

pub struct Figure {
    pub name: String,
    pub picture: Picture,
    table: Option<Sheet>,
    /// As HTML: a formula, or the words that go with a table or a tree.
    working: String,
    is_blank: bool,
}

/// An answer with more characters than this gets a box with room for working.
const SHORT_ANSWER: usize = 18;

/// In a table that is built up, the answers are what is filled in or worked out. In any other, they are all but the
/// given cells, or, if every cell is given, all of them.
fn blanked(mut table: Table) -> Table {
    let cells = || table.body.iter().flat_map(|row| &row.cells).filter(|cell| !cell.0.is_heading);
    let is_built_up = cells().any(|cell| cell.0.is_staged || cell.0.is_gap);
    let is_all_given = cells().all(|cell| cell.0.is_given || cell.0.text == Text::NONE);
    let is_answer = |cell: &Cell| {
        let text = &cell.0.text;
        let is_worked_out = !cell.0.is_heading && (!is_built_up || text.blanked() != *text);
        *text != Text::NONE
            && (is_all_given || !cell.0.is_given)
            && (cell.0.is_staged || cell.0.is_gap || is_worked_out)
    };
    let is_long = |cell: &Cell| plain_text(&cell.0.text.html()).chars().count() > SHORT_ANSWER;
    let has_room = table.body.iter().all(|row| row.cells.len() <= 2);
    let is_working = has_room && cells().any(|cell| is_answer(cell) && is_long(cell));
    let space = if is_working { Text::NONE.styled("blank-box wide") } else { Text::blank_box() };
    for row in &mut table.body {
        if matches!(row.class, "lit" | "left-out") {
            row.class = "";
        }
        for cell in row.cells.iter_mut().filter(|cell| is_answer(cell)) {
            *cell = Cell::new(space.clone()).spanning(cell.0.span);
        }
    }
    Table { narration: None, ..table }
}

/// The markup that the table widget gives it, less what is only for choosing a cell.
fn table_markup(class: &str, table: &Table) -> String {
    let cell = |cell: &Cell| {
        let outer = if cell.0.is_heading { "th" } else { "td" };
        let inner = if cell.0.explanation.is_some() { "button" } else { "div" };
        let contents = cell.0.text.html();
        format!(
            "<{outer} class=\"{}\" colspan=\"{}\"><{inner}>{contents}</{inner}></{outer}>",
            cell.0.class, cell.0.span
        )
    };
    let row =
        |row: &Row| format!("<tr class=\"{}\">{}</tr>", row.class, row.cells.iter().map(cell).collect::<String>());
    let [head, body] = [&table.head, &table.body].map(|rows| rows.iter().map(row).collect::<String>());
    format!("<div class=\"table {class}\"><table><thead>{head}</thead><tbody>{body}</tbody></table></div>")
}

fn table_sheet(table: &Table) -> Sheet {
    let cell = |cell: &Cell| SheetCell {
        html: cell.0.text.html(),
        span: cell.0.span.max(1) as usize,
        is_heading: cell.0.is_heading,
    };
    let rows = table.head.iter().chain(&table.body).map(|row| row.cells.iter().map(cell).collect());
    Sheet { rows: rows.collect(), head: table.head.len() }
}

/// When it is blank, only the first column is filled in.
fn chart_sheet(chart: &Chart, is_blank: bool) -> Sheet {
    let cell = |text: &str, is_heading: bool| SheetCell { html: escape(text), span: 1, is_heading };
    let mut rows = vec![chart.data.columns.iter().map(|name| cell(name, true)).collect()];
    for row in 0..chart.data.positions.len() {
        let data = (chart.data.row)(row);
        let shown =
            data.iter().enumerate().map(|(column, it)| if is_blank && column > 0 { String::new() } else { it.shown() });
        rows.push(shown.map(|text| cell(&text, false)).collect());
    }
    Sheet { rows, head: 1 }
}

impl Figure {
    pub fn of(subject: &Subject, is_blank: bool) -> Self {
        with_full_names(|| Self::described(subject, is_blank))
    }

    fn described(subject: &Subject, is_blank: bool) -> Self {
        let of_picture = |name: Text, picture: Picture| Self {
            name: plain_text(&name.html()),
            picture,
            table: None,
            working: String::new(),
            is_blank,
        };
        match subject {
            Subject::Table { class, describe } => {
                let table = if is_blank { blanked(describe()) } else { describe() };
                let working = table.narration.as_ref().map(Text::html).unwrap_or_default();
                let picture = Picture::Markup(table_markup(class, &table));
                // Several tables on a page may share a name.
                let mut headings = table.head.iter().flat_map(|row| &row.cells).map(|cell| cell.0.text.clone());
                let name =
                    table.name.clone().then(" ").then(headings.find(|text| *text != Text::NONE).unwrap_or(Text::NONE));
                Self { table: Some(table_sheet(&table)), working, ..of_picture(name, picture) }
            }
            Subject::Chart(describe) => {
                let chart = if is_blank { describe().blanked() } else { describe() };
                let name = Text::join([chart.y.title.as_str().into(), chart.x.title.as_str().into()], " ");
                of_picture(name, Picture::Chart(Box::new(chart)))
            }
            Subject::Drawing(describe) => {
                let drawing = describe();
                let picture = if is_blank { drawing.picture.blanked() } else { drawing.picture };
                let working = if is_blank { String::new() } else { drawing.working.html() };
                Self { working, ..of_picture(drawing.name, Picture::Markup(picture.styled("text").html())) }
            }
            Subject::Formula(mathml) => {
                // A browser writes its spaces by a name that XML does not have.
                let mathml = mathml.replace("&nbsp;", "\u{a0}");
                let mathml = if is_blank { blanked_formula(&mathml) } else { mathml };
                Self { working: mathml.clone(), ..of_picture(say!(text::formula), Picture::Markup(mathml)) }
            }
        }
    }

    pub fn has_table(&self) -> bool {
        self.table.is_some() || matches!(&self.picture, Picture::Chart(chart) if chart.data.positions.len() > 0)
    }

    pub fn has_latex(&self) -> bool {
        self.has_table() || !self.working.is_empty()
    }

    /// A chart's rows are worked out only now, since there can be thousands.
    pub fn sheet(&self) -> Sheet {
        match &self.picture {
            Picture::Chart(chart) => chart_sheet(chart, self.is_blank),
            Picture::Markup(_) => self.table.clone().unwrap_or_default(),
        }
    }

    pub fn csv(&self) -> String {
        let ends = [say!(text::low_end).plain(), say!(text::high_end).plain()];
        match &self.picture {
            Picture::Chart(chart) if !self.is_blank => chart.data.csv(&ends),
            _ => self.sheet().csv(&ends),
        }
    }

    pub fn latex(&self) -> String {
        let table = self.has_table().then(|| latex_table(&self.sheet()));
        let working = Some(latex_of(&self.working)).filter(|working| !working.is_empty());
        table.into_iter().chain(working).collect::<Vec<_>>().join("\n\n")
    }
}
