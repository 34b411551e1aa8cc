//! The teacher's side of a class experiment: choose it, collect the results, and see them pooled.

pub mod camera;
mod class_list;
mod classes;
mod codes;
mod collecting;
mod export;
pub mod file_input;
mod grid;
mod import;
mod invitation;
mod lesson;
mod merge;
mod own_problems;
mod remarks;
mod results;
mod roll;
mod rows;
mod scatter;
mod sheet;
mod stage;
mod store;
mod text_box;

crate::language::prose!("classroom-pool");

pub use class_list::view as class_menu;
pub use classes::{Class, ClassId};
pub use import::TextReader;
pub use lesson::page;
pub use remarks::report;
pub use roll::roll_call;
pub use store::Register;
pub use text_box::TextBox;

use super::experiment::{ClassExperiment, Counted};
use crate::language::{Book, Text, labels};
use crate::lessons::{Lesson, Page};
use crate::link::Route;
use crate::navigation::Link;
use crate::part::Part;
use crate::widgets::{block, live_block, style_sheet};
use crate::worker::Errand;
use collecting::Drafts;
use leptos::prelude::*;
use stage::Stage;
use store::Pool;

pub const ID: &str = "class";
pub const BOOK: &Book = &text::BOOK;

pub const STYLE: &str = concat!(include_str!("../../../style/entry.css"), include_str!("../../../style/pool.css"));

/// The experiment that a page pools.
#[derive(Clone, Copy)]
pub struct Subject {
    /// There is none for a problem of one's own.
    pub lesson: Option<&'static Lesson>,
    pub experiment: Memo<ClassExperiment>,
    pub arms: Memo<Vec<Counted>>,
    pub rules: Signal<Text>,
    pub students_page: Signal<Route>,
    /// Builds those of its own settings.
    pub controls: Callback<(), AnyView>,
}

/// What a worker does for this page.
pub fn errand(name: &str) -> Option<Part<Errand>> {
    [camera::READ_CODES, import::DECODE_TEXT, import::READ_WORKBOOK]
        .into_iter()
        .find(|(known, _)| *known == name)
        .map(|(_, errand)| errand)
}

pub fn page_of(link: Link, subject: Subject) -> (Text, Page) {
    let register = Register::open();
    let drafts = Drafts::new();
    let stage = Stage::follow(link);
    let pooled = move |experiment: ClassExperiment| {
        let pool = Pool::open(experiment, register);
        let top = [class_list::view(register), roll::view(pool, stage), stage::buttons(link, stage)];
        let is_joining = move || stage.get() == Some(Stage::Joining);
        view! {
            <div class="stack pool" class:joining=is_joining>
                {block("pool-top", top)}
                {results::view(pool, subject.arms, stage)}
                {collecting::view(link, pool, drafts, stage)}
            </div>
        }
        .into_any()
    };
    let figure = [style_sheet(STYLE), live_block(move || subject.experiment.get(), pooled)];
    let page = Page::live(move || subject.rules.get(), figure.into_any());
    (labels::CLASS_RESULTS.into(), page.with_aside(invitation::view(link, subject, register, stage)))
}
