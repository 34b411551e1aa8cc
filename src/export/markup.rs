//! Reads the markup of a `Text` as what it means, leaving out what is only for the eye.

use roxmltree::{Document, Node};

/// Classes of what stands on a line of its own.
const LINES: [&str; 4] = ["sentence", "worked-row", "paragraph", "numbered"];
/// Classes of what the page sets apart from its neighbours with no space between them.
const APART: [&str; 8] = ["caption", "die", "working", "outcome", "state-tag", "mark", "summand", "proviso"];
/// Classes of what is not there yet, or is a picture of a number that stands beside it.
const LEFT_OUT: [&str; 3] = ["gap", "pending", "meter"];

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Words(String),
    Number(String),
    Variable(String),
    /// A bracket in a calculation.
    Bracket(String),
    Fraction(Vec<Part>, Vec<Part>),
    Raised(Vec<Part>),
    Lowered(Vec<Part>),
    /// What stands under a root sign, which comes before it.
    Radicand(Vec<Part>),
    /// It is all mathematics.
    Formula(Vec<Part>),
    Blank,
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
        _ if is("blank-box") => Part::Blank,
        _ if has_class(node, &LEFT_OUT) => return Vec::new(),
        _ if is_sign(node) => Part::Words(all_text(node)),
        _ if node.has_attribute("aria-hidden") => return Vec::new(),
        _ if is("unseen") && node.prev_sibling().is_some_and(is_sign) => return Vec::new(),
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
        _ if is("paren") => Part::Bracket(all_text(node)),
        _ if is("radicand") => Part::Radicand(children(node)),
        _ if is("variable") && node.children().all(|child| child.is_text()) => Part::Variable(all_text(node)),
        "span" if node.has_attribute("translate") => Part::Number(all_text(node)),
        _ if has_class(node, &LINES) => return between(Part::NewLine, children(node)),
        _ if has_class(node, &APART) => return between(space(), children(node)),
        _ => return children(node),
    };
    vec![one]
}
