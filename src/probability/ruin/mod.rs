//! Gambler's ruin: even-money bets, until the purse reaches a goal or cannot cover a stake.

mod bold;
mod experiment;
pub mod flat;
mod martingale;
mod path;
mod plan;
mod prospects;
pub mod wheel;

pub use experiment::{Counter, DURATION_BINS, Gamblers};
pub use path::Path;
pub use plan::{Gambler, MAX_MONEY, Plan, PlanError, Strategy};
pub use prospects::Prospects;

#[cfg(test)]
mod tests;
