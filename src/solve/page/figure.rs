//! All that follows from a model, whether it was typed or a form wrote it.
//!
//! The solver and its explanations outweigh the rest of the page. So the form or the editor comes first, then the
//! outcome, then the explanation.

use super::editor::Echo;
use super::outcome::OUTCOME;
use super::source::Written;
use crate::language::Text;
use crate::navigation::Link;
use crate::widgets::{live_block, loaded_next};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Typed,
    Form,
}

/// What a form says of its questions that the model cannot.
#[derive(Clone, Default, PartialEq)]
pub struct Asking {
    /// By question. With none, the model's own words are used.
    pub headings: Vec<Text>,
    /// Whether the limit is wanted, and not the answer for one n.
    pub is_long_run: bool,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub link: Link,
    /// While the text or the form has an error, this is the last model that had none.
    pub last_good: Memo<Option<Written>>,
    pub is_stale: Signal<bool>,
    pub echo: Echo,
    pub origin: Origin,
    /// What a form says of its game.
    pub givens: Signal<Text>,
    pub asking: Signal<Asking>,
}

impl Figure {
    /// `nothing` stands in until there is a model.
    pub fn view(self, nothing: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        live_block(
            move || self.last_good.read().is_some(),
            move |has_model| if has_model { loaded_next(OUTCOME, move |outcome| outcome(self)) } else { nothing() },
        )
    }
}
