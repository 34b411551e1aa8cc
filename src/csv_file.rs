//! CSV as spreadsheets want it.

pub const MEDIA_TYPE: &str = "text/csv;charset=utf-8";

/// What starts a formula, in either width.
const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

/// A cell of text. The apostrophe keeps a spreadsheet from running it as a formula.
pub fn guarded(text: &str) -> String {
    let guard = if text.starts_with(FORMULA_SIGNS) { "'" } else { "" };
    format!("{guard}{text}")
}

/// The text that was [`guarded`].
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}

/// With a byte order mark, without which Excel misreads Japanese.
pub fn write(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row).expect("writing to memory does not fail");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory does not fail")).into_owned()
}
