//! The mathematics. Nothing here knows of links, languages or browsers.

pub mod bayes;
pub mod binomial;
pub mod chain;
pub mod decimal;
pub mod dice;
pub mod distribution;
pub mod fraction;
pub mod joint;
mod linear;
pub mod model;
pub mod monty;
pub mod pattern;
pub mod random;
pub mod real;
pub mod recurrence;
pub mod ruin;
pub mod simulation;
pub mod substitution;
mod xoshiro;
pub mod yahtzee;
