//! Dice with surprising faces.

use super::{Duel, Side};

/// Bradley Efron's dice. Each beats the next, and the last beats the first.
pub const EFRON: [[u8; 6]; 4] = [[0, 0, 4, 4, 4, 4], [3, 3, 3, 3, 3, 3], [2, 2, 2, 2, 6, 6], [1, 1, 1, 5, 5, 5]];

/// George Sicherman's pair, which sums like two ordinary dice.
pub const SICHERMAN: [[u8; 6]; 2] = [[1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]];

/// The one of Efron's dice that most often beats the chosen one.
pub fn best_reply(chosen: usize) -> usize {
    let win = |reply: &usize| Duel::new(&[EFRON[*reply], EFRON[chosen]].map(Side::one_die)).win();
    (0..EFRON.len()).max_by_key(win).unwrap_or(chosen)
}
