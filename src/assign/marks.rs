//! How an outcome is shown, to the student and to the teacher alike.

use super::text::marks as text;
use crate::input::hand_in::{Mark, Outcome, Slip};
use crate::language::{Text, say};

pub fn name(mark: Mark) -> Text {
    match (mark.outcome, mark.slip) {
        (Outcome::AtOnce, _) => say!(text::at_once),
        (Outcome::Later, _) => say!(text::later),
        (Outcome::Helped, _) => say!(text::helped),
        (Outcome::NotDone, Slip::None) => say!(text::not_done),
        (Outcome::NotDone, _) => say!(text::tried),
    }
}

pub fn class(mark: Mark) -> &'static str {
    match mark.outcome {
        Outcome::AtOnce => "at-once",
        Outcome::Later => "later",
        Outcome::Helped => "helped",
        Outcome::NotDone => "not-done",
    }
}

/// With its name for screen readers.
pub fn sign(mark: Mark) -> Text {
    let sign = match (mark.outcome, mark.slip) {
        (Outcome::AtOnce, _) => "◎",
        (Outcome::Later, _) => "○",
        (Outcome::Helped, _) => "△",
        (Outcome::NotDone, Slip::None) => "–",
        (Outcome::NotDone, _) => "×",
    };
    Text::symbol(sign, name(mark)).styled(format!("outcome-sign {}", class(mark)))
}

/// What each sign means.
pub fn key() -> Text {
    let marks = [Outcome::AtOnce, Outcome::Later, Outcome::Helped, Outcome::NotDone]
        .map(|outcome| Mark { outcome, slip: Slip::Unrecognised });
    let entry = |mark: Mark| {
        let sign = [Text::picture("<span aria-hidden=\"true\">".into()), sign(mark), Text::picture("</span>".into())];
        Text::joined(sign).then(" ").then(name(mark)).styled("unbroken")
    };
    Text::joined(marks.into_iter().chain([Mark::default()]).map(entry)).styled("outcome-key")
}
