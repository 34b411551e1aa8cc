//! The pages that every lesson has beyond its steps, and those for teachers.

mod code;
pub mod guide;
pub mod pool;
mod practice;
pub mod share;
pub mod together;
mod worksheet;

crate::context::prose!("classroom");

use crate::context::{Book, Label, Link, Text, labels};
use crate::lessons::{Lesson, Page};
use crate::part::{Part, part};

pub const BOOK: &Book = &text::BOOK;

pub struct Extra {
    pub id: &'static str,
    pub name: Label,
}

/// Kept apart from the names, so that a lesson does not have to fetch them.
pub struct Pages {
    /// In the order of [`EXTRAS`].
    pub extras: [fn(Link, &'static Lesson) -> Page; 3],
    pub pool: TitledPage,
    pub together: TitledPage,
}

type TitledPage = fn(Link, &'static Lesson) -> (Text, Page);

pub const PAGES: Part<Pages> = part!(classroom, classroom_pages: Pages = &Pages {
    extras: [practice::page, code::page, worksheet::page],
    pool: pool::page,
    together: together::page,
});

pub const EXTRAS: [Extra; 3] = [
    Extra { id: "practice", name: labels::PRACTICE },
    Extra { id: "code", name: labels::PROGRAM },
    Extra { id: "worksheet", name: labels::WORKSHEET },
];
