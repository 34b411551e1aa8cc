//! What the shell needs to know of a lesson.

use crate::context::{Book, Label, Link, Text};
use crate::exercises::Exercises;
use crate::part::Part;
use leptos::prelude::*;

pub struct Outline {
    pub name: Label,
    /// What the home page asks.
    pub question: Label,
    pub level: Label,
    /// A rough time to reach the answer and its reason.
    pub minutes: u32,
    pub cover: fn() -> AnyView,
    /// SVG symbols for the lesson's figures to `use`.
    pub art: &'static str,
    pub book: &'static Book,
    pub exercises: Part<Exercises>,
    /// The link keys that carry over from step to step.
    pub settings: &'static [&'static str],
    /// Their steps must be in the order of the book's.
    pub chapters: Part<&'static [Chapter]>,
}

pub struct Chapter {
    pub name: Label,
    pub steps: &'static [Step],
}

pub struct Step {
    pub id: &'static str,
    pub title: fn() -> Text,
    pub page: fn(Link) -> Page,
}

/// The step whose passages are `text::NAME` and whose page is `NAME::page`.
macro_rules! step {
    ($name:ident) => {
        $crate::lessons::Step { id: text::$name::ID, title: || text::$name::title {}.text(), page: $name::page }
    };
}
pub(super) use step;

pub struct Page {
    pub prose: AnyView,
    /// Under the prose: a question, or settings.
    pub aside: Option<AnyView>,
    pub figure: AnyView,
}

impl Page {
    pub fn new(prose: Text, figure: AnyView) -> Self {
        Self { prose: prose.view(), aside: None, figure }
    }

    /// For prose whose numbers follow the settings.
    pub fn live(prose: impl Fn() -> Text + Send + Sync + 'static, figure: AnyView) -> Self {
        Self { prose: Text::live(prose), aside: None, figure }
    }

    pub fn with(self, aside: AnyView) -> Self {
        Self { aside: Some(aside), ..self }
    }
}

impl Outline {
    pub fn steps(&self) -> impl Iterator<Item = (&'static Chapter, &'static Step)> {
        self.chapters.get().iter().flat_map(|chapter| chapter.steps.iter().map(move |step| (chapter, step)))
    }

    pub fn first_step(&self) -> &'static str {
        self.book.steps[0]
    }

    /// A link with no step opens the first.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.book.steps.iter().position(|step| *step == id || id.is_empty())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn steps_come_in_the_order_of_their_prose() {
        for outline in crate::lessons::ALL.iter().map(|lesson| lesson.outline) {
            assert_eq!(outline.steps().map(|(_, step)| step.id).collect::<Vec<_>>(), outline.book.steps);
        }
    }
}
