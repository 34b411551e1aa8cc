//! The roulette wheel. Pockets are numbered by their place round it, from the green zero.

use crate::probability::fraction::{Probability, ratio};

pub const POCKETS: u32 = 37;

/// The number painted on each pocket.
pub const NUMBERS: [u8; POCKETS as usize] = [
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29,
    7, 28, 12, 35, 3, 26,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Red,
    Black,
}

pub fn colour(pocket: u32) -> Colour {
    match pocket {
        0 => Colour::Green,
        _ if pocket % 2 == 1 => Colour::Red,
        _ => Colour::Black,
    }
}

pub fn red() -> Probability {
    let reds = (0..POCKETS).filter(|pocket| colour(*pocket) == Colour::Red).count();
    Probability::clamped(ratio(reds, POCKETS))
}
