//! Renders passages as HTML with MathML, one passage a line.
//!
//! Slot number N becomes the character U+E000 + N, or U+E100 + N inside a formula.
//! A choice of plural forms by slot N becomes U+E300 + N, the forms, and U+E400. `src/language/text/render.rs` reads these.

use crate::book::{Book, Passage};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const TEXT_SLOTS: u32 = 0xE000;
const FORMULA_SLOTS: u32 = 0xE100;
const PLURAL_SLOTS: u32 = 0xE300;
const PLURAL_END: char = '\u{E400}';
/// Goes over a formula that has a line of its own. The app puts in its words, and hears it pressed.
const EXPORT_BUTTON: &str =
    "<span class=\"export-row\"><button type=\"button\" data-exports-formula>\u{E500}</button></span>";
/// Unicode's names for the plural forms, but for `other`, which every language has.
const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Stands in for `\$`, so that money is not taken for a formula left open.
const DOLLAR: &str = "\u{E200}";

fn marker(base: u32, slot: usize) -> String {
    char::from_u32(base + slot as u32).expect("a private-use character").into()
}

pub fn render_book(book: &Book, language: &str) -> Result<String, String> {
    let converter = LatexToMathML::new(MathCoreConfig::default()).map_err(|error| format!("{error:?}"))?;
    let render = |passage: &Passage| {
        render(passage, language, &converter).map_err(|error| format!("{}: {error}", passage.path()))
    };
    Ok(book.0.iter().map(render).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn formula(tex: &str, display: MathDisplay, slots: usize, converter: &LatexToMathML) -> Result<String, String> {
    // A slot passes through the converter as a word of text.
    let stand_in = |slot: usize| format!("slot{slot}");
    let tex = (0..slots).fold(tex.to_owned(), |tex, slot| {
        tex.replace(&marker(TEXT_SLOTS, slot), &format!("\\text{{{}}}", stand_in(slot)))
    });
    let converted =
        converter.convert_with_local_state(&tex, display).map_err(|error| format!("{error:?} in `{tex}`"))?;
    // Only Japanese fonts have the glyph of \mid, and there it is a full character wide.
    let mathml =
        converted.mathml.replace("<mo>∣</mo>", "<mo stretchy=\"false\" lspace=\"0.2em\" rspace=\"0.2em\">|</mo>");
    Ok((0..slots).fold(mathml, |mathml, slot| {
        mathml.replace(&format!("<mtext>{}</mtext>", stand_in(slot)), &marker(FORMULA_SLOTS, slot))
    }))
}

/// Browsers would otherwise let a line start with the full stop that follows a formula.
fn keep_punctuation_with_formulas(html: &str) -> String {
    let mut parts = html.split("<math>");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |html, part| {
        let (formula, rest) = part.split_once("</math>").unwrap_or((part, ""));
        match rest.chars().next().filter(|next| ".,:;?。、".contains(*next)) {
            Some(mark) => format!(
                "{html}<span class=\"unbroken\"><math>{formula}</math>{mark}</span>{}",
                &rest[mark.len_utf8()..]
            ),
            None => format!("{html}<math>{part}"),
        }
    })
}

/// A link within the app keeps the language. `term:NAME` leads to the glossary.
fn opening_link(target: &str, language: &str) -> String {
    match target.strip_prefix("term:") {
        Some(term) => format!("<a class=\"term\" href=\"#/teach/glossary?term={term}&amp;lang={language}\">"),
        None => {
            let joiner = if target.contains('?') { "&" } else { "?" };
            format!("<a href=\"{}\">", format!("{target}{joiner}lang={language}").replace('&', "&amp;"))
        }
    }
}

/// A model, as a link that opens it.
fn example(model: &str, language: &str) -> String {
    let link = opening_link(&format!("#/solve?model={}", utf8_percent_encode(model, NON_ALPHANUMERIC)), language);
    let escaped = model.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\n', "&#10;");
    format!("<div class=\"example\">{link}<code translate=\"no\">{escaped}</code></a></div>")
}

fn check_plural_forms(forms: &str) -> Result<(), String> {
    let mut categories: Vec<&str> = forms.split('|').map(|form| form.split_once('=').unwrap_or_default().0).collect();
    if categories.pop() == Some("other") && categories.iter().all(|category| PLURAL_CATEGORIES.contains(category)) {
        Ok(())
    } else {
        Err(format!("`{forms}` is not plural forms that end with `other`, as in `one=die|other=dice`"))
    }
}

/// The passage's Markdown, with a marker for each placeholder.
fn with_markers(passage: &Passage) -> Result<String, String> {
    let slots = passage.slots();
    let mut markdown = passage.markdown.replace("\\$", DOLLAR);
    for placeholder in passage.placeholders() {
        let (name, forms) = placeholder.split_once('|').unzip();
        let Some(slot) = slots.iter().position(|slot| *slot == name.unwrap_or(placeholder)) else { continue };
        let marked = match forms {
            Some(forms) => {
                check_plural_forms(forms)?;
                format!("{}{forms}{PLURAL_END}", marker(PLURAL_SLOTS, slot))
            }
            None => marker(TEXT_SLOTS, slot),
        };
        markdown = markdown.replace(&format!("{{{{{placeholder}}}}}"), &marked);
    }
    Ok(markdown)
}

fn render(passage: &Passage, language: &str, converter: &LatexToMathML) -> Result<String, String> {
    let slots = passage.slots();
    let markdown = with_markers(passage)?;

    let mut events = Vec::new();
    let mut in_tone = false;
    let mut model: Option<String> = None;
    let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_HEADING_ATTRIBUTES;
    for event in Parser::new_ext(&markdown, options) {
        let html = |html: String| Event::InlineHtml(html.into());
        events.push(match event {
            // A comment can name a slot that only other languages show.
            Event::InlineHtml(tag) if tag.starts_with("<!--") => continue,
            Event::Start(Tag::CodeBlock(_)) => {
                model = Some(String::new());
                continue;
            }
            Event::Text(text) if model.is_some() => {
                model.get_or_insert_default().push_str(&text);
                continue;
            }
            Event::End(TagEnd::CodeBlock) => html(example(model.take().unwrap_or_default().trim_end(), language)),
            Event::InlineMath(tex) => html(formula(&tex, MathDisplay::Inline, slots.len(), converter)?),
            Event::DisplayMath(tex) => {
                html(EXPORT_BUTTON.to_owned() + &formula(&tex, MathDisplay::Block, slots.len(), converter)?)
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("tone:") => {
                in_tone = true;
                html(format!("<b class=\"{}\">", dest_url.replace(':', "-")))
            }
            Event::Start(Tag::BlockQuote(_)) => html("<div class=\"spoiler\" data-spoiler>".into()),
            Event::End(TagEnd::BlockQuote(_)) => html("</div>".into()),
            Event::Start(Tag::Link { dest_url, .. }) => html(opening_link(&dest_url, language)),
            Event::End(TagEnd::Link) if std::mem::take(&mut in_tone) => html("</b>".into()),
            // Emphasis next to Japanese punctuation does not close, and leaves its asterisks behind.
            Event::Text(text) if text.contains(['*', '{', '}', '$']) => {
                return Err(format!("markup left over in `{text}`"));
            }
            other => other,
        });
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    let html = keep_punctuation_with_formulas(&html.trim().replace('\n', " ").replace(DOLLAR, "$"));

    // One short paragraph can stand anywhere: in a heading, a cell or a button.
    let inner = html.strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    let inline = inner.filter(|inner| passage.name != "body" && !inner.contains("<p>"));
    Ok(inline.unwrap_or(&html).to_owned())
}
