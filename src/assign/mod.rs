//! Sets of problems, under `#/assign`: a teacher builds one, students do it or sit it on paper, and results come back.

mod builder;
mod homework;
mod marks;
mod own;
mod quiz;
mod results;
mod teacher;

crate::language::prose!("assign");

use crate::classroom::problem_set::{Dealt, ProblemSet};
use crate::classroom::{self, pool};
use crate::input::ERROR_BOOK;
use crate::language::{Book, Language, Text, labels, say};
use crate::lessons::{self, Lesson, Page, link_with};
use crate::link::{ASSIGN, Query};
use crate::navigation::Link;
use crate::part::{Loading, Part, part};
use crate::widgets::{block, live_block, once_fetched, style_sheet};
use leptos::prelude::*;
use std::sync::Arc;

const STYLE: &str = concat!(include_str!("../../style/entry.css"), include_str!("../../style/assign.css"));

type TitledPage = fn(Link) -> (Text, Page);

#[derive(Clone, Copy, PartialEq)]
pub enum SetPage {
    Builder,
    Homework,
    Quiz,
    Results,
}

impl SetPage {
    pub fn find(id: &str) -> Option<Self> {
        [Self::Builder, Self::Homework, Self::Quiz, Self::Results].into_iter().find(|page| page.id() == id)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Builder => "",
            Self::Homework => "do",
            Self::Quiz => "print",
            Self::Results => "results",
        }
    }

    pub fn part(self) -> Part<TitledPage> {
        match self {
            Self::Builder => part!(set_builder: TitledPage = &(builder::page as _)),
            Self::Homework => part!(set_homework: TitledPage = &(homework::page as _)),
            Self::Quiz => part!(set_quiz: TitledPage = &(quiz::page as _)),
            Self::Results => part!(set_results: TitledPage = &(results::page as _)),
        }
    }

    /// The builder offers every lesson. The other pages fetch those of their set once they have read it.
    pub fn missing(self, language: Language) -> Vec<Option<Loading>> {
        let books: [&Book; 3] = [&text::BOOK, classroom::BOOK, ERROR_BOOK];
        let mut needs = Vec::from(books.map(|book| book.missing(language)));
        needs.push(self.part().missing());
        match self {
            Self::Builder => needs.extend(lessons::ALL.iter().flat_map(|lesson| missing_exercises(lesson, language))),
            Self::Results => needs.push(pool::BOOK.missing(language)),
            Self::Homework | Self::Quiz => {}
        }
        needs
    }

    fn link(self, set: &ProblemSet) -> String {
        link_with(ASSIGN, self.id(), set.query())
    }
}

fn missing_exercises(lesson: &Lesson, language: Language) -> [Option<Loading>; 3] {
    let outline = lesson.outline;
    [outline.exercises.missing(), outline.exercise_book.missing(language), outline.book.missing(language)]
}

fn title_of(set: &ProblemSet) -> Text {
    if set.title.trim().is_empty() { say!(text::untitled, check = set.check()) } else { set.title.trim().into() }
}

fn name_of(dealt: &Dealt) -> Text {
    match dealt {
        Dealt::Drawn { item, .. } => item.kind().map_or(Text::NONE, |kind| (kind.name)()),
        Dealt::Own(..) => say!(text::own_name),
    }
}

/// The link's set, unless it is damaged.
fn linked_set(link: Link) -> Memo<Option<Arc<ProblemSet>>> {
    Memo::new(move |_| ProblemSet::read(&link.query()).ok().map(Arc::new))
}

/// What `build` makes of the link's set once its lessons have arrived, or why there is no set.
fn with_set(link: Link, build: impl Fn(Arc<ProblemSet>) -> AnyView + Send + Sync + 'static) -> AnyView {
    let build = Callback::new(build);
    let damaged = || view! { <p class="alert" role="alert">{say!(text::damaged).view()}</p> }.into_any();
    let set = linked_set(link);
    let of_set = move |set: Option<Arc<ProblemSet>>| {
        let Some(set) = set else { return damaged() };
        if set.items.is_empty() {
            let start = Text::live(|| Text::from(labels::SETS).linked(link_with(ASSIGN, "", Query::default())));
            return block("stack narration", [say!(text::no_set).view(), start]);
        }
        let lessons: Vec<&Lesson> = set.drawn().map(|item| item.lesson()).collect();
        let missing = move || {
            let wanted = lessons::ALL.iter().filter(|lesson| lessons.iter().any(|own| own.id == lesson.id));
            wanted.flat_map(|lesson| missing_exercises(lesson, Language::shown())).flatten().collect()
        };
        let contents = move || if set.has_only_known_kinds() { build.run(Arc::clone(&set)) } else { damaged() };
        once_fetched(Box::new(missing), Box::new(contents))
    };
    [style_sheet(STYLE), live_block(move || set.get(), of_set)].into_any()
}
