//! The pages for a problem of one's own. This file has the one where a model is typed.

mod answers;
pub mod class;
mod distribution;
mod editor;
mod errors;
pub mod examples;
mod explanation;
mod family;
mod figure;
pub mod forms;
mod game;
pub mod homework;
mod limits;
mod outcome;
mod reference;
mod report;
mod saved;
mod simulation;
mod source;
mod wording;
mod work;
mod working;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

crate::language::prose!("solve-page");

pub use reference::{REFERENCE, REFERENCE_BOOK};
pub use work::WORKLOAD;

use crate::language::{Book, Text, labels, say};
use crate::lessons::{Lesson, Page, link_to};
use crate::link::SOLVE;
use crate::navigation::Link;
use crate::widgets::{block, style_sheet};
use editor::Echo;
use figure::{Asking, Figure, Origin};
use leptos::prelude::*;
use source::Source;

/// The words of every page that has a model.
pub const BOOK: &Book = &text::BOOK;
/// Those of a page that explains one too.
pub const BOOKS: [&Book; 3] = [BOOK, working::BOOK, examples::BOOK];

const STYLE: &str = concat!(
    include_str!("../../../style/entry.css"),
    include_str!("../../../style/solve.css"),
    include_str!("../../../style/working.css")
);

/// What a user wrote, or a value written as they would.
fn code(text: impl Into<Text>) -> Text {
    Text::joined([Text::picture("<code translate=\"no\">".into()), text.into(), Text::picture("</code>".into())])
}

/// With a lesson, it opens on that lesson's game.
pub fn editor_page(link: Link, lesson: Option<&'static Lesson>) -> (Text, Page) {
    let source = Source::new(link, lesson);
    let echo = Echo::default();
    let section = |id: &'static str, name: Text| {
        view! { <a class="button" href=move || link_to(SOLVE, id)>{name.view()}</a> }.into_any()
    };
    let help = block(
        "controls solve-help",
        [
            section("notation", say!(text::notation)),
            section(examples::GALLERY_ID, say!(text::examples)),
            section("", say!(text::forms)),
        ],
    );
    let aside = block(
        "stack tight",
        [
            style_sheet(STYLE),
            examples::guess(link, echo),
            editor::editor(source, echo),
            help,
            saved::saved_problems(link, source),
        ],
    );
    let is_stale = Signal::derive(move || source.flagged_error().is_some());
    let figure = Figure {
        link,
        last_good: source.last_good,
        is_stale,
        echo,
        origin: Origin::Typed,
        givens: Signal::stored(Text::NONE),
        asking: Signal::stored(Asking::default()),
    };
    let figure = figure.view(move || errors::nothing_to_show(source));
    let prose = move || examples::story(link).unwrap_or_else(|| say!(text::introduction));
    (labels::OWN_PROBLEM.into(), Page::live(prose, figure).with_aside(aside))
}
