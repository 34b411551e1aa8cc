//! What lies at each place that a link can name.

use super::{home, stepper};
use crate::assign::SetPage;
use crate::classroom::{self, EXTRAS, Extra, GUIDE, POOL, TOGETHER, guide, pool, together};
use crate::input::ERROR_BOOK;
use crate::language::{LABELS, Label, Language, Text, labels};
use crate::lessons::{self, Lesson, Page, RULES, Step};
use crate::link::{ASSIGN, EDITOR, Place, SOLVE};
use crate::navigation::Link;
use crate::part::{Loading, Part, part};
use crate::solve::{self, examples, forms};
use leptos::prelude::*;

const HOME: Part<fn(Label, Label) -> AnyView> = part!(home_page: fn(Label, Label) -> AnyView = &(home::page as _));

type FormPage = fn(Link, usize) -> (Text, AnyView);
type EditorPage = fn(Link, Option<&'static Lesson>) -> (Text, AnyView);

// The frame is inside these parts, since no other page has one like it.
const FORM: Part<FormPage> = part!(solve_form: FormPage = &(form_page as _));
const EDITOR_PAGE: Part<EditorPage> = part!(solve_page: EditorPage = &(editor_page as _));

const OWN_POOL: Part<fn(Link) -> (Text, Page)> =
    part!(own_class_results: fn(Link) -> (Text, Page) = &(solve::class::teachers_page as _));
const OWN_TOGETHER: Part<fn(Link) -> (Text, Page)> =
    part!(own_class_game: fn(Link) -> (Text, Page) = &(solve::class::students_page as _));

fn form_page(link: Link, form: usize) -> (Text, AnyView) {
    stepper::walked_page(SOLVE, labels::OWN_PROBLEM, forms::PAGES[form](link))
}

fn editor_page(link: Link, lesson: Option<&'static Lesson>) -> (Text, AnyView) {
    stepper::walked_page(SOLVE, labels::ANY_PROBLEM, solve::editor_page(link, lesson))
}

pub enum Destination {
    Home,
    Step(&'static Lesson, &'static Step),
    /// Practice, a program or a worksheet.
    Extra(&'static Lesson, &'static Extra),
    Guide(guide::Section),
    Pool(&'static Lesson),
    Together(&'static Lesson),
    /// The same two for a problem of one's own.
    OwnPool,
    OwnTogether,
    Set(SetPage),
    /// The kinds of problem of one's own.
    Chooser,
    /// By its place among the forms.
    Form(usize),
    /// With the lesson whose game it opens on, if any.
    Editor(Option<&'static Lesson>),
    Gallery,
    Reference(guide::Section),
    Unknown,
}

impl Destination {
    pub fn of(place: &Place) -> Self {
        let within = |lesson: &'static Lesson| match EXTRAS.iter().find(|extra| extra.id == place.step) {
            Some(extra) => Some(Self::Extra(lesson, extra)),
            None => Some(Self::Step(lesson, lesson.outline.step(lesson.outline.position(&place.step)?)?)),
        };
        let found = match place.lesson.as_str() {
            "" => Some(Self::Home),
            guide::ID => guide::Section::find(guide::BOOK, &place.step).map(Self::Guide),
            SOLVE => Self::under_solve(&place.step),
            ASSIGN => SetPage::find(&place.step).map(Self::Set),
            pool::ID if place.step.is_empty() => lessons::ALL.first().map(Self::Pool),
            pool::ID => lessons::find(&place.step).map(Self::Pool),
            id if place.step == together::ID => lessons::find(id).map(Self::Together),
            id => lessons::find(id).and_then(within),
        };
        found.unwrap_or(Self::Unknown)
    }

    fn under_solve(step: &str) -> Option<Self> {
        match step {
            "" => Some(Self::Chooser),
            EDITOR => Some(Self::Editor(None)),
            pool::ID => Some(Self::OwnPool),
            together::ID => Some(Self::OwnTogether),
            examples::GALLERY_ID => Some(Self::Gallery),
            _ => match step.strip_prefix(RULES) {
                Some(lesson) => Some(Self::Editor(Some(lessons::find(lesson)?))),
                None => (forms::FORM_IDS.iter().position(|id| *id == step).map(Self::Form))
                    .or_else(|| guide::Section::find(solve::REFERENCE_BOOK, step).map(Self::Reference)),
            },
        }
    }

    /// The lesson whose colour the page takes.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Self::Step(lesson, _) | Self::Extra(lesson, _) | Self::Pool(lesson) | Self::Together(lesson) => {
                Some(lesson)
            }
            Self::Guide(section) => lessons::find(section.id()),
            _ => None,
        }
    }

    /// Those whose figures may be on the page.
    pub fn lessons_drawn(&self) -> &'static [Lesson] {
        match self {
            Self::Home | Self::Unknown => lessons::ALL,
            Self::Guide(_) => &[],
            _ => self.lesson().map_or(&[], std::slice::from_ref),
        }
    }

    /// The prose and the code that must still arrive before the page can be shown. `packer/src/links.rs` mirrors this.
    pub fn missing(&self, language: Language) -> Vec<Loading> {
        let mut needs = vec![LABELS.missing(language)];
        for lesson in self.lessons_drawn() {
            needs.push(lesson.outline.look.missing());
        }
        let own_book = if matches!(self, Self::Pool(_) | Self::OwnPool) { pool::BOOK } else { classroom::BOOK };
        if let Self::Extra(lesson, _) | Self::Pool(lesson) | Self::Together(lesson) = self {
            let books = [lesson.outline.book, lesson.outline.exercise_book, own_book, ERROR_BOOK];
            needs.extend(books.map(|book| book.missing(language)));
        }
        if let Self::Form(_) | Self::Editor(_) = self {
            needs.extend(solve::BOOKS.into_iter().chain([ERROR_BOOK]).map(|book| book.missing(language)));
        }
        if let Self::OwnPool | Self::OwnTogether = self {
            needs.extend([solve::BOOK, own_book, ERROR_BOOK].map(|book| book.missing(language)));
        }
        match self {
            Self::Step(lesson, step) => needs.extend([lesson.outline.book.missing(language), step.page.missing()]),
            Self::Extra(Lesson { outline, .. }, extra) => {
                needs.extend([extra.page.missing(), outline.exercises.missing(), outline.experiment.missing()]);
            }
            Self::Pool(lesson) => needs.extend([POOL.missing(), lesson.outline.experiment.missing()]),
            Self::Together(Lesson { outline, .. }) => {
                needs.extend([TOGETHER.missing(), outline.experiment.missing(), outline.hand_game.missing()]);
            }
            Self::OwnPool => needs.push(OWN_POOL.missing()),
            Self::OwnTogether => needs.push(OWN_TOGETHER.missing()),
            Self::Set(page) => needs.extend(page.missing(language)),
            Self::Guide(_) => needs.extend([guide::BOOK.missing(language), GUIDE.missing()]),
            Self::Chooser => needs.extend([forms::BOOK.missing(language), forms::CHOOSER.missing()]),
            Self::Form(form) => {
                needs.extend([forms::BOOK.missing(language), FORM.missing(), forms::PAGES[*form].missing()]);
            }
            Self::Editor(None) => needs.push(EDITOR_PAGE.missing()),
            Self::Editor(Some(Lesson { outline, .. })) => {
                needs.extend([
                    EDITOR_PAGE.missing(),
                    outline.exercise_book.missing(language),
                    outline.exercises.missing(),
                ]);
            }
            Self::Gallery => needs.extend([examples::BOOK.missing(language), examples::GALLERY.missing()]),
            Self::Reference(_) => needs.extend([solve::REFERENCE_BOOK.missing(language), solve::REFERENCE.missing()]),
            Self::Home | Self::Unknown => needs.push(HOME.missing()),
        }
        needs.into_iter().flatten().collect()
    }

    /// The page's title and the page.
    pub fn page(self, link: Link, reset: Callback<()>) -> (Text, AnyView) {
        match self {
            Self::Home => (labels::TAGLINE.into(), HOME(labels::TAGLINE, labels::INTRODUCTION)),
            Self::Step(lesson, step) => stepper::step_page(step.id, lesson, (step.page)(link), reset),
            Self::Extra(lesson, extra) => stepper::step_page(extra.id, lesson, (extra.page)(link, lesson), reset),
            Self::Pool(lesson) => stepper::lone_page(pool::ID, lesson.outline.name, POOL(link, lesson)),
            Self::Together(lesson) => stepper::lone_page(together::ID, lesson.outline.name, TOGETHER(link, lesson)),
            Self::OwnPool => stepper::lone_page(pool::ID, labels::OWN_PROBLEM, OWN_POOL(link)),
            Self::OwnTogether => stepper::lone_page(together::ID, labels::OWN_PROBLEM, OWN_TOGETHER(link)),
            Self::Set(page) => stepper::lone_page(ASSIGN, labels::SETS_KICKER, page.part()(link)),
            Self::Guide(section) => GUIDE(link, section),
            Self::Chooser => (labels::OWN_PROBLEM.into(), (forms::CHOOSER)()),
            Self::Form(form) => FORM(link, form),
            Self::Editor(lesson) => EDITOR_PAGE(link, lesson),
            Self::Gallery => (examples::GALLERY)(link),
            Self::Reference(section) => (solve::REFERENCE)(section),
            Self::Unknown => (labels::NOT_FOUND.into(), HOME(labels::NOT_FOUND, labels::NOT_FOUND_HELP)),
        }
    }
}
