//! What changes in a text when its figure is taken away from the page.

use super::{Piece, Text};
use std::cell::Cell;

thread_local! {
    static WANTS_FULL_NAMES: Cell<bool> = const { Cell::new(false) };
}

/// Texts that `work` renders have their short names in full.
pub fn with_full_names<T>(work: impl FnOnce() -> T) -> T {
    let before = WANTS_FULL_NAMES.replace(true);
    let made = work();
    WANTS_FULL_NAMES.set(before);
    made
}

pub(super) fn wanted_name<'a>(short: &'a Text, full: &'a Text) -> &'a Text {
    if WANTS_FULL_NAMES.get() { full } else { short }
}

impl Text {
    /// A space for a student to write an answer in.
    pub fn blank_box() -> Self {
        Self::NONE.styled("blank-box")
    }

    fn has_picture(&self) -> bool {
        match self.0.as_deref() {
            Some(Piece::Picture(html)) => html.starts_with("<svg"),
            Some(Piece::Joined(parts)) => parts.iter().any(Self::has_picture),
            _ => false,
        }
    }

    /// With a box in place of each answer that is not given. A picture is left for the style sheet to blank.
    pub fn blanked(&self) -> Self {
        let all = |parts: &[Self]| parts.iter().map(Self::blanked).collect::<Vec<_>>();
        match self.0.as_deref() {
            Some(Piece::Answer(text)) if text.has_picture() => text.blanked(),
            Some(Piece::Answer(_) | Piece::Cover(_)) => Self::blank_box(),
            Some(Piece::Passage(book, line, slots)) => Self::passage_of(book, *line, all(slots)),
            Some(Piece::Styled(class, text)) => text.blanked().styled(class.clone()),
            Some(Piece::Joined(parts)) => Self::joined(all(parts)),
            _ => self.clone(),
        }
    }
}
