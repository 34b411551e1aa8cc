//! Rows of cells, from delimited text or a workbook, each cell with the kind of value that it holds.

use super::{Counts, ExportKey, score};
use crate::input::{Found, InputError, count, find_codes, fold};

/// A class of this many, each with a column of their own, still fits.
const MOST_COLUMNS: usize = 250;
/// Counting the empty ones. It bounds the work of every pass over a sheet.
const MOST_CELLS: usize = 600_000;
/// The separator is chosen by this many rows.
const OPENING_ROWS: usize = 40;
/// No count or score is written at greater length.
const LONGEST_NUMBER: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TooLarge;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Empty,
    Count(u64),
    /// Such as `7/20` or `20回中7回`.
    Score(Counts),
    /// A decimal, a percentage, a date or a time.
    OtherNumber,
    /// A result code, sound or not, or an export's key.
    Code,
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1, as an editor or a spreadsheet counts.
    pub number: u64,
    pub cells: Vec<Cell>,
}

/// It has no empty rows, and all its rows are of one length.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub rows: Vec<Row>,
}

/// A count, as a cell holds it.
pub fn whole_number(text: &str, range: std::ops::RangeInclusive<u64>) -> Result<u64, InputError> {
    // A thousand in much of Europe, and 1 elsewhere.
    if fold(text)?.split_once('.').is_some_and(|(_, rest)| rest == "000") {
        return Err(InputError::AmbiguousPoint);
    }
    count(text.strip_suffix(['敗', '分']).unwrap_or(text), range)
}

fn holds_code(text: &str) -> bool {
    let is_code = |found: Found| match found {
        Found::Code(_) => true,
        Found::Mistyped(code) | Found::Newer(code) => code.starts_with('K'),
    };
    ExportKey::parse(text).is_some() || find_codes(text).into_iter().any(|(found, _)| is_code(found))
}

fn kind_of(text: &str) -> Kind {
    if let Ok(count) = text.parse() {
        return Kind::Count(count);
    }
    let folded = match fold(text) {
        Ok(folded) => folded,
        Err(InputError::Empty) => return Kind::Empty,
        Err(_) => return Kind::Words,
    };
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    if !folded.contains(is_digit) {
        return Kind::Words;
    }
    // A huge power of ten is slow to work out, and is no count.
    let has_exponent = folded.contains('e') && folded.ends_with(is_digit);
    let is_short = folded.len() <= LONGEST_NUMBER;
    if let Some(score) = score::parse(&folded) {
        Kind::Score(score)
    } else if let Some(Ok(count)) = (is_short && !has_exponent).then(|| whole_number(text, 0..=u64::MAX)) {
        Kind::Count(count)
    } else if holds_code(text) {
        Kind::Code
    } else if !folded.contains(char::is_alphabetic) || folded.starts_with(is_digit) && folded.contains(':') {
        Kind::OtherNumber
    } else {
        Kind::Words
    }
}

impl Cell {
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        // Quotes after a space, or beside a stray one, reach us still on the cell.
        let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
        Self { text: text.to_owned(), kind: kind_of(text) }
    }

    pub fn is_empty(&self) -> bool {
        self.kind == Kind::Empty
    }

    /// Whether it holds a number of any kind, or a code.
    pub fn is_value(&self) -> bool {
        !matches!(self.kind, Kind::Empty | Kind::Words)
    }

    pub fn count(&self) -> Option<u64> {
        if let Kind::Count(count) = self.kind { Some(count) } else { None }
    }
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Its cells as one line.
    pub fn text(&self) -> String {
        self.filled().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

fn records(text: &str, separator: u8, quoting: bool) -> impl Iterator<Item = (u64, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().filter_map(move |record| {
        // The reader's position is before any blank lines that it passed over.
        let start = record.position()?;
        let blank_lines = text.as_bytes()[start.byte() as usize..].iter().take_while(|byte| **byte == b'\n').count();
        Some((start.line() + blank_lines as u64, record.iter().map(String::from).collect()))
    })
}

/// The separator that splits the most rows, and of those the one that gives the most counts.
fn separator(text: &str) -> u8 {
    let score = |separator: &u8| {
        let split: Vec<_> = records(text, *separator, true).take(OPENING_ROWS).filter(|row| row.1.len() > 1).collect();
        let counts = split.iter().flat_map(|row| &row.1).filter(|cell| Cell::new(cell).count().is_some()).count();
        // A title has commas more often than tabs or semicolons, and so have decimals and thousands.
        (split.len() * if *separator == b',' { 1 } else { 2 }, counts)
    };
    // Of equal scores the last wins.
    [b',', b';', b'\t'].into_iter().max_by_key(score).unwrap_or(b',')
}

/// Typed text may have only spaces between its cells, or a Japanese keyboard's commas.
fn with_plain_separators(text: String) -> String {
    if text.contains([',', ';', '\t']) {
        text
    } else if text.contains(['，', '、']) {
        text.replace(['，', '、'], ",")
    } else if text.lines().any(|line| line.split_whitespace().filter(|word| Cell::new(word).is_value()).count() > 1) {
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join("\t") + "\n").collect()
    } else {
        text
    }
}

impl Grid {
    /// From rows with their numbers.
    pub fn new(numbered: impl Iterator<Item = (u64, Vec<String>)>) -> Result<Self, TooLarge> {
        let mut rows = Vec::new();
        let mut width = 0;
        for (number, texts) in numbered {
            let Some(last) = texts.iter().rposition(|text| !text.trim().is_empty()) else { continue };
            width = width.max(last + 1);
            if width > MOST_COLUMNS || width * (rows.len() + 1) > MOST_CELLS {
                return Err(TooLarge);
            }
            let row = Row { number, cells: texts[..=last].iter().map(|text| Cell::new(text)).collect() };
            if row.filled().next().is_some() {
                rows.push(row);
            }
        }
        for row in &mut rows {
            row.cells.resize(width, Cell::new(""));
        }
        Ok(Self { rows })
    }

    pub fn parse(text: &str) -> Result<Self, TooLarge> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let text = with_plain_separators(text);
        // One stray quote would otherwise swallow all the rows after it.
        Self::new(records(&text, separator(&text), text.matches('"').count().is_multiple_of(2)))
    }

    /// With its columns as rows. Titles are left out, since they would become columns.
    pub fn turned(&self) -> Result<Self, TooLarge> {
        let rows: Vec<&Row> = self.rows.iter().filter(|row| row.filled().count() > 1).collect();
        let width = rows.first().map_or(0, |row| row.cells.len());
        let column = |place: usize| rows.iter().map(|row| row.cells[place].text.clone()).collect();
        Self::new((0..width).map(|place| (place as u64 + 1, column(place))))
    }

    /// Several sheets as one, each under its name as a heading.
    pub fn stacked(sheets: &[(String, Self)]) -> Result<Self, TooLarge> {
        Self::new(sheets.iter().flat_map(|(name, grid)| {
            let texts = |row: &Row| (row.number, row.cells.iter().map(|cell| cell.text.clone()).collect());
            std::iter::once((0, vec![name.clone()])).chain(grid.rows.iter().map(texts))
        }))
    }
}
