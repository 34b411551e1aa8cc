//! The seat number in a row's name.

use super::fold::fold_char;
use super::{InputError, count};

pub const MAX_SEAT: u32 = 999;

/// A seat number as a student types their own.
pub fn seat(text: &str) -> Result<u32, InputError> {
    count(text.trim().trim_end_matches('番'), 1..=MAX_SEAT.into()).map(|seat| seat as u32)
}

/// The number in `12`, `12 Ann`, `Seat 12`, `#12`, `12番`, `2年1組12番` or `3班`. Of several, the last.
pub fn seat_in(name: &str) -> Option<u32> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let in_word = |word: &str| {
        let word: String = word.chars().filter_map(fold_char).collect();
        let digits = match word.split_once('番') {
            Some((_, after)) if after.starts_with('号') => {
                after.split(|symbol| !is_digit(symbol)).find(|it| !it.is_empty())?
            }
            Some((before, _)) => before.rsplit(|symbol| !is_digit(symbol)).next()?,
            None => {
                let word = ["#", "no.", "("].into_iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(&word);
                let (digits, rest) = word.split_at(word.find(|symbol| !is_digit(symbol)).unwrap_or(word.len()));
                // In `2-A`, `2B`, `2年` and `2組` the number is the class's.
                let is_name = rest.starts_with(|symbol: char| !symbol.is_ascii() && !matches!(symbol, '年' | '組'));
                (is_name || matches!(rest, "" | "." | ")" | ":" | ",")).then_some(digits)?
            }
        };
        digits.parse().ok().filter(|seat| (1..=MAX_SEAT).contains(seat))
    };
    name.split_whitespace().rev().find_map(in_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_found_however_it_is_written() {
        for name in [
            "12",
            "12 Ann",
            "Ann 12",
            "Seat 12",
            "#12",
            "No.12",
            "１２番 田中",
            "12田中",
            "2年1組12番",
            "2-A 12",
            "鈴木 出席番号１２",
            "Ann (12)",
        ] {
            assert_eq!(seat_in(name), Some(12), "{name}");
        }
        for name in ["", "Ann", "Ann 2-A", "2B Bob", "2年 佐藤", "20240112", "0", "K1-60DBS-QG65F-ZZGZS"] {
            assert_eq!(seat_in(name), None, "{name}");
        }
    }
}
