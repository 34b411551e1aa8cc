//! Finds the tables in a grid: their headers, their rows, and the headings that rows stand under.

use super::grid::{Cell, Grid, Kind, Row, TooLarge};
use super::header::{Cues, Header, Topic};
use super::phrase::Phrase;
use super::words::{Vocabulary, yes_or_no};

/// Each has menus of its own in the preview.
const MOST_TABLES: usize = 12;
/// A table on its side has a row for each thing that is counted, and so few.
const MOST_ON_ITS_SIDE: usize = 20;
/// Further down, a row with a number in it is taken for data at once.
const MOST_LOOKED_AT: usize = 2000;

/// All the rows that have the same header, wherever in the sheet they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub headers: Vec<Header>,
    /// Each with the place of its heading.
    pub rows: Vec<(Row, Option<usize>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub tables: Vec<Table>,
    pub headings: Vec<Heading>,
}

/// The titles over some rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub text: String,
    /// The choice that it speaks of.
    pub arm: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Data,
    /// Words in one cell.
    Lone,
    /// Words in several cells, which do not name columns.
    Wordy,
    Header,
}

struct Finder<'a> {
    vocabulary: &'a Vocabulary,
    sheet: Sheet,
    /// The places of the table and the heading that the next row belongs to.
    table: Option<usize>,
    heading: Option<usize>,
}

fn is_result(cell: &Cell, vocabulary: &Vocabulary) -> bool {
    let phrase = Phrase::new(&cell.text);
    let is_question = phrase.plain.ends_with(['?', 'か']);
    !is_question && (yes_or_no(&phrase).is_some() || vocabulary.result(&phrase).is_some())
}

/// Whether the row is `Name, 1, 2, 3…` over the results of single games.
fn numbers_games(row: &Row, next: Option<&Row>, vocabulary: &Vocabulary) -> bool {
    let numbered: Vec<usize> = (0..row.cells.len()).filter(|place| row.cells[*place].is_value()).collect();
    let counts_up = numbered.iter().zip(1..).all(|(place, number)| row.cells[*place].count() == Some(number));
    let is_over_results = |next: &Row| numbered.iter().all(|place| is_result(&next.cells[*place], vocabulary));
    numbered.len() >= 3 && counts_up && next.is_some_and(is_over_results)
}

/// Until a sheet `has_begun` its data, less is asked of a header.
fn shape(row: &Row, next: Option<&Row>, has_begun: bool, vocabulary: &Vocabulary) -> Shape {
    let words = || row.cells.iter().enumerate().filter(|(_, cell)| cell.kind == Kind::Words);
    let cues: Vec<(usize, Cues)> =
        words().map(|(place, cell)| (place, Cues::of_cell(&cell.text, vocabulary))).collect();
    let is_over_value = |place: usize| next.is_some_and(|next| next.cells[place].is_value());
    if row.filled().any(Cell::is_value) {
        // A total may stand beside the header.
        let names = |topic: Topic| cues.iter().any(|(place, cues)| cues.exact == Some(topic) && is_over_value(*place));
        let is_header = names(Topic::Trials) && names(Topic::Successes) || numbers_games(row, next, vocabulary);
        return if is_header { Shape::Header } else { Shape::Data };
    }
    // `Win` is a header over a number or a tick, and otherwise a game's result.
    let is_mark = |cell: &Cell| yes_or_no(&Phrase::new(&cell.text)).is_some();
    let heads_marks = |place: usize| {
        !has_begun && !is_mark(&row.cells[place]) && next.is_some_and(|next| is_mark(&next.cells[place]))
    };
    let is_played =
        |place: usize| is_result(&row.cells[place], vocabulary) && !is_over_value(place) && !heads_marks(place);
    let names_column = |(place, cues): &(usize, Cues)| {
        let is_telling = cues.exact.is_some_and(|topic| !matches!(topic, Topic::Aside | Topic::Remark));
        let heads_counts = is_over_value(*place) && (cues.speaks_of_counts() || cues.arm.is_some());
        // `Game` stands over something else, and `Game 1` over `Game 2`.
        let is_unlike_next = |next: &Row| Cues::of_cell(&next.cells[*place].text, vocabulary).topics != cues.topics;
        let opens_column =
            !has_begun && (is_over_value(*place) || !cues.topics.is_empty() && next.is_some_and(is_unlike_next));
        !is_played(*place) && (is_telling || heads_counts || opens_column)
    };
    // A lone word over a wider row is a title, even if it speaks of winning.
    let may_be_one_game = |cell: &Cell| {
        let is_over_table = !has_begun && next.is_some_and(|next| next.filled().count() > 1);
        let most_words = if row.cells.len() == 1 { 2 } else { 1 };
        cell.text.split_whitespace().count() <= most_words && !is_over_table
    };
    if cues.iter().any(names_column) && (cues.len() > 1 || row.cells.len() == 1) {
        Shape::Header
    } else if words().any(|(place, cell)| is_played(place) && (cues.len() > 1 || may_be_one_game(cell))) {
        Shape::Data
    } else if cues.len() == 1 {
        Shape::Lone
    } else {
        Shape::Wordy
    }
}

fn holds_a_tally(row: &Row) -> bool {
    row.filled().filter_map(Cell::count).count() > 1
}

/// Whether it is like `Start, 5, Goal, 10`.
fn lists_settings(row: &Row) -> bool {
    row.filled().enumerate().all(|(place, cell)| (cell.kind == Kind::Words) == (place % 2 == 0))
}

/// Each cell of `upper` stands over the columns up to the next, or up to a gap.
fn headers_of(upper: Option<&Row>, lower: &Row) -> Vec<Header> {
    let mut spanning = "";
    let header = |(place, cell): (usize, &Cell)| {
        match upper.map(|upper| &upper.cells[place]) {
            Some(above) if !above.is_empty() => spanning = &above.text,
            _ if cell.is_empty() => spanning = "",
            _ => {}
        }
        Header { upper: spanning.to_owned(), lower: cell.text.clone() }
    };
    lower.cells.iter().enumerate().map(header).collect()
}

/// Whether `upper` is the first of two rows of headers, and not a title.
fn is_upper_header(upper: &Row, lower: &Row, vocabulary: &Vocabulary) -> bool {
    let names: Vec<&str> = lower.filled().map(|cell| cell.text.as_str()).collect();
    let has_repeats = names.iter().enumerate().any(|(place, name)| names[..place].contains(name));
    let speaks_of_columns = |cell: &Cell| {
        let cues = Cues::of_cell(&cell.text, vocabulary);
        cues.arm.is_some() || cues.exact.is_some_and(|topic| matches!(topic, Topic::Trials | Topic::Successes))
    };
    let is_beside_first_column =
        upper.cells.iter().position(|cell| !cell.is_empty()) > lower.cells.iter().position(|cell| !cell.is_empty());
    let is_spread = upper.filled().count() > 1 || is_beside_first_column;
    is_spread && (has_repeats || upper.filled().any(speaks_of_columns))
}

/// A header has at most one row like it above. With more, it is one of a table's rows of words, which must not be
/// lost as titles, and the header is the first of them.
fn top_of_table(rows: &[(&Row, Shape)], header: usize) -> usize {
    let width = rows[header].0.filled().count();
    let alike = rows[..header].iter().rev().take_while(|(row, _)| row.filled().count() == width).count();
    if alike > 1 && width > 1 { header - alike } else { header }
}

impl Finder<'_> {
    fn add_heading(&mut self, titles: &[&Row]) {
        if titles.is_empty() {
            return;
        }
        let lines: Vec<String> = titles.iter().map(|row| row.text()).collect();
        let arm = lines.iter().rev().find_map(|line| self.vocabulary.choice(&Phrase::new(line)));
        self.heading = Some(self.sheet.headings.len());
        self.sheet.headings.push(Heading { text: lines.join(" / "), arm });
    }

    fn open_table(&mut self, headers: Vec<Header>) -> Result<usize, TooLarge> {
        let tables = &mut self.sheet.tables;
        let place = tables.iter().position(|table| table.headers == headers).unwrap_or(tables.len());
        if place == MOST_TABLES {
            return Err(TooLarge);
        }
        if place == tables.len() {
            tables.push(Table { headers, rows: Vec::new() });
        }
        self.table = Some(place);
        Ok(place)
    }

    fn add_data(&mut self, row: &Row) -> Result<(), TooLarge> {
        let table = match self.table {
            Some(table) => table,
            None => self.open_table(vec![Header::default(); row.cells.len()])?,
        };
        self.sheet.tables[table].rows.push((row.clone(), self.heading));
        Ok(())
    }

    /// Within a table, a lone cell is a heading if choices are given that way. Otherwise it is a name with no counts.
    fn is_heading_within(&self, row: &Row) -> bool {
        let is_under_choice = self.heading.is_some_and(|place| self.sheet.headings[place].arm.is_some());
        is_under_choice || self.vocabulary.choice(&Phrase::new(&row.text())).is_some()
    }

    /// Takes the rows that stand between two rows of data.
    fn add_between(&mut self, rows: &[(&Row, Shape)]) -> Result<(), TooLarge> {
        let last_of = |wanted: Shape| rows.iter().rposition(|(_, shape)| *shape == wanted);
        // Before any table, words over the data are a header even if none of them is known.
        let unknown_header = last_of(Shape::Wordy).filter(|_| self.table.is_none());
        let after = match last_of(Shape::Header).or(unknown_header).map(|place| top_of_table(rows, place)) {
            Some(place) => {
                let lower = rows[place].0;
                let above = place.checked_sub(1).map(|above| rows[above].0);
                let upper = above.filter(|upper| is_upper_header(upper, lower, self.vocabulary));
                let titles: Vec<&Row> = rows[..place - usize::from(upper.is_some())].iter().map(|row| row.0).collect();
                // A heading's choice does not carry over to another table.
                self.heading = None;
                self.add_heading(&titles);
                self.open_table(headers_of(upper, lower))?;
                &rows[place + 1..]
            }
            None => rows,
        };
        for (row, shape) in after {
            if self.table.is_none() || *shape == Shape::Lone && self.is_heading_within(row) {
                self.add_heading(&[row]);
            } else {
                self.add_data(row)?;
            }
        }
        Ok(())
    }
}

impl Table {
    pub fn has_header(&self) -> bool {
        self.headers.iter().any(|header| *header != Header::default())
    }

    fn without_empty_columns(mut self) -> Self {
        let is_used: Vec<bool> = (0..self.headers.len())
            .map(|place| self.rows.iter().any(|(row, _)| !row.cells[place].is_empty()))
            .collect();
        let has_header: Vec<bool> = self.headers.iter().map(|header| !header.lower.is_empty()).collect();
        let kept = || is_used.iter().zip(&has_header).map(|(is_used, has_header)| *is_used || *has_header);
        let mut is_kept = kept();
        self.headers.retain(|_| is_kept.next() == Some(true));
        for (row, _) in &mut self.rows {
            let mut is_kept = kept();
            row.cells.retain(|_| is_kept.next() == Some(true));
        }
        self
    }
}

impl Sheet {
    pub fn find(grid: &Grid, vocabulary: &Vocabulary) -> Result<Self, TooLarge> {
        let rows = &grid.rows;
        let mut shapes = Vec::new();
        let mut first_header: Option<&Row> = None;
        let mut has_begun = false;
        for (place, row) in rows.iter().enumerate() {
            // A first row of words, such as an absent student's, is not a second header.
            let is_under_header = shapes.last() == Some(&Shape::Header)
                && rows[place - 1].filled().count() >= row.filled().count().max(3);
            let shape = match first_header {
                _ if place > MOST_LOOKED_AT && row.filled().any(Cell::is_value) => Shape::Data,
                Some(header) if header.cells == row.cells => Shape::Header,
                _ => shape(row, rows.get(place + 1), has_begun || is_under_header, vocabulary),
            };
            if shape == Shape::Header && !has_begun {
                first_header = Some(row);
            }
            // A title may hold one number, such as the class's.
            has_begun |= shape == Shape::Data
                && (first_header.is_some() || holds_a_tally(row) || !row.filled().any(Cell::is_value));
            shapes.push(shape);
        }
        // Over the first header, a row such as `Date, 5/12` is a title.
        let opening = shapes.iter().position(|shape| *shape == Shape::Header).unwrap_or(0);
        let is_title = |(row, shape): (&Row, &Shape)| {
            // `2026, 5, 12, period, 3` has more cells than a tally with no header could.
            *shape != Shape::Data
                || row.filled().any(|cell| cell.kind != Kind::Code && cell.is_value()) && !holds_a_tally(row)
                || row.filled().count() > 4
                || lists_settings(row)
        };
        // A single row of results over the header, such as `Won, Lost`, is the header's upper half.
        let is_upper_half = opening > 0
            && !rows[opening - 1].filled().any(Cell::is_value)
            && is_upper_header(&rows[opening - 1], &rows[opening], vocabulary);
        if rows[..opening - usize::from(is_upper_half)].iter().zip(&shapes).all(is_title) {
            shapes[..opening].fill(Shape::Wordy);
        }
        let mut finder = Finder { vocabulary, sheet: Self::default(), table: None, heading: None };
        let mut between = Vec::new();
        for (row, shape) in rows.iter().zip(shapes) {
            if shape == Shape::Data {
                finder.add_between(&std::mem::take(&mut between))?;
                finder.add_data(row)?;
            } else {
                between.push((row, shape));
            }
        }
        finder.add_between(&between)?;
        let Self { tables, headings } = finder.sheet;
        let tables = tables.into_iter().filter(|table| !table.rows.is_empty()).map(Table::without_empty_columns);
        Ok(Self { tables: tables.collect(), headings })
    }

    /// Whether the grid's first column names what is counted, so that each group has a column.
    pub fn lies_on_its_side(grid: &Grid, vocabulary: &Vocabulary) -> bool {
        let rows: Vec<&Row> = grid.rows.iter().filter(|row| row.filled().count() > 1).collect();
        let cues = |cell: &Cell| Cues::of_cell(&cell.text, vocabulary);
        let is_counts_label = |row: &&Row| {
            let mut cells = row.filled();
            let label = cells.next().filter(|cell| cell.kind == Kind::Words).map(cues).unwrap_or_default();
            if label.exact == Some(Topic::Result) {
                cells.all(|cell| is_result(cell, vocabulary))
            } else {
                label.speaks_of_counts() && cells.all(Cell::is_value)
            }
        };
        let is_header = |(place, row): (usize, &&Row)| {
            let is_over_value = |column: usize| rows.get(place + 1).is_some_and(|next| next.cells[column].is_value());
            let words = row.cells.iter().enumerate().skip(1).filter(|(_, cell)| cell.kind == Kind::Words);
            words.into_iter().any(|(column, cell)| is_over_value(column) && cues(cell).speaks_of_counts())
        };
        let labels: Vec<&Row> = rows.iter().copied().take(MOST_ON_ITS_SIDE).filter(is_counts_label).collect();
        let is_named = |row: &&Row| row.filled().next().is_some_and(|cell| cues(cell).exact.is_some());
        rows.len() <= MOST_ON_ITS_SIDE
            && !rows.iter().enumerate().any(is_header)
            && (labels.len() > 1 || labels.iter().any(is_named))
    }
}
