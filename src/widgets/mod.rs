//! The parts that every lesson is built from.

mod chart;
mod controls;
mod field;
mod question;
mod reveal;
mod scores;
mod settings;
mod simulator;
mod table;
mod value;

pub use chart::chart;
pub use controls::{Button, View, block, choices, live_block, menu, status, views};
pub use question::{Answer, Question};
pub use reveal::Reveal;
pub use scores::{Score, scores};
pub use settings::{count_field, probability_field};
pub use simulator::{Simulator, Track};
pub use table::{Cell, Row, Table, table};
pub use value::{Quantity, bar, quantities};
