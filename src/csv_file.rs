//! CSV as spreadsheets want it.

pub const MEDIA_TYPE: &str = "text/csv;charset=utf-8";

/// What starts a formula, in either width.
const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

/// A cell of text. The apostrophe keeps a spreadsheet from running it as a formula.
pub fn guarded(text: &str) -> String {
    let guard = if text.starts_with(FORMULA_SIGNS) { "'" } else { "" };
    format!("{guard}{text}")
}

/// The same, but a fraction alone gets Unicode's fraction slash, since spreadsheets read `1/3` as a date.
pub fn never_a_date(text: &str) -> String {
    let could_be_date = text.chars().all(|sign| sign.is_numeric() || sign == '/' || sign.is_whitespace());
    guarded(&if could_be_date { text.replace('/', "\u{2044}") } else { text.to_owned() })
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

/// Each cell of `body` has one field, or two for the ends of a range. A column with any range in it becomes two, whose
/// headings end with `ends`.
pub fn write_with_ranges(head: Vec<Vec<String>>, body: Vec<Vec<Vec<String>>>, ends: &[String; 2]) -> String {
    let width = body.iter().map(Vec::len).max().unwrap_or(0);
    let has_range = |column: usize| body.iter().any(|row| row.get(column).is_some_and(|cell| cell.len() > 1));
    let ranged: Vec<usize> = (0..width).filter(|column| has_range(*column)).collect();
    let headings = |(column, name): (usize, String)| {
        if ranged.contains(&column) { ends.iter().map(|end| format!("{name} {end}")).collect() } else { vec![name] }
    };
    // A single value in such a column is both its ends.
    let fields = |(column, cell): (usize, Vec<String>)| {
        if ranged.contains(&column) && cell.len() == 1 { [cell.clone(), cell].concat() } else { cell }
    };
    let head = head.into_iter().map(|row| row.into_iter().enumerate().flat_map(headings).collect());
    write(head.chain(body.into_iter().map(|row| row.into_iter().enumerate().flat_map(fields).collect())))
}
