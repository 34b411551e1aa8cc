//! What result codes and hand-in codes share: their alphabet, their checksum, and the cutting of a text into words.

use super::fold::fold_char;
use crc::{CRC_15_CAN, Crc, NoTable};
use std::ops::Range;

pub const CHECKSUM: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_15_CAN);
/// Crockford's base 32.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Of an upper-case letter or a digit. Those that look like 0 and 1 are read as them.
pub fn symbol_value(symbol: u8) -> Option<usize> {
    match symbol {
        b'O' => Some(0),
        b'I' | b'L' => Some(1),
        _ => ALPHABET.iter().position(|known| *known == symbol),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Join {
    Apart,
    Space,
    Hyphen,
}

/// A run of letters and digits, in upper case.
pub struct Word {
    /// How it is joined to the one before.
    pub join: Join,
    pub text: String,
    pub place: Range<usize>,
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut gap = Some(Join::Apart);
    for (start, symbol) in text.char_indices() {
        let end = start + symbol.len_utf8();
        match (fold_char(symbol), gap, words.last_mut()) {
            (Some(plain), None, Some(word)) if plain.is_ascii_alphanumeric() => {
                word.text.push(plain.to_ascii_uppercase());
                word.place.end = end;
            }
            (Some(plain), ..) if plain.is_ascii_alphanumeric() => {
                let join = gap.take().unwrap_or(Join::Apart);
                words.push(Word { join, text: plain.to_ascii_uppercase().into(), place: start..end });
            }
            (_, Some(Join::Apart), _) => {}
            (Some('-'), ..) => gap = Some(Join::Hyphen),
            (None, ..) if !matches!(symbol, '\n' | '\r') => gap = gap.or(Some(Join::Space)),
            _ => gap = Some(Join::Apart),
        }
    }
    words
}
