//! Markup as one line of plain text, for a cell of a spreadsheet.

use super::markup::{Part, parse};
use super::symbols;

/// In brackets, unless it is a single number or letter.
fn grouped(parts: &[Part]) -> String {
    let text = line(parts);
    let is_one_thing = text.chars().all(|sign| sign.is_alphanumeric() || ".,".contains(sign));
    if is_one_thing { text } else { format!("({text})") }
}

fn write(part: &Part) -> String {
    match part {
        Part::Words(text) | Part::Variable(text) | Part::TallBracket(text) => text.clone(),
        Part::Number(sign) if sign.parse().ok().and_then(symbols::operator).is_some() || sign == "|" => {
            format!(" {sign} ")
        }
        Part::Number(text) => text.clone(),
        Part::Fraction(over, under) => format!("{}/{}", grouped(over), grouped(under)),
        Part::Raised(parts) => symbols::raised(&line(parts)).unwrap_or_else(|| format!("^{}", grouped(parts))),
        Part::Lowered(parts) => {
            symbols::lowered(&line(parts).replace(' ', "")).unwrap_or_else(|| format!("_{}", grouped(parts)))
        }
        Part::Radicand(parts) => grouped(parts),
        Part::Formula(parts) => line(parts),
        Part::Blank { .. } => "____".into(),
        Part::NewLine => " ".into(),
    }
}

/// A digit, or a Latin or Greek letter.
fn is_in_formulas(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || ('α'..='ω').contains(&sign)
}

fn line(parts: &[Part]) -> String {
    let mut text = String::new();
    for (place, part) in parts.iter().enumerate() {
        let written = write(part);
        // Laid flat, 1/3 x would read as 1/(3x), 2 1/3 would run together, and ÷ 1/3 would divide twice.
        let next = parts.get(place + 1).and_then(|next| write(next).chars().next());
        let touches_next = next.is_some_and(|sign| is_in_formulas(sign) || sign == '(');
        let touches_last = text.ends_with(is_in_formulas) || text.trim_end().ends_with('÷');
        if matches!(part, Part::Fraction(..)) && (touches_next || touches_last) {
            text += &format!("({written})");
        } else {
            text += &written;
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is only a blank is empty.
pub fn plain_text(html: &str) -> String {
    match &parse(html)[..] {
        [Part::Blank { .. }] => String::new(),
        parts => line(parts),
    }
}
