//! Tables and formulas in the forms that other programs take: cells to paste, CSV and LaTeX.
//!
//! Words come from prose as HTML and MathML, so each form is made from the markup that the page would show.

mod latex;
mod markup;
mod mathml;
mod plain;
mod sheet;
mod symbols;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use latex::{latex_document, latex_of, latex_table};
pub use mathml::blanked_formula;
pub use plain::plain_text;
pub use sheet::{Sheet, SheetCell};

const MOST_NAME_CHARS: usize = 60;

/// `kakuritsu-` and the parts' words, each once, with hyphens between them.
pub fn file_name(parts: &[&str], extension: &str) -> String {
    let lower = parts.join(" ").to_lowercase();
    let mut words: Vec<&str> = Vec::new();
    for word in lower.split(|symbol: char| !symbol.is_alphanumeric()) {
        if !word.is_empty() && !words.contains(&word) {
            words.push(word);
        }
    }
    let name: String = words.join("-").chars().take(MOST_NAME_CHARS).collect();
    format!("kakuritsu-{}.{extension}", name.trim_end_matches('-'))
}
