//! Finds result codes amid other text, and what looks like a mistyped one.

use super::{Found, LENGTH, ResultCode, VERSION};
use crate::input::code_symbols::{Join, Word, words};
use std::ops::Range;

/// A valid code at the start of `words`, however it is spaced, and how many words it takes.
fn valid_code(words: &[Word]) -> Option<(Found, usize)> {
    let mut joined = String::new();
    for (index, Word { join, text: word, .. }) in words.iter().enumerate() {
        if index > 0 && *join == Join::Apart || joined.len() + word.len() > LENGTH || !words[0].text.starts_with('K') {
            return None;
        }
        joined += word;
        if joined.len() == LENGTH {
            return Some((Found::Code(ResultCode::decode(&joined)?), index + 1));
        }
    }
    None
}

/// Something at the start of `words` that has the shape of a code.
fn broken_code(words: &[Word]) -> Option<(Found, usize)> {
    let version = match words[0].text.as_bytes() {
        [b'K', version @ b'1'..=b'9', ..] => Some(version - b'0'),
        _ => None,
    };
    let is_group = |word: &String| (4..=6).contains(&word.len());
    let goes_on = |Word { join, text: word, .. }: &&Word| {
        *join == Join::Hyphen || *join == Join::Space && version.is_some() && is_group(word)
    };
    let taken = 1 + words[1..].iter().take(if words[0].text.len() <= 3 { 3 } else { 2 }).take_while(goes_on).count();
    let parts: Vec<&str> = words[..taken].iter().map(|word| word.text.as_str()).collect();
    let text = parts.join("-");
    let length = parts.concat().len();
    let is_mixed = text.contains(|symbol: char| symbol.is_ascii_digit())
        && text.contains(|symbol: char| symbol.is_ascii_alphabetic());
    let found = match version {
        Some(version) if version > VERSION && length >= LENGTH => Found::Newer(text),
        Some(_) if (7..=LENGTH + 4).contains(&length) => Found::Mistyped(text),
        None if is_mixed && words[..taken].iter().filter(|word| is_group(&word.text)).count() == 3 => {
            Found::Mistyped(text)
        }
        _ => return None,
    };
    Some((found, taken))
}

/// Every code in a text, and everything that looks like one, each with its place.
pub fn find_codes(text: &str) -> Vec<(Found, Range<usize>)> {
    let words = words(text);
    let mut found = Vec::new();
    let mut next = 0;
    while next < words.len() {
        // What is broken must not swallow a valid code that follows it.
        let end = (next + 1..words.len().min(next + 4))
            .find(|start| valid_code(&words[*start..]).is_some())
            .unwrap_or(words.len());
        let (code, taken) = valid_code(&words[next..]).or_else(|| broken_code(&words[next..end])).unzip();
        let after = next + taken.unwrap_or(1);
        found.extend(code.map(|code| (code, words[next].place.start..words[after - 1].place.end)));
        next = after;
    }
    found
}
