//! Finds hand-in codes amid other text, and what looks like a mistyped one.

use super::{HandIn, MAX_PROBLEMS, VERSION, symbol_count};
use crate::input::code_symbols::{Join, Word, words};
use std::ops::Range;

/// The letter H and the version.
const OPENING: usize = 2;
/// With fewer symbols than this, what starts like a code is taken for something else, such as `H2O`.
const FEWEST_SYMBOLS: usize = 7;
/// What has lost its opening is still known by having so many groups.
const FEWEST_GROUPS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum FoundHandIn {
    Code(HandIn),
    Mistyped,
    /// It may also be mistyped: this release cannot tell.
    Newer,
}

/// A valid code at the start of `words`, however it is spaced, and how many words it takes.
fn valid_code(words: &[Word]) -> Option<(FoundHandIn, usize)> {
    if !words[0].text.starts_with('H') {
        return None;
    }
    let mut joined = String::new();
    for (index, word) in words.iter().enumerate() {
        joined += &word.text;
        if index > 0 && word.join == Join::Apart || joined.len() > OPENING + symbol_count(MAX_PROBLEMS) {
            return None;
        }
        if let Some(code) = (joined.len() >= OPENING + symbol_count(1)).then(|| HandIn::decode(&joined)).flatten() {
            return Some((FoundHandIn::Code(code), index + 1));
        }
    }
    None
}

/// Something at the start of `words` that has the shape of a code.
fn broken_code(words: &[Word]) -> Option<(FoundHandIn, usize)> {
    let version = match words[0].text.as_bytes() {
        [b'H', version @ b'1'..=b'9', ..] => Some(version - b'0'),
        _ => None,
    };
    let may_be_spaced = version.is_some() && words[0].text.len() == OPENING;
    let is_group = |word: &Word| (4..=6).contains(&word.text.len());
    let goes_on = |place: &usize| {
        let word = &words[*place];
        let is_joined = word.join == Join::Hyphen || word.join == Join::Space && may_be_spaced && is_group(word);
        // What is broken must not swallow a valid code that follows it.
        is_joined && valid_code(&words[*place..]).is_none()
    };
    let most_words = words.len().min(symbol_count(MAX_PROBLEMS));
    let taken = &words[..1 + (1..most_words).take_while(goes_on).count()];
    let text: String = taken.iter().map(|word| word.text.as_str()).collect();
    let is_mixed = text.contains(|symbol: char| symbol.is_ascii_digit()) && text.contains(char::is_alphabetic);
    let found = match version {
        Some(version) if version > VERSION && text.len() >= symbol_count(1) => FoundHandIn::Newer,
        Some(_) if text.len() >= FEWEST_SYMBOLS => FoundHandIn::Mistyped,
        None if is_mixed && taken.iter().filter(|word| word.text.len() == 5).count() >= FEWEST_GROUPS => {
            FoundHandIn::Mistyped
        }
        _ => return None,
    };
    Some((found, taken.len()))
}

/// Every hand-in code in a text, and everything that looks like one, each with its place.
pub fn find_hand_ins(text: &str) -> Vec<(FoundHandIn, Range<usize>)> {
    let words = words(text);
    let mut found = Vec::new();
    let mut next = 0;
    while next < words.len() {
        let (code, taken) = valid_code(&words[next..]).or_else(|| broken_code(&words[next..])).unzip();
        let after = next + taken.unwrap_or(1);
        found.extend(code.map(|code| (code, words[next].place.start..words[after - 1].place.end)));
        next = after;
    }
    found
}
