//! Reads the markup of a `Text` as what it means, leaving out what is only for the eye.

use roxmltree::{Document, Node};

/// Classes of what stands on a line of its own.
const LINES: [&str; 4] = ["sentence", "worked-row", "paragraph", "numbered"];
/// Classes of what the page sets apart from its neighbours with no space between them.
const APART: [&str; 8] = ["caption", "die", "working", "sign", "mark", "summand", "proviso", "factors"];
/// Classes of what is not there yet, or is a picture of a number that stands beside it.
const LEFT_OUT: [&str; 3] = ["gap", "pending", "meter"];

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Words(String),
    Number(String),
    Variable(String),
    /// A bracket round a fraction.
    TallBracket(String),
    Fraction(Vec<Part>, Vec<Part>),
    Raised(Vec<Part>),
    Lowered(Vec<Part>),
    /// What stands under a root sign, which comes before it.
    Radicand(Vec<Part>),
    /// It is all mathematics.
    Formula(Vec<Part>),
    Blank {
        is_wide: bool,
    },
    NewLine,
}

/// Markup that cannot be read is kept as words, so that nothing is silently lost.
pub fn parse(html: &str) -> Vec<Part> {
    let clean: String = html.chars().filter(|symbol| !symbol.is_control() || *symbol == '\n').collect();
    match Document::parse(&format!("<all>{clean}</all>")) {
        Ok(document) => children(document.root_element()),
        Err(_) => vec![Part::Words(clean)],
    }
}

pub fn has_class(node: Node, classes: &[&str]) -> bool {
    node.attribute("class").is_some_and(|all| all.split(' ').any(|class| classes.contains(&class)))
}

pub fn all_text(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// A sign such as ✓, which is followed by its meaning for screen readers.
fn is_sign(node: Node) -> bool {
    node.has_attribute("aria-hidden") && node.has_tag_name("span") && node.children().all(|child| child.is_text())
}

/// A value that the page puts under its working, or beside its bar, with no sign between them.
fn is_result(node: Node) -> bool {
    let follows_working = node.prev_sibling().is_some_and(|before| has_class(before, &["working"]));
    let is_beside_bar =
        has_class(node, &["reading"]) && node.parent().is_some_and(|all| has_class(all, &["with-meter"]));
    follows_working && has_class(node, &["outcome"]) || is_beside_bar && all_text(node).starts_with(char::is_numeric)
}

fn holds_fraction(node: Option<Node>) -> bool {
    node.is_some_and(|node| node.descendants().any(|inner| has_class(inner, &["fraction"])))
}

fn children(node: Node) -> Vec<Part> {
    node.children().flat_map(parts).collect()
}

fn between(separator: Part, inner: Vec<Part>) -> Vec<Part> {
    [vec![separator.clone()], inner, vec![separator]].concat()
}

fn parts(node: Node) -> Vec<Part> {
    if node.is_text() {
        return vec![Part::Words(all_text(node))];
    }
    let space = || Part::Words(" ".into());
    let is = |class: &str| has_class(node, &[class]);
    let one = match node.tag_name().name() {
        _ if is("blank-box") => Part::Blank { is_wide: is("wide") },
        _ if has_class(node, &LEFT_OUT) => return Vec::new(),
        _ if is_sign(node) => Part::Words(all_text(node)),
        _ if node.has_attribute("aria-hidden") => return Vec::new(),
        _ if is("unseen") && node.prev_sibling().is_some_and(is_sign) => return Vec::new(),
        // Screen readers are also given brackets and carets, for what the eye sees raised or lowered.
        _ if is("unseen") && matches!(all_text(node).as_str(), "(" | ")" | "^") => return Vec::new(),
        _ if is("unseen") && all_text(node) == ": " => return children(node),
        _ if is("odds") && node.prev_sibling().is_some() => return Vec::new(),
        _ if is_result(node) => return [vec![Part::Words(" = ".into())], children(node)].concat(),
        _ if is("unseen") => return between(space(), children(node)),
        "svg" => Part::Number(node.attribute("aria-label").unwrap_or_default().into()),
        "math" => Part::Formula(super::mathml::children(node)),
        "sup" => Part::Raised(children(node)),
        "sub" => Part::Lowered(children(node)),
        "br" => Part::NewLine,
        "p" | "li" => return between(Part::NewLine, children(node)),
        _ if is("fraction") => {
            let [over, under] = [node.first_element_child(), node.last_element_child()].map(|half| half.map(children));
            Part::Fraction(over.unwrap_or_default(), under.unwrap_or_default())
        }
        _ if is("paren") && holds_fraction(node.parent()) => Part::TallBracket(all_text(node)),
        _ if is("paren") => Part::Number(all_text(node)),
        _ if is("copy") => Part::Lowered(children(node)),
        _ if is("radicand") => Part::Radicand(children(node)),
        _ if is("variable") && node.children().all(|child| child.is_text()) => Part::Variable(all_text(node)),
        "span" if node.has_attribute("translate") => Part::Number(all_text(node)),
        _ if has_class(node, &LINES) => return between(Part::NewLine, children(node)),
        _ if has_class(node, &APART) => return between(space(), children(node)),
        _ => return children(node),
    };
    vec![one]
}
