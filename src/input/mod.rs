//! Typed text to checked values. Fields and links are read by the same functions.

mod code_symbols;
mod dice;
mod errors;
mod fold;
pub mod hand_in;
pub mod notation;
mod number;
mod result_code;
mod seat;
pub mod tallies;

pub use code_symbols::CHECKSUM;
pub use dice::{dice, dice_notation};
pub use errors::{ERROR_BOOK, InputError, quote};
pub use fold::fold;
pub use number::{count, number, probability, signed_number};
pub use result_code::{Found, MAX_CODE_TRIALS, ResultCode, find_codes, named_codes};
pub use seat::{MAX_SEAT, seat, seat_in};

pub const MAX_FIELD_CHARS: usize = 1000;
const MAX_NAME_CHARS: usize = 60;

fn tidied(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A name that came with some counts. A long one is cut short, so that they are not lost with it.
pub fn shortened_name(text: &str) -> String {
    tidied(text).chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}

/// A name that someone gives a row, with its spacing tidied.
pub fn name(text: &str) -> Result<String, InputError> {
    let name = tidied(text);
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
