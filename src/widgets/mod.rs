//! The parts that every lesson is built from.

mod boxes;
mod chart;
mod controls;
mod copy;
mod dialog;
mod dice_field;
mod die;
mod field;
mod guess;
mod hands;
mod qr;
mod question;
mod reveal;
mod scores;
mod settings;
mod simulator;
mod table;
mod tabs;
mod value;

pub use boxes::{block, failure, live_block, once_loaded, scroller, status};
pub use chart::chart;
pub use controls::{Button, choices, menu};
pub use copy::copy_button;
pub use dialog::dialog;
pub use dice_field::dice_field;
pub use die::{numbered_die, pipped_die};
pub use guess::Guess;
pub use qr::qr_code;
pub use question::{Answer, Question};
pub use reveal::Reveal;
pub use scores::{OwnTally, Score, own_tallies, scores};
pub use settings::{
    checked_count_field, count_field, linked_count_field, option_buttons, option_menu, probability_buttons,
    probability_field, text_field, toggle,
};
pub use simulator::{Simulator, Track};
pub use table::{Cell, Position, Row, Table, table, table_choosing};
pub use tabs::{View, views};
pub use value::{Amount, Quantity, bar, brief_chance, chance, number, odds, quantities, solving_failure};
