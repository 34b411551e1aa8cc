//! Typed text to checked values. Fields and links are read by the same functions.

mod dice;
mod errors;
mod fold;
pub mod notation;
mod number;
mod result_code;
mod tallies;

pub use dice::{dice, dice_notation};
pub use errors::{ERROR_BOOK, InputError, quote};
pub use fold::fold;
pub use number::{count, number, probability, signed_number};
pub use result_code::{CHECKSUM, Found, MAX_CODE_TRIALS, ResultCode, find_codes};
pub use tallies::{
    Column, GroupTally, Line, MAX_GROUP_TRIALS, MAX_TALLIES_BYTES, Outcome, Tallies, Vocabulary, tallies,
};

pub const MAX_FIELD_CHARS: usize = 1000;
const MAX_NAME_CHARS: usize = 60;

/// A name that someone gives a row, with its spacing tidied.
pub fn name(text: &str) -> Result<String, InputError> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        Err(InputError::Empty)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(InputError::TooLong { limit: MAX_NAME_CHARS })
    } else {
        Ok(name)
    }
}

/// One of a fixed set of names.
pub fn choice<T: Clone>(text: &str, options: &[(&'static str, T)]) -> Result<T, InputError> {
    let folded = fold(text)?;
    let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(&folded));
    found
        .map(|(_, value)| value.clone())
        .ok_or_else(|| InputError::NotOneOf(options.iter().map(|(name, _)| *name).collect()))
}
