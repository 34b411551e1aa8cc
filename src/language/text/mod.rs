//! Words and numbers to show, put into the current language only when they are rendered.

#[cfg(feature = "app")]
mod away;
#[cfg(feature = "app")]
mod plural;
#[cfg(feature = "app")]
mod render;
mod values;

#[cfg(feature = "app")]
pub use away::with_full_names;

use super::{Book, labels};
use crate::probability::decimal::grouped;
use crate::probability::fraction::Fraction;
use dashu_int::ops::BitTest;

use std::sync::Arc;

/// About 13 digits: more than this over or under the bar cannot be read at a glance.
const READABLE_BITS: usize = 43;

/// One pointer, because lessons move and copy these everywhere, and anything wider swells the download.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(Option<Arc<Piece>>);

#[derive(Debug, PartialEq)]
enum Piece {
    /// Always escaped, so it may hold what a user typed.
    Plain(String),
    Number(String),
    /// Numerator and denominator, not necessarily reduced.
    Stacked(String, String),

    Passage(&'static Book, usize, Vec<Text>),
    Picture(String),
    /// A span with these CSS classes.
    Styled(String, Text),
    Joined(Vec<Text>),
    Answer(Text),
    Given(Text),
    /// The sign that stands in for a covered answer.
    Cover(Text),
    /// A short name, and the full one.
    Abbreviation(Text, Text),
}

/// A passage of prose with its slots filled: `say!(text::play::won, door, games = 3)`.
macro_rules! say {
    ($($path:ident)::+ $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $($path)::+ { $($slot: say!(@value $slot $($value)?)),* }.text()
    };
    (@value $slot:ident) => { $crate::language::Text::from($slot) };
    (@value $slot:ident $value:expr) => { $crate::language::Text::from($value) };
}
pub(crate) use say;

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Text {
    pub const NONE: Self = Self(None);

    #[inline(never)]
    fn of(piece: Piece) -> Self {
        Self(Some(Arc::new(piece)))
    }

    pub fn passage<const N: usize>(book: &'static Book, line: usize, slots: [Self; N]) -> Self {
        Self::passage_of(book, line, slots.into())
    }

    #[inline(never)]
    fn passage_of(book: &'static Book, line: usize, slots: Vec<Self>) -> Self {
        Self::of(Piece::Passage(book, line, slots))
    }

    pub fn number(digits: String) -> Self {
        Self::of(Piece::Number(digits))
    }

    /// Only for the app's own artwork: the HTML is not escaped.
    pub fn picture(html: String) -> Self {
        Self::of(Piece::Picture(html))
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, Self::NONE)
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, between: impl Into<Self>) -> Self {
        let between = between.into();
        let mut all = Vec::new();
        for part in parts {
            Self::append(&mut all, part, &between);
        }
        Self::of(Piece::Joined(all))
    }

    #[inline(never)]
    fn append(all: &mut Vec<Self>, part: Self, between: &Self) {
        if !all.is_empty() && between.0.is_some() {
            all.push(between.clone());
        }
        all.push(part);
    }

    /// Which passage this is, whatever fills its slots.
    pub fn passage_line(&self) -> Option<usize> {
        if let Piece::Passage(_, line, _) = self.0.as_deref()? { Some(*line) } else { None }
    }

    /// What fills a passage's slots, in the alphabetical order of their names.
    #[cfg(all(test, feature = "app"))]
    pub fn slots(&self) -> Vec<String> {
        let Some(Piece::Passage(_, _, slots)) = self.0.as_deref() else { return Vec::new() };
        slots.iter().map(Self::plain).collect()
    }

    /// A fraction over the denominator that explains it.
    pub fn over(numerator: impl ToString, denominator: impl ToString) -> Self {
        Self::of(Piece::Stacked(grouped(numerator), grouped(denominator))).answer()
    }

    /// Covered while answers are. Every fraction and rounded reading is one, unless it is [`Text::given`].
    pub fn answer(self) -> Self {
        Self::of(Piece::Answer(self))
    }

    /// Part of the question, or something observed, and so never covered.
    pub fn given(self) -> Self {
        Self::of(Piece::Given(self))
    }

    /// For a name such as "A", which only the rest of the page explains. A figure that is taken away has `full`.
    pub fn short_for(self, full: Self) -> Self {
        Self::of(Piece::Abbreviation(self, full))
    }

    /// What stands in for a covered answer.
    pub fn cover() -> Self {
        Self::of(Piece::Cover(Self::symbol("?", labels::COVERED.into()).styled("cover")))
    }

    pub fn is_readable(value: &Fraction) -> bool {
        value.numerator().bit_len().max(value.denominator().bit_len()) <= READABLE_BITS
    }

    pub fn styled(self, class: impl Into<String>) -> Self {
        Self::of(Piece::Styled(class.into(), self))
    }

    /// A sign for the eye, and its meaning for screen readers.
    pub fn symbol(sign: &str, meaning: Self) -> Self {
        Self::picture(format!("<span aria-hidden=\"true\">{}</span>", escape(sign))).then(meaning.styled("unseen"))
    }

    /// `link` is a route within the app.
    pub fn linked(self, link: String) -> Self {
        Self::joined([Self::picture(format!("<a href=\"{}\">", escape(&link))), self, Self::picture("</a>".into())])
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::joined([self, next.into()])
    }
}
