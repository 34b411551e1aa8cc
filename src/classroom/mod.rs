//! The pages that every lesson has beyond its steps, and those for teachers.

mod code;
pub mod experiment;
pub mod guide;
pub mod paper;
pub mod pool;
pub mod practice;
pub mod problem_set;
pub mod share;
pub mod together;
pub mod worksheet;

crate::language::prose!("classroom");

use crate::language::{Book, Label, Text, labels};
use crate::lessons::{Lesson, Page};
use crate::navigation::Link;
use crate::part::{Part, part};
use leptos::prelude::AnyView;

pub const BOOK: &Book = &text::BOOK;

type LessonPage = fn(Link, &'static Lesson) -> Page;
type TitledPage = fn(Link, &'static Lesson) -> (Text, Page);
type GuidePage = fn(Link, guide::Section) -> (Text, AnyView);

pub struct Extra {
    pub id: &'static str,
    pub name: Label,
    pub is_for_learners: bool,
    pub page: Part<LessonPage>,
}

pub static EXTRAS: [Extra; 3] = [
    Extra {
        id: "practice",
        name: labels::PRACTICE,
        is_for_learners: true,
        page: part!(practice_page: LessonPage = &(practice::page as _)),
    },
    Extra {
        id: "code",
        name: labels::PROGRAM,
        is_for_learners: true,
        page: part!(code_page: LessonPage = &(code::page as _)),
    },
    Extra {
        id: "worksheet",
        name: labels::WORKSHEET,
        is_for_learners: false,
        page: part!(sheet_page: LessonPage = &(worksheet::page as _)),
    },
];

pub const GUIDE: Part<GuidePage> = part!(guide_page: GuidePage = &(guide::page as _));
pub const POOL: Part<TitledPage> = part!(pool_page: TitledPage = &(pool::page as _));
pub const TOGETHER: Part<TitledPage> = part!(together_page: TitledPage = &(together::page as _));
