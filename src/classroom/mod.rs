//! The pages that every lesson has beyond its steps, and those for teachers.

mod code;
pub mod guide;
pub mod pool;
mod practice;
pub mod share;
pub mod together;
mod worksheet;

crate::context::prose!("classroom");

use crate::context::{Book, Label, Link, labels};
use crate::lessons::{Lesson, Page};

pub const BOOK: &Book = &text::BOOK;

pub struct Extra {
    pub id: &'static str,
    pub name: Label,
    pub page: fn(Link, &'static Lesson) -> Page,
}

pub const EXTRAS: [Extra; 3] = [
    Extra { id: "practice", name: labels::PRACTICE, page: practice::page },
    Extra { id: "code", name: labels::PROGRAM, page: code::page },
    Extra { id: "worksheet", name: labels::WORKSHEET, page: worksheet::page },
];
