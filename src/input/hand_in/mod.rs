//! How a student got on with a set of problems, as a code: `H1-` and groups of five symbols.
//! docs/formats.md has its fields.

mod search;
#[cfg(test)]
mod tests;

pub use search::{FoundHandIn, find_hand_ins};

use super::MAX_SEAT;
use super::code_symbols::{ALPHABET, CHECKSUM, symbol_value};

pub const MAX_PROBLEMS: usize = 30;
pub const SET_BITS: usize = 20;

const VERSION: u8 = 1;
const SYMBOL_BITS: usize = 5;
const COUNT_BITS: usize = 5;
const SEAT_BITS: usize = 10;
const TIME_BITS: usize = 30;
const OUTCOME_BITS: usize = 2;
const SLIP_BITS: usize = 5;
const CHECKSUM_BITS: usize = 15;
const UNRECOGNISED: u32 = (1 << SLIP_BITS) - 1;
/// A code's time is in seconds from the start of 2026, UTC.
const FIRST_SECOND: f64 = 1_767_225_600.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    #[default]
    NotDone,
    AtOnce,
    /// After a wrong answer, but with no help.
    Later,
    /// With the hint or the solution.
    Helped,
}

/// The first thing that went wrong. A recognised mistake takes the place of one that was not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Slip {
    #[default]
    None,
    Unrecognised,
    /// By its place in its lesson's list.
    Mistake(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub outcome: Outcome,
    pub slip: Slip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub set: u32,
    pub seat: u32,
    /// When a mark last changed.
    pub time: u32,
    /// One for each problem.
    pub marks: Vec<Mark>,
}

impl Outcome {
    const BY_NUMBER: [Self; 4] = [Self::NotDone, Self::AtOnce, Self::Later, Self::Helped];
}

impl Slip {
    /// How many mistakes a lesson can have.
    #[cfg(test)]
    pub const MOST_MISTAKES: usize = UNRECOGNISED as usize - 1;

    pub fn number(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Unrecognised => UNRECOGNISED,
            Self::Mistake(place) => place as u32 + 1,
        }
    }

    pub fn from_number(number: u32) -> Self {
        match number {
            0 => Self::None,
            UNRECOGNISED.. => Self::Unrecognised,
            _ => Self::Mistake(number as usize - 1),
        }
    }
}

/// The time that a code gives for a moment, in milliseconds since 1970.
pub fn code_time(milliseconds: f64) -> u32 {
    ((milliseconds / 1000.0 - FIRST_SECOND) as u32).min((1 << TIME_BITS) - 1)
}

fn push_field(bits: &mut Vec<bool>, value: u32, width: usize) {
    bits.extend((0..width).rev().map(|place| value >> place & 1 == 1));
}

fn field_value(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |value, bit| value << 1 | u32::from(*bit))
}

/// How many symbols follow the version, in a code for so many problems.
fn symbol_count(problems: usize) -> usize {
    let fields = COUNT_BITS + SET_BITS + SEAT_BITS + TIME_BITS + problems * (OUTCOME_BITS + SLIP_BITS);
    (fields + CHECKSUM_BITS).div_ceil(SYMBOL_BITS)
}

impl HandIn {
    /// The value of each symbol after the version.
    fn symbols(&self) -> Vec<u8> {
        let mut bits = Vec::new();
        push_field(&mut bits, self.marks.len() as u32, COUNT_BITS);
        push_field(&mut bits, self.set, SET_BITS);
        push_field(&mut bits, self.seat, SEAT_BITS);
        push_field(&mut bits, self.time, TIME_BITS);
        for mark in &self.marks {
            push_field(&mut bits, mark.outcome as u32, OUTCOME_BITS);
            push_field(&mut bits, mark.slip.number(), SLIP_BITS);
        }
        bits.resize(bits.len().next_multiple_of(SYMBOL_BITS), false);

        // Zeros in front fill the first byte. They leave the checksum as it is, so that it runs on from the last field.
        let mut checked = vec![false; 8 - (bits.len() + SYMBOL_BITS) % 8];
        push_field(&mut checked, VERSION.into(), SYMBOL_BITS);
        checked.extend(&bits);
        let bytes: Vec<u8> = checked.chunks(8).map(|byte| field_value(byte) as u8).collect();
        push_field(&mut bits, CHECKSUM.checksum(&bytes).into(), CHECKSUM_BITS);
        bits.chunks(SYMBOL_BITS).map(|symbol| field_value(symbol) as u8).collect()
    }

    /// From upper-case letters and digits alone.
    fn decode(text: &str) -> Option<Self> {
        let values = text.strip_prefix('H')?.bytes().map(|symbol| symbol_value(symbol).map(|value| value as u8));
        let values: Vec<u8> = values.collect::<Option<_>>()?;
        let [VERSION, symbols @ ..] = &values[..] else { return None };
        let mut bits = Vec::new();
        for symbol in symbols {
            push_field(&mut bits, (*symbol).into(), SYMBOL_BITS);
        }
        let mut rest = &bits[..];
        let mut next = |width: usize| rest.split_off(..width).map(field_value);
        let count = next(COUNT_BITS)? as usize;
        let mut code = Self { set: next(SET_BITS)?, seat: next(SEAT_BITS)?, time: next(TIME_BITS)?, marks: Vec::new() };
        for _ in 0..count {
            let outcome = Outcome::BY_NUMBER[next(OUTCOME_BITS)? as usize];
            code.marks.push(Mark { outcome, slip: Slip::from_number(next(SLIP_BITS)?) });
        }
        let is_in_range = (1..=MAX_PROBLEMS).contains(&count) && (1..=MAX_SEAT).contains(&code.seat);
        (is_in_range && code.symbols() == symbols).then_some(code)
    }

    /// The code, if `text` holds just one.
    pub fn parse(text: &str) -> Option<Self> {
        if let [(FoundHandIn::Code(code), _)] = &find_hand_ins(text)[..] { Some(code.clone()) } else { None }
    }
}

impl std::fmt::Display for HandIn {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "H{VERSION}")?;
        for (place, symbol) in self.symbols().into_iter().enumerate() {
            let gap = if place % 5 == 0 { "-" } else { "" };
            write!(formatter, "{gap}{}", char::from(ALPHABET[usize::from(symbol)]))?;
        }
        Ok(())
    }
}
