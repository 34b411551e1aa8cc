//! What lies at each place that a link can name.

use super::{home, stepper};
use crate::classroom::{self, EXTRAS, guide};
use crate::context::{Book, Link, Text, labels};
use crate::lessons::{self, Lesson};
use crate::link::Place;
use leptos::prelude::AnyView;

pub enum Destination {
    Home,
    /// By its place among the lesson's steps, which the extras follow.
    Step(&'static Lesson, usize),
    Guide(&'static guide::Section),
    Unknown,
}

impl Destination {
    pub fn of(place: &Place) -> Self {
        let step = |lesson: &'static Lesson| {
            let extra =
                || Some(lesson.outline.steps().count() + EXTRAS.iter().position(|extra| extra.id == place.step)?);
            Some(Self::Step(lesson, lesson.outline.position(&place.step).or_else(extra)?))
        };
        match place.lesson.as_str() {
            "" => Some(Self::Home),
            guide::ID => guide::find(&place.step).map(Self::Guide),
            id => lessons::find(id).and_then(step),
        }
        .unwrap_or(Self::Unknown)
    }

    /// The lesson whose colour the page takes.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Self::Step(lesson, _) => Some(lesson),
            Self::Guide(section) => lessons::find(section.id),
            Self::Home | Self::Unknown => None,
        }
    }

    /// The prose that must have arrived before the page can be shown.
    pub fn books(&self) -> Vec<&'static Book> {
        match self {
            Self::Step(lesson, index) if *index < lesson.outline.steps().count() => vec![lesson.outline.book],
            Self::Step(lesson, _) => vec![lesson.outline.book, lesson.outline.exercises.book, classroom::BOOK],
            Self::Guide(_) => vec![guide::BOOK],
            Self::Home | Self::Unknown => Vec::new(),
        }
    }

    /// The page's title and the page.
    pub fn page(self, link: Link) -> (Text, AnyView) {
        match self {
            Self::Home => (labels::TAGLINE.into(), home::home()),
            Self::Step(lesson, index) => stepper::step_page(link, lesson, index),
            Self::Guide(section) => guide::page(link, section),
            Self::Unknown => (labels::NOT_FOUND.into(), home::not_found()),
        }
    }
}
