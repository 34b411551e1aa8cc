//! Words and numbers to show, put into the current language only when they are rendered.

use super::showing::{in_the_open, is_covered};
use super::{Book, Label, labels};
use crate::probability::decimal::{Reading, grouped, significant};
use crate::probability::fraction::Fraction;
use dashu_int::ops::BitTest;
use leptos::prelude::*;
use std::sync::Arc;

/// Slot markers in compiled prose; see `build/html.rs`.
const TEXT_SLOTS: u32 = 0xE000;
const FORMULA_SLOTS: u32 = 0xE100;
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
    Label(Label, Vec<Text>),
    Passage(&'static Book, usize, Vec<Text>),
    Picture(String),
    /// A span with these CSS classes.
    Styled(String, Text),
    Joined(Vec<Text>),
    Answer(Text),
    Given(Text),
}

/// A passage of prose with its slots filled: `say!(text::play::won, door, games = 3)`.
macro_rules! say {
    ($($path:ident)::+ $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $($path)::+ { $($slot: say!(@value $slot $($value)?)),* }.text()
    };
    (@value $slot:ident) => { $crate::context::Text::from($slot) };
    (@value $slot:ident $value:expr) => { $crate::context::Text::from($value) };
}
pub(crate) use say;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn strip_tags(html: &str) -> String {
    let text: String = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

impl Text {
    pub const NONE: Self = Self(None);

    #[inline(never)]
    fn of(piece: Piece) -> Self {
        Self(Some(Arc::new(piece)))
    }

    pub fn passage<const N: usize>(book: &'static Book, line: usize, slots: [Self; N]) -> Self {
        Self::of(Piece::Passage(book, line, slots.into()))
    }

    pub(super) fn label(label: Label, values: Vec<Self>) -> Self {
        Self::of(Piece::Label(label, values))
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
        let (between, mut all) = (between.into(), Vec::new());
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
    #[cfg(test)]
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

    /// What stands in for a covered answer.
    pub fn cover() -> Self {
        Self::symbol("?", labels::COVERED.into()).styled("cover")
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

    pub fn html(&self) -> String {
        let Some(piece) = self.0.as_deref() else { return String::new() };
        match piece {
            Piece::Plain(text) | Piece::Number(text) => escape(text),
            Piece::Stacked(over, under) => {
                format!(
                    "<span class=\"fraction\"><span>{over}</span><span class=\"unseen\">/</span><span>{under}</span></span>"
                )
            }
            Piece::Label(label, values) => {
                let mut parts = label.get().split('{');
                let start = escape(parts.next().unwrap_or_default());
                parts.fold(start, |html, part| {
                    let (index, rest) = part.split_once('}').unwrap_or(("", part));
                    let value = index.parse().ok().and_then(|index: usize| values.get(index));
                    html + &value.map(Self::html).unwrap_or_default() + &escape(rest)
                })
            }
            Piece::Passage(book, line, slots) => {
                let mut html = String::new();
                for symbol in book.passage(*line).chars() {
                    let slot = |base: u32| slots.get(u32::from(symbol).checked_sub(base)? as usize);
                    match (slot(TEXT_SLOTS), slot(FORMULA_SLOTS)) {
                        (Some(value), _) => html += &value.html(),
                        (_, Some(value)) => html += &value.mathml(),
                        _ => html.push(symbol),
                    }
                }
                html
            }
            Piece::Answer(_) if is_covered() => Self::cover().html(),
            Piece::Answer(text) => text.html(),
            Piece::Given(text) => in_the_open(|| text.html()),
            Piece::Picture(html) => html.clone(),
            Piece::Styled(class, text) => format!("<span class=\"{class}\">{}</span>", text.html()),
            Piece::Joined(parts) => parts.iter().map(Self::html).collect(),
        }
    }

    fn mathml(&self) -> String {
        let Some(piece) = self.0.as_deref() else { return String::new() };
        match piece {
            Piece::Number(text) => format!("<mn>{}</mn>", escape(text)),
            Piece::Stacked(over, under) => format!("<mfrac><mn>{over}</mn><mn>{under}</mn></mfrac>"),
            Piece::Styled(class, text) => format!("<mrow class=\"{class}\">{}</mrow>", text.mathml()),
            Piece::Joined(parts) => format!("<mrow>{}</mrow>", parts.iter().map(Self::mathml).collect::<String>()),
            Piece::Answer(_) if is_covered() => "<mtext class=\"cover\">?</mtext>".into(),
            Piece::Answer(text) => text.mathml(),
            Piece::Given(text) => in_the_open(|| text.mathml()),
            _ => format!("<mtext>{}</mtext>", escape(&self.plain()).replace(' ', "\u{a0}")),
        }
    }

    /// For canvas, attributes and files.
    pub fn plain(&self) -> String {
        strip_tags(&self.html())
    }

    pub fn view(self) -> AnyView {
        Self::live(move || self.clone())
    }

    /// Text that follows the signals that `text` reads.
    pub fn live(text: impl Fn() -> Self + Send + Sync + 'static) -> AnyView {
        fn erased(text: Box<dyn Fn() -> Text + Send + Sync>) -> AnyView {
            view! { <span class="text" inner_html=move || text().html()></span> }.into_any()
        }
        erased(Box::new(text))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::of(Piece::Plain(text))
    }
}

impl From<Label> for Text {
    fn from(label: Label) -> Self {
        label.with([])
    }
}

impl From<u64> for Text {
    fn from(count: u64) -> Self {
        Self::number(grouped(count))
    }
}

impl From<i64> for Text {
    fn from(number: i64) -> Self {
        Self::number(grouped(number))
    }
}

impl From<&dashu_int::UBig> for Text {
    fn from(count: &dashu_int::UBig) -> Self {
        Self::number(grouped(count))
    }
}

impl From<u32> for Text {
    fn from(count: u32) -> Self {
        u64::from(count).into()
    }
}

impl From<Reading> for Text {
    fn from(reading: Reading) -> Self {
        Self::number(reading.to_string()).answer()
    }
}

impl From<&Fraction> for Text {
    fn from(value: &Fraction) -> Self {
        if !Self::is_readable(value) {
            significant(value, 6).into()
        } else if value.is_int() {
            Self::number(grouped(value.numerator())).answer()
        } else {
            Self::over(value.numerator(), value.denominator())
        }
    }
}

impl From<Fraction> for Text {
    fn from(value: Fraction) -> Self {
        (&value).into()
    }
}

impl From<Option<Fraction>> for Text {
    fn from(value: Option<Fraction>) -> Self {
        value.map_or(labels::UNDEFINED.into(), Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_stays_text() {
        let typed = "<img src=x> & \"{1}\"";
        let text = Label("[{0}] {1}", "").with([typed.into(), Text::over(1000, 3)]);
        assert!(text.html().starts_with("[&lt;img src=x&gt; &amp; &quot;{1}&quot;] <span"));
        assert_eq!(text.plain(), format!("[{typed}] 1,000/3"));
    }
}
