//! What the page says of results that it has been given.

use super::merge::Fate;
use super::store::Pool;
use super::text::remarks as text;
use crate::classroom::experiment::FIRST_OWN_NUMBER;
use crate::input::{ResultCode, seat_in};
use crate::language::{Text, labels, say};
use crate::lessons;
use leptos::prelude::*;

/// Of a longer list of remarks, the rest are only counted.
const MOST_REMARKS: usize = 12;

/// A summary, then a remark on each part that was not simply added.
pub fn report(summary: Text, mut remarks: Vec<Text>) -> Text {
    // An export has a row for each of a student's choices.
    remarks.dedup();
    let more = remarks.len().checked_sub(MOST_REMARKS).filter(|more| *more > 0);
    let more = more.map(|more| say!(text::more, more = more as u64));
    let lines = remarks.into_iter().take(MOST_REMARKS).chain(more).map(|remark| remark.styled("remark"));
    Text::joined([summary.styled("prompt")].into_iter().chain(lines))
}

pub fn of_fate(pool: Pool, fate: &Fate, name: &str) -> Option<Text> {
    let name = if name.is_empty() { say!(text::no_name) } else { name.into() };
    Some(match fate {
        Fate::Added => return None,
        Fate::SharesSeat(seat) => say!(text::shares_seat, seat = *seat),
        Fate::Later => say!(text::later, name),
        Fate::Corrected => say!(text::corrected, name),
        Fate::Named => say!(text::named, name),
        Fate::Repeat => say!(text::repeat, name),
        Fate::Edited => say!(text::edited, name),
        Fate::InOtherClass(class) => say!(text::in_other_class, name, class = pool.register.name_of(class)),
    })
}

/// Said at once, while the student is still there to mend it.
pub fn of_seat(pool: Pool, name: &str) -> Option<Text> {
    let size = pool.register.chosen.get()?.size?;
    seat_in(name).filter(|seat| *seat > size).map(|seat| say!(text::no_such_seat, seat, size))
}

/// `written` is the code, with any name beside it.
pub fn other_experiment(code: &ResultCode, written: &str) -> Text {
    let lesson = lessons::ALL.iter().find(|lesson| lesson.outline.preset.owns(code.experiment));
    let lesson: Text = match lesson {
        Some(lesson) => lesson.outline.name.into(),
        None if code.experiment >= FIRST_OWN_NUMBER => labels::OWN_PROBLEM.into(),
        None => "?".into(),
    };
    say!(text::other_experiment, code = written, lesson)
}

pub fn mistyped(written: &str) -> Text {
    say!(text::mistyped, code = written)
}

pub fn newer(written: &str) -> Text {
    say!(text::newer, code = written)
}
