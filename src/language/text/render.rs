//! A text in the language on screen: as HTML, as plain text, or as a view.

use super::away::wanted_name;
use super::{Piece, Text, escape, plural};
use crate::language::prose_links::with_link_flags;
use crate::language::{Book, CoverCount, LABELS, Label, Language, is_covered, labels};
use crate::probability::decimal::ROUNDED;
use leptos::prelude::*;

/// In compiled prose, slot N is the character at one of these plus N. `prose/src/html.rs` writes them.
const TEXT_SLOTS: u32 = 0xE000;
const FORMULA_SLOTS: u32 = 0xE100;
/// The forms to choose from follow, up to `PLURAL_END`.
const PLURAL_SLOTS: u32 = 0xE300;
const PLURAL_END: char = '\u{E400}';
/// Stands for the words on the button over a formula.
const EXPORT_LABEL: char = '\u{E500}';

fn strip_tags(html: &str) -> String {
    let text: String = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&#10;", "\n").replace("&amp;", "&")
}

/// A number as HTML. If it is rounded, it gets the language's own mark for that.
fn marked_with(mark: Label, number: &str) -> String {
    let Some(digits) = number.strip_prefix(ROUNDED) else { return escape(number) };
    let mark = LABELS.passage(Language::shown(), mark.0);
    format!("{}{}", mark.as_deref().unwrap_or(ROUNDED), escape(digits))
}

#[derive(Default)]
struct Renderer {
    html: String,
    /// Inside something that is given, nothing is covered.
    is_in_given: bool,
    has_cover: bool,
}

impl Renderer {
    fn of(text: &Text) -> Self {
        let mut renderer = Self::default();
        renderer.write(text);
        renderer
    }

    fn push(&mut self, parts: &[&str]) {
        for part in parts {
            self.html += part;
        }
    }

    fn covers_answers(&self) -> bool {
        !self.is_in_given && is_covered()
    }

    fn write_given(&mut self, text: &Text, write: fn(&mut Self, &Text)) {
        let was_in_given = std::mem::replace(&mut self.is_in_given, true);
        write(self, text);
        self.is_in_given = was_in_given;
    }

    fn write(&mut self, text: &Text) {
        let Some(piece) = text.0.as_deref() else { return };
        match piece {
            Piece::Plain(text) => self.html += &escape(text),
            // A browser's page translation may reformat a number, or read a fraction as a date.
            Piece::Number(text) => {
                self.push(&["<span translate=\"no\">", &marked_with(labels::ROUNDED, text), "</span>"]);
            }
            Piece::Stacked(over, under) => self.push(&[
                "<span class=\"fraction\" translate=\"no\"><span>",
                over,
                "</span><span class=\"unseen\">/</span><span>",
                under,
                "</span></span>",
            ]),
            Piece::Passage(book, line, slots) => self.write_passage(book, *line, slots),
            Piece::Answer(_) if self.covers_answers() => self.write(&Text::cover()),
            Piece::Answer(text) => self.write(text),
            Piece::Given(text) => self.write_given(text, Self::write),
            Piece::Cover(sign) => {
                self.has_cover = true;
                self.write(sign);
            }
            Piece::Abbreviation(short, full) => self.write(wanted_name(short, full)),
            Piece::Picture(html) => self.html += html,
            Piece::Styled(class, text) => {
                self.push(&["<span class=\"", class, "\">"]);
                self.write(text);
                self.html += "</span>";
            }
            Piece::Joined(parts) => self.write_all(parts),
        }
    }

    fn write_all(&mut self, parts: &[Text]) {
        for part in parts {
            self.write(part);
        }
    }

    fn write_passage(&mut self, book: &Book, line: usize, slots: &[Text]) {
        let Some(passage) = book.passage(Language::shown(), line) else {
            // A page waits for its books, so only native tests come here. They read the values alone.
            return self.write_all(slots);
        };
        let passage = with_link_flags(passage);
        let mut rest = passage.chars();
        while let Some(symbol) = rest.next() {
            let slot = |first: u32| slots.get(u32::from(symbol).checked_sub(first)? as usize);
            if let Some(value) = slot(TEXT_SLOTS) {
                self.write(value);
            } else if let Some(value) = slot(FORMULA_SLOTS) {
                self.write_in_formula(value);
            } else if let Some(count) = slot(PLURAL_SLOTS) {
                let (forms, after) = rest.as_str().split_once(PLURAL_END).unwrap_or_default();
                self.html += plural::form_for(&count.plain(), forms);
                rest = after.chars();
            } else if symbol == EXPORT_LABEL {
                self.write(&labels::EXPORT.into());
            } else {
                self.html.push(symbol);
            }
        }
    }

    fn write_in_formula(&mut self, text: &Text) {
        let Some(piece) = text.0.as_deref() else { return };
        match piece {
            Piece::Number(text) => self.push(&["<mn>", &marked_with(labels::NEARLY_EQUALS, text), "</mn>"]),
            Piece::Stacked(over, under) => self.push(&["<mfrac><mn>", over, "</mn><mn>", under, "</mn></mfrac>"]),
            Piece::Styled(class, text) => {
                self.push(&["<mrow class=\"", class, "\">"]);
                self.write_in_formula(text);
                self.html += "</mrow>";
            }
            Piece::Joined(parts) => {
                self.html += "<mrow>";
                for part in parts {
                    self.write_in_formula(part);
                }
                self.html += "</mrow>";
            }
            Piece::Answer(_) if self.covers_answers() => {
                self.has_cover = true;
                self.html += "<mtext class=\"cover\">?</mtext>";
            }
            Piece::Answer(text) => self.write_in_formula(text),
            Piece::Given(text) => self.write_given(text, Self::write_in_formula),
            _ => {
                let words = if self.is_in_given { text.clone().given().plain() } else { text.plain() };
                self.push(&["<mtext>", &escape(&words).replace(' ', "\u{a0}"), "</mtext>"]);
            }
        }
    }
}

impl Text {
    pub fn html(&self) -> String {
        let rendered = Renderer::of(self);
        if rendered.has_cover {
            CoverCount::add_current_text();
        }
        rendered.html
    }

    /// For canvas, attributes and files.
    pub fn plain(&self) -> String {
        strip_tags(&Renderer::of(self).html)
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

impl Label {
    pub fn plain(self) -> String {
        Text::from(self).plain()
    }

    pub fn view(self) -> AnyView {
        self.live().into_any()
    }

    /// For an attribute that follows the language.
    pub fn live(self) -> impl Fn() -> String + Copy + Send + Sync {
        move || self.plain()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_text_stays_text() {
        let typed = "<img src=x> & \"\u{e000}\" ";
        let text = Text::from(typed).then(Text::over(1000, 3));
        assert!(text.html().starts_with("&lt;img src=x&gt; &amp; &quot;\u{e000}&quot; <span"));
        assert_eq!(text.plain(), format!("{typed}1,000/3"));
    }
}
