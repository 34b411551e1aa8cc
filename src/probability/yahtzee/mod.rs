//! Yahtzee: rolling again and again for dice that are all alike.

mod advisor;
mod experiment;
mod forecast;
mod pattern;
mod turn;

pub use advisor::{Advisor, Hand, ROLLS, Target};
pub use experiment::Turns;
pub use forecast::{Forecast, MILESTONES};
pub use pattern::Pattern;
pub use turn::{MAX_DICE, MAX_FACES, MAX_ROLLS, Outlook, Player, Rules};

#[cfg(test)]
mod tests;
