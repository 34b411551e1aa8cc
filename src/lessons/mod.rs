//! The lessons, a folder each.

mod dice;
#[cfg(feature = "app")]
mod links;
mod monty;
#[cfg(feature = "app")]
mod outline;
mod ruin;
mod yahtzee;

#[cfg(feature = "app")]
pub use links::{KEPT_EVERYWHERE, link_to, link_with};
#[cfg(feature = "app")]
pub use outline::{Chapter, Outline, Page, Step};

use crate::link::Reader;
use crate::part::Part;
use crate::probability::fraction::Fraction;
use crate::probability::simulation::Experiment;

pub static ALL: &[Lesson] = &[monty::LESSON, dice::LESSON, yahtzee::LESSON, ruin::LESSON];

/// A `data-q` name, and its value where that is defined.
pub type NamedValue = (String, Option<Fraction>);

type Values = fn(&mut Reader) -> Vec<NamedValue>;

pub struct Lesson {
    pub id: &'static str,
    pub model: Part<Model>,
    #[cfg(feature = "app")]
    pub outline: &'static Outline,
}

/// What a lesson can work out without a page.
pub struct Model {
    /// The steps whose exact values can be had without a browser.
    pub values: &'static [(&'static str, Values)],
    pub experiment: fn(&mut Reader) -> Box<dyn Experiment>,
    /// The `data-q` names of the experiment's first counters.
    pub counts: &'static [&'static str],
    #[cfg(feature = "app")]
    pub solve: Option<crate::context::worker::Solver>,
}

pub fn find(id: &str) -> Option<&'static Lesson> {
    ALL.iter().find(|lesson| lesson.id == id)
}
