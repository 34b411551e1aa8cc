//! A table as cells to paste, and as a CSV file.

use super::{plain_text, symbols};
use crate::csv_file::{self, never_a_date};
use crate::language::escape;
use crate::probability::fraction::to_f64;

/// What says that a pasted cell is text: to Excel, and to LibreOffice.
const AS_TEXT: &str = r#" style="mso-number-format:'\@'" sdnum="1033;0;@""#;

#[derive(Clone, Debug, PartialEq)]
pub struct SheetCell {
    pub html: String,
    /// How many columns it takes, from 1.
    pub span: usize,
    pub is_heading: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub rows: Vec<Vec<SheetCell>>,
    /// So many of the first rows are headings.
    pub head: usize,
}

fn is_decimal(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits.starts_with(|sign: char| sign.is_ascii_digit())
        && digits.chars().all(|sign| sign.is_ascii_digit() || sign == '.')
}

/// The value of a cell that holds just one, such as `1,296`, `≈ 16.7%` or `1/6 ≈ 16.67%`, as a spreadsheet reads it.
fn lone_value(text: &str) -> Option<String> {
    let text = text.trim_start_matches(['≈', '≒', '約', ' ']);
    if let Some((digits, power)) = text.split_once(" × 10") {
        let power: Option<String> = power.chars().map(|sign| Some(symbols::script(sign)?.1)).collect();
        let power = power.filter(|power| is_decimal(digits) && !power.is_empty())?;
        return Some(format!("{digits}e{}", power.replace('−', "-")));
    }
    let (value, reading) =
        text.split_once(['=', '≈', '≒']).map_or((text, "0"), |(value, reading)| (value.trim(), reading.trim()));
    let is_numeric = |text: &str| text.chars().all(|sign| sign.is_ascii_digit() || ".,%/−-".contains(sign));
    if !is_numeric(value) || !is_numeric(reading) || value.contains('%') && !value.ends_with('%') {
        return None;
    }
    let number = crate::input::signed_number(value).ok()?.value;
    Some(if number.is_int() { number.to_string() } else { format!("{:?}", to_f64(&number)) })
}

/// One field, or two for the ends of a range.
fn fields(text: &str) -> Vec<String> {
    match text.split_once(" – ").map(|(low, high)| (lone_value(low), lone_value(high))) {
        Some((Some(low), Some(high))) => vec![low, high],
        _ => vec![lone_value(text).unwrap_or_else(|| never_a_date(text))],
    }
}

impl Sheet {
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.span).sum()).max().unwrap_or(0)
    }

    /// A cell that spans columns is followed by empty ones.
    fn plain_rows(&self) -> Vec<Vec<String>> {
        let width = self.width();
        let spread =
            |cell: &SheetCell| [plain_text(&cell.html)].into_iter().chain((1..cell.span).map(|_| String::new()));
        let padded = |row: &Vec<SheetCell>| {
            let mut row: Vec<String> = row.iter().flat_map(spread).collect();
            row.resize(width, String::new());
            row
        };
        self.rows.iter().map(padded).collect()
    }

    /// For a word processor or a spreadsheet.
    pub fn html(&self) -> String {
        let cell = |cell: &SheetCell| {
            let text = plain_text(&cell.html);
            let tag = if cell.is_heading { "th" } else { "td" };
            let span = if cell.span > 1 { format!(" colspan=\"{}\"", cell.span) } else { String::new() };
            // Google Sheets reads the cell's kind and its value from this.
            let json = escape(&format!(r#"{{"1":2,"2":"{}"}}"#, text.replace('\\', r"\\").replace('"', "\\\"")));
            let kind =
                if is_decimal(&text) { String::new() } else { format!("{AS_TEXT} data-sheets-value=\"{json}\"") };
            format!("<{tag} align=\"center\"{span}{kind}>{}</{tag}>", escape(&text))
        };
        let rows: String =
            self.rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>())).collect();
        format!(
            "<meta charset=\"utf-8\"><table border=\"1\" cellpadding=\"6\" style=\"border-collapse:collapse\">{rows}</table>"
        )
    }

    /// For a program that takes only plain text.
    pub fn tab_separated(&self) -> String {
        let cell = |text: &String| if is_decimal(text) { text.clone() } else { never_a_date(text) };
        self.plain_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("\t") + "\n").collect()
    }

    /// A cell that is one value becomes a decimal. `ends` name the two columns of a range.
    pub fn csv(&self, ends: &[String; 2]) -> String {
        let mut rows = self.plain_rows();
        let body = rows.split_off(self.head).iter().map(|row| row.iter().map(|text| fields(text)).collect()).collect();
        let head = rows.iter().map(|row| row.iter().map(|text| never_a_date(text)).collect()).collect();
        csv_file::write_with_ranges(head, body, ends)
    }
}
