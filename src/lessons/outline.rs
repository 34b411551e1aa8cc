//! What the shell needs to know of a lesson.

use crate::exercises::{Exercises, HandExperiment, HandGame, Preset};
use crate::language::{Book, Label, Text};
use crate::navigation::Link;
use crate::part::Part;
use crate::worker::Workload;
use leptos::prelude::*;

pub struct Lesson {
    pub id: &'static str,
    pub outline: &'static Outline,
    pub workload: Part<Workload>,
}

pub struct Outline {
    pub name: Label,
    /// What the home page asks.
    pub question: Label,
    pub level: Label,
    /// A rough time to reach the answer and its reason.
    pub minutes: u32,
    pub look: Part<Look>,
    pub book: &'static Book,
    /// The words of the exercises and the class experiment.
    pub exercise_book: &'static Book,
    pub exercises: Part<Exercises>,
    pub preset: &'static Preset,
    pub experiment: Part<HandExperiment>,
    /// Only the students' page needs it.
    pub hand_game: Part<HandGame>,
    /// The link keys that carry over from step to step.
    pub settings: &'static [&'static str],
    pub chapters: &'static [Chapter],
    /// The book's headings give their order and their titles.
    pub steps: &'static [Step],
}

/// What only a page that draws the lesson's figures has to fetch.
pub struct Look {
    /// For its card on the home page.
    pub cover: fn() -> AnyView,
    pub style: &'static str,
    /// SVG symbols for the figures to `use`.
    pub art: &'static str,
}

pub struct Chapter {
    pub name: Label,
    /// The id of its first step.
    pub first: &'static str,
}

pub struct Step {
    pub id: &'static str,
    pub page: Part<fn(Link) -> Page>,
}

/// A lesson's steps. Each has the passages `text::NAME` and the page `NAME::page`, which is fetched when it is opened.
macro_rules! steps {
    ($lesson:ident: $($name:ident),* $(,)?) => {
        pastey::paste!(&[$($crate::lessons::Step {
            id: text::$name::ID,
            page: $crate::part::part!(
                [<$lesson _ $name>]: fn($crate::navigation::Link) -> $crate::lessons::Page = &($name::page as _)
            ),
        }),*])
    };
}
pub(super) use steps;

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

    pub fn with_aside(self, aside: AnyView) -> Self {
        Self { aside: Some(aside), ..self }
    }
}

impl Outline {
    pub fn step_count(&self) -> usize {
        self.book.headings.len()
    }

    pub fn step_id(&self, index: usize) -> &'static str {
        self.book.headings[index].id
    }

    pub fn step(&self, index: usize) -> Option<&'static Step> {
        let id = self.book.headings.get(index)?.id;
        self.steps.iter().find(|step| step.id == id)
    }

    pub fn chapter(&self, index: usize) -> &'static Chapter {
        self.chapters.iter().rfind(|chapter| self.position(chapter.first) <= Some(index)).unwrap_or(&self.chapters[0])
    }

    /// A link with no step opens the first.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.book.headings.iter().position(|heading| heading.id == id || id.is_empty())
    }
}
