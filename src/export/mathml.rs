//! Reads the MathML that the prose compiler writes.

use super::markup::{Part, all_text, has_class};
use roxmltree::{Document, Node};

const BOX: &str = "<mrow class=\"blank-box\"></mrow>";
const WIDE_BOX: &str = "<mrow class=\"blank-box wide\"></mrow>";

pub fn children(node: Node) -> Vec<Part> {
    node.children().filter(Node::is_element).flat_map(parts).collect()
}

fn parts(node: Node) -> Vec<Part> {
    let inner: Vec<Node> = node.children().filter(Node::is_element).collect();
    let at = |place: usize| inner.get(place).map(|child| parts(*child)).unwrap_or_default();
    let text = all_text(node);
    match node.tag_name().name() {
        _ if has_class(node, &["blank-box"]) => vec![Part::Blank { is_wide: has_class(node, &["wide"]) }],
        "mn" | "mo" => vec![Part::Number(text)],
        "mi" if text.chars().count() == 1 => vec![Part::Variable(text)],
        "mi" | "mtext" => vec![Part::Words(text)],
        "mspace" => vec![Part::Words(" ".into())],
        "mfrac" => vec![Part::Fraction(at(0), at(1))],
        "msup" | "mover" => [at(0), vec![Part::Raised(at(1))]].concat(),
        "msub" | "munder" => [at(0), vec![Part::Lowered(at(1))]].concat(),
        "msubsup" | "munderover" => [at(0), vec![Part::Lowered(at(1)), Part::Raised(at(2))]].concat(),
        "msqrt" => vec![Part::Number("√".into()), Part::Radicand(children(node))],
        _ => children(node),
    }
}

/// With a box for all that follows its first equals sign, or, if it has none, for both halves of each fraction.
pub fn blanked_formula(mathml: &str) -> String {
    let Ok(document) = Document::parse(mathml) else { return BOX.into() };
    let root = document.root_element();
    let equals = root.children().find(|node| node.has_tag_name("mo") && node.text() == Some("="));
    if let Some(sign) = equals {
        return format!("{}{WIDE_BOX}</math>", &mathml[..sign.range().end]);
    }
    let mut blanked = mathml.to_owned();
    for fraction in root.children().filter(|node| node.has_tag_name("mfrac")).rev() {
        blanked.replace_range(fraction.range(), &format!("<mfrac>{BOX}{BOX}</mfrac>"));
    }
    blanked
}
