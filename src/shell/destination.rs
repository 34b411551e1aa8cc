//! What lies at each place that a link can name.

use super::{home, stepper};
use crate::classroom::{self, EXTRAS, PAGES, guide, pool, together};
use crate::context::{Language, Link, Text, labels};
use crate::lessons::{self, Lesson};
use crate::link::Place;
use crate::part::Loading;
use leptos::prelude::*;

pub enum Destination {
    Home,
    /// By its place among the lesson's steps, which the extras follow.
    Step(&'static Lesson, usize),
    Guide(&'static guide::Section),
    Pool(&'static Lesson),
    Together(&'static Lesson),
    Unknown,
}

impl Destination {
    pub fn of(place: &Place) -> Self {
        let step = |lesson: &'static Lesson| {
            let extra = || Some(lesson.outline.step_count() + EXTRAS.iter().position(|extra| extra.id == place.step)?);
            Some(Self::Step(lesson, lesson.outline.position(&place.step).or_else(extra)?))
        };
        match place.lesson.as_str() {
            "" => Some(Self::Home),
            guide::ID => guide::find(&place.step).map(Self::Guide),
            pool::ID if place.step.is_empty() => lessons::ALL.first().map(Self::Pool),
            pool::ID => lessons::find(&place.step).map(Self::Pool),
            id if place.step == together::ID => lessons::find(id).map(Self::Together),
            id => lessons::find(id).and_then(step),
        }
        .unwrap_or(Self::Unknown)
    }

    /// The lesson whose colour the page takes.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Self::Step(lesson, _) | Self::Pool(lesson) | Self::Together(lesson) => Some(lesson),
            Self::Guide(section) => lessons::find(section.id),
            Self::Home | Self::Unknown => None,
        }
    }

    /// Practice, a program or a worksheet.
    pub fn is_extra(&self) -> bool {
        matches!(self, Self::Step(lesson, index) if *index >= lesson.outline.step_count())
    }

    /// The prose and the code that must still arrive before the page can be shown.
    pub fn missing(&self, language: Language) -> Vec<Loading> {
        let mut needs = Vec::new();
        match self {
            Self::Step(lesson, index) if !self.is_extra() => {
                needs.extend([lesson.outline.book.missing(language), lesson.outline.missing(*index)])
            }
            Self::Step(lesson, _) | Self::Pool(lesson) | Self::Together(lesson) => {
                needs.extend([
                    lesson.outline.book.missing(language),
                    PAGES.missing(),
                    classroom::BOOK.missing(language),
                ]);
                needs.extend(lessons::ALL.iter().map(|lesson| lesson.outline.exercises.missing()));
                // Which book that is can only be known once the exercises are here.
                needs.extend((lesson.outline.exercises.loaded)().map(|exercises| exercises.book.missing(language)));
            }
            Self::Guide(_) => needs.push(guide::BOOK.missing(language)),
            Self::Home | Self::Unknown => {}
        }
        needs.into_iter().flatten().collect()
    }

    /// The page's title and the page.
    pub fn page(self, link: Link, reset: Callback<()>) -> (Text, AnyView) {
        match self {
            Self::Home => (labels::TAGLINE.into(), home::home()),
            Self::Step(lesson, index) => stepper::step_page(link, lesson, index, reset),
            Self::Pool(lesson) => stepper::lone_page(pool::ID, lesson, (PAGES.pool)(link, lesson)),
            Self::Together(lesson) => stepper::lone_page(together::ID, lesson, (PAGES.together)(link, lesson)),
            Self::Guide(section) => guide::page(link, section),
            Self::Unknown => (labels::NOT_FOUND.into(), home::not_found()),
        }
    }
}
