//! CSV as spreadsheets want it.

pub const MEDIA_TYPE: &str = "text/csv;charset=utf-8";

/// What starts a formula, in either width.
pub const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

/// A cell of text. The apostrophe keeps a spreadsheet from running it as a formula.
pub fn quoted(text: &str) -> String {
    let guard = if text.starts_with(FORMULA_SIGNS) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// With a byte order mark, without which Excel misreads Japanese.
pub fn write(rows: impl Iterator<Item = Vec<String>>) -> String {
    rows.fold("\u{feff}".into(), |file, cells| file + &cells.join(",") + "\r\n")
}
