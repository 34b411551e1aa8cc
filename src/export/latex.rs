//! Markup as LaTeX. It needs the packages amsmath, amssymb and longtable, and for Japanese, luatexja.

use super::markup::{Part, parse};
use super::sheet::{Sheet, SheetCell};
use super::{plain_text, symbols};

/// Keeps a fraction clear of the rules, and gives a blank its height.
const STRUT: &str = r"\rule[-1.1em]{0pt}{2.8em}";
/// A longer table may run on to another page.
const MOST_ROWS_ON_A_PAGE: usize = 14;
/// The same, where a row can take several lines.
const MOST_WRAPPED_ROWS_ON_A_PAGE: usize = 6;
/// About how many narrow characters go across a page.
const LINE_CHARACTERS: usize = 76;
/// A column of no more narrow characters than this is never wrapped.
const NARROW_COLUMN: usize = 12;

/// Goes in and out of mathematics as each sign needs.
#[derive(Default)]
struct Writer {
    latex: String,
    is_in_math: bool,
    /// There is a space before whatever comes next.
    has_space: bool,
    is_after_operator: bool,
    new_line: &'static str,
    wants_new_line: bool,
}

fn blank_space(is_wide: bool) -> String {
    format!(r"{STRUT}\hspace*{{{}em}}", if is_wide { 16 } else { 3 })
}

fn with_command_ended(latex: &str) -> String {
    let ends_in_command = latex.starts_with('\\') && latex.ends_with(char::is_alphabetic);
    if ends_in_command { format!("{latex} ") } else { latex.into() }
}

/// The signs of a number or an operator.
fn math_signs(text: &str) -> String {
    let signs: Vec<char> = text.chars().collect();
    let mut latex = String::new();
    for run in
        signs.chunk_by(|one, next| symbols::script(*one).zip(symbols::script(*next)).is_some_and(|(a, b)| a.0 == b.0))
    {
        let sign = run[0];
        if let Some((script, _)) = symbols::script(sign) {
            let level: String = run.iter().filter_map(|sign| Some(symbols::script(*sign)?.1)).collect();
            latex += &format!("{{}}{script}{{{}}}", math_signs(&level));
        } else if let Some(command) = symbols::operator(sign).or(symbols::math_sign(sign)) {
            latex += &with_command_ended(command);
        } else if sign == ',' && signs.len() > 1 {
            latex += "{,}";
        } else if sign.is_ascii_alphanumeric() || "().,/!:;-".contains(sign) {
            latex.push(sign);
        } else if let Some(escaped) = symbols::escaped(sign).filter(|escaped| !escaped.starts_with(r"\text")) {
            latex += escaped;
        } else if !sign.is_whitespace() && !('\u{2061}'..='\u{2064}').contains(&sign) {
            latex += &format!(r"\text{{{}}}", text_sign(sign));
        }
    }
    latex
}

fn text_sign(sign: char) -> String {
    symbols::escaped(sign).map_or_else(|| sign.into(), String::from)
}

fn needs_math(sign: char) -> bool {
    symbols::operator(sign).is_some() || symbols::math_sign(sign).is_some() || symbols::script(sign).is_some()
}

/// Words within a formula.
fn math_words(text: &str) -> String {
    let signs: Vec<char> = text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign }).collect();
    if !signs.iter().any(|sign| sign.is_alphabetic() && !needs_math(*sign)) {
        return if text.trim().is_empty() { r"\ ".into() } else { math_signs(text) };
    }
    let run = |run: &[char]| {
        if needs_math(run[0]) {
            math_signs(&run.iter().collect::<String>())
        } else {
            format!(r"\text{{{}}}", run.iter().map(|sign| text_sign(*sign)).collect::<String>())
        }
    };
    signs.chunk_by(|one, next| needs_math(*one) == needs_math(*next)).map(run).collect()
}

fn math(parts: &[Part]) -> String {
    let mut latex = String::new();
    for part in parts {
        append_math(&mut latex, part);
    }
    latex
}

fn append_math(latex: &mut String, part: &Part) {
    let written = match part {
        Part::Words(text) => math_words(text),
        Part::Number(text) | Part::Variable(text) => math_signs(text),
        Part::TallBracket(sign) if sign == "(" => r"\biggl(".into(),
        Part::TallBracket(sign) if sign == ")" => r"\biggr)".into(),
        Part::TallBracket(sign) => math_signs(sign),
        Part::Fraction(over, under) => format!(r"\dfrac{{{}}}{{{}}}", math(over), math(under)),
        Part::Raised(parts) | Part::Lowered(parts) => {
            // With nothing to hang on, as before the C of a combination, it takes an empty group.
            let has_base =
                latex.ends_with(|sign: char| sign.is_ascii_alphanumeric() || sign == ')') || latex.ends_with(r"\sum ");
            let script = if matches!(part, Part::Raised(_)) { '^' } else { '_' };
            format!("{}{script}{{{}}}", if has_base { "" } else { "{}" }, math(parts).replace(r"\dfrac", r"\frac"))
        }
        Part::Radicand(parts) => {
            latex.truncate(latex.strip_suffix(r"\surd ").map_or(latex.len(), str::len));
            format!(r"\sqrt{{{}}}", math(parts))
        }
        Part::Formula(parts) => math(parts),
        Part::Blank { is_wide } => format!(r"\fbox{{{}}}", blank_space(*is_wide)),
        Part::NewLine => r"\ ".into(),
    };
    *latex += &written;
}

impl Writer {
    fn leave_math(&mut self) {
        if std::mem::take(&mut self.is_in_math) {
            self.latex.push('$');
        }
    }

    /// Writes what has been held back, unless nothing has come before it.
    fn separate(&mut self) {
        let has_space = std::mem::take(&mut self.has_space);
        if std::mem::take(&mut self.wants_new_line) && !self.latex.is_empty() {
            self.leave_math();
            self.latex += self.new_line;
        } else if has_space && !self.latex.is_empty() {
            self.leave_math();
            self.latex.push(' ');
        }
    }

    fn write_math(&mut self, part: &Part, is_operator: bool) {
        // LaTeX spaces an operator itself.
        self.has_space &= !(self.is_in_math && (is_operator || self.is_after_operator));
        self.separate();
        if !std::mem::replace(&mut self.is_in_math, true) {
            self.latex.push('$');
        }
        append_math(&mut self.latex, part);
        self.is_after_operator = is_operator;
    }

    fn write_words(&mut self, text: &str) {
        let signs: Vec<char> = text.chars().collect();
        for run in signs.chunk_by(|one, next| symbols::script(*one).is_some() && symbols::script(*next).is_some()) {
            let sign = run[0];
            let goes_on_in_math =
                self.is_in_math && sign.is_ascii_digit() && (self.is_after_operator || !self.has_space);
            if sign.is_whitespace() {
                self.has_space = true;
            } else if needs_math(sign) || goes_on_in_math {
                self.write_math(&Part::Number(run.iter().collect()), symbols::operator(sign).is_some());
            } else {
                self.separate();
                self.leave_math();
                self.latex += &text_sign(sign);
            }
        }
    }

    fn of(html: &str, new_line: &'static str) -> String {
        let mut writer = Self { new_line, ..Self::default() };
        for part in parse(html) {
            match part {
                Part::Words(text) => writer.write_words(&text),
                Part::NewLine => writer.wants_new_line = true,
                // An empty formula would be `$$`, which starts a display.
                part if math(std::slice::from_ref(&part)).is_empty() => {}
                part => writer.write_math(&part, false),
            }
        }
        writer.leave_math();
        writer.latex
    }
}

/// A formula alone is displayed. Anything else is a paragraph for each of its lines.
pub fn latex_of(html: &str) -> String {
    match &parse(html)[..] {
        [Part::Formula(parts)] => format!(r"\[ {} \]", math(parts).replace(r"\dfrac", r"\frac")),
        _ => Writer::of(html, "\n\n"),
    }
}

/// For each column, the narrow characters in its longest cell.
fn column_widths(sheet: &Sheet) -> Vec<usize> {
    let mut widths = vec![1; sheet.width()];
    for row in &sheet.rows {
        let mut column = 0;
        for cell in row {
            let width = match parse(&cell.html)[..] {
                [Part::Blank { is_wide: true }] => LINE_CHARACTERS / 2,
                _ => plain_text(&cell.html).chars().map(|sign| if sign < '\u{2e80}' { 1 } else { 2 }).sum(),
            };
            if cell.span == 1 {
                widths[column] = widths[column].max(width);
            }
            column += cell.span;
        }
    }
    widths
}

fn is_long(sheet: &Sheet, is_wrapped: bool) -> bool {
    sheet.rows.len() > if is_wrapped { MOST_WRAPPED_ROWS_ON_A_PAGE } else { MOST_ROWS_ON_A_PAGE }
}

/// For each column, its share of the line if it must be wrapped for the table to fit.
fn column_shares(sheet: &Sheet) -> Vec<Option<f64>> {
    /// The rules and the padding of a column, in narrow characters.
    const AROUND: usize = 2;
    let widths = column_widths(sheet);
    let (wide, narrow): (Vec<usize>, Vec<usize>) = widths.iter().partition(|width| **width > NARROW_COLUMN);
    let room = LINE_CHARACTERS.saturating_sub(narrow.iter().sum::<usize>() + AROUND * widths.len());
    // By the square root, so that a very long cell does not squeeze the others.
    let weight = |width: usize| (width as f64).sqrt();
    let all_weight: f64 = wide.iter().map(|width| weight(*width)).sum();
    let is_too_wide = wide.iter().sum::<usize>() > room;
    // Only a short table can be shrunk to fit afterwards.
    let least = if is_long(sheet, is_too_wide) { NARROW_COLUMN / 2 } else { NARROW_COLUMN };
    let share = |width: usize| (room as f64 * weight(width) / all_weight).max(least as f64) / LINE_CHARACTERS as f64;
    widths.into_iter().map(|width| (is_too_wide && width > NARROW_COLUMN).then(|| share(width))).collect()
}

fn column_kind(share: Option<f64>) -> String {
    share.map_or("c".into(), |share| format!(r"p{{{share:.2}\linewidth}}"))
}

fn latex_cell(html: &str, is_wrapped: bool) -> String {
    if let [Part::Blank { is_wide }] = parse(html)[..] {
        return blank_space(is_wide);
    }
    let latex = Writer::of(html, if is_wrapped { r" \newline " } else { r" \quad " });
    match (latex.contains(r"\dfrac"), is_wrapped) {
        (false, _) => latex,
        (true, false) => latex + STRUT,
        (true, true) => format!("{STRUT}{latex}{STRUT}"),
    }
}

fn latex_row(row: &[SheetCell], shares: &[Option<f64>]) -> String {
    let mut cells = Vec::new();
    let mut column = 0;
    for cell in row {
        let share = shares[column..column + cell.span].iter().flatten().copied().reduce(|one, next| one + next);
        let contents = latex_cell(&cell.html, share.is_some());
        let opening_rule = if column == 0 { "|" } else { "" };
        cells.push(match cell.span {
            1 => contents,
            span => format!(r"\multicolumn{{{span}}}{{{opening_rule}{}|}}{{{contents}}}", column_kind(share)),
        });
        column += cell.span;
    }
    cells.extend((column..shares.len()).map(|_| String::new()));
    format!("{} \\\\ \\hline\n", cells.join(" & "))
}

pub fn latex_table(sheet: &Sheet) -> String {
    let shares = column_shares(sheet);
    let columns: String = shares.iter().map(|share| column_kind(*share) + "|").collect();
    let rows: String = sheet.rows.iter().map(|row| latex_row(row, &shares)).collect();
    let table = if is_long(sheet, shares.iter().any(Option::is_some)) { "longtable" } else { "tabular" };
    format!(
        "{{\\renewcommand{{\\arraystretch}}{{1.3}}\n\\begin{{{table}}}{{|{columns}}}\n\\hline\n{rows}\\end{{{table}}}}}"
    )
}

/// A whole file. A table that is wider than the page is shrunk to fit it.
pub fn latex_document(body: &str) -> String {
    let is_latin = |sign: char| sign < '\u{180}' || ('\u{2010}'..='\u{2026}').contains(&sign);
    let (program, japanese) =
        if body.chars().all(is_latin) { ("pdflatex", "") } else { ("lualatex", "\\usepackage{luatexja}\n") };
    let body =
        body.replace(r"\begin{tabular}", r"\fitted{\begin{tabular}").replace(r"\end{tabular}", r"\end{tabular}}");
    format!(
        "% !TEX program = {program}\n\\documentclass{{article}}\n\\usepackage[margin=20mm]{{geometry}}\n\
         \\usepackage{{amsmath,amssymb,graphicx,longtable}}\n{japanese}\\setlength{{\\parindent}}{{0pt}}\n\
         \\setlength{{\\parskip}}{{1em}}\n\\pagestyle{{empty}}\n\
         \\newcommand{{\\fitted}}[1]{{\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{#1}}}}\n\
         \\begin{{document}}\n{body}\n\\end{{document}}\n"
    )
}
