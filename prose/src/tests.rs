//! The prose compiler's output, and the mistakes that stop a build.

use crate::book::Book;
use crate::sources::{Sources, parse_languages};
use crate::{html, site};
use std::path::Path;

fn render(source: &str) -> Result<String, String> {
    html::render_book(&Book::parse(source)?, "ja")
}

#[test]
fn renders_slots_tones_and_formulas() {
    let html = render("# Title {#one}\n[Stay](tone:stay) wins {{b}}: $x = {{a}}$\n@note: Short").unwrap();
    let body = "<p><b class=\"tone-stay\">Stay</b> wins \u{e001}: <math><mi>x</mi><mo>=</mo>\u{e100}</math></p>";
    assert_eq!(html.lines().collect::<Vec<_>>(), ["Title", body, "Short"]);
}

#[test]
fn punctuation_stays_with_its_formula() {
    assert_eq!(render("@a: $x$. So").unwrap(), "<span class=\"unbroken\"><math><mi>x</mi></math>.</span> So");
}

#[test]
fn links_keep_the_language_and_dollars_stay_text() {
    let html = render(r"@a: [\$1](#/ruin/lab?bet=1) [or \$2](term:edge)").unwrap();
    let term = "<a class=\"term\" href=\"#/teach/glossary?term=edge&amp;lang=ja\">or $2</a>";
    assert_eq!(html, format!("<a href=\"#/ruin/lab?bet=1&amp;lang=ja\">$1</a> {term}"));
}

#[test]
fn a_model_is_a_link_that_opens_it() {
    let html = render("@a:\n```\n# A\nP(1 < d{2})\n```").unwrap();
    let link = "#/solve?model=%23%20A%0AP%281%20%3C%20d%7B2%7D%29&amp;lang=ja";
    assert!(html.contains(link) && html.contains("># A&#10;P(1 &lt; d{2})<"), "{html}");
}

#[test]
fn leftover_markup_fails() {
    for source in [
        "@a: これは**「語」**は",
        "@a: {{Bad}}",
        r"@a: $\nosuch$",
        "# No id",
        "stray",
        "@a: x\n@a: y",
        "@a: {{n|one=die}}",
        "@a: {{n|1=die|other=dice}}",
    ] {
        assert!(render(source).is_err(), "{source}");
    }
}

#[test]
fn languages_must_agree_in_steps_and_slots() {
    let english = Book::parse("# A {#a}\n{{x}} {{y}}").unwrap();
    let check = |source| english.check_matches(&Book::parse(source).unwrap());
    assert_eq!(check("# あ {#a}\n{{y}}と{{x}}"), Ok(()));
    for source in ["# あ {#b}\n{{x}}{{y}}", "# あ {#a}\n{{x}}", "# あ {#a}\n{{x}}{{y}}\n@more: もっと", ""] {
        assert!(check(source).is_err(), "{source}");
    }
}

#[test]
fn a_slot_can_choose_a_plural_form_or_go_unshown() {
    let html = render("<!-- Dice -->\n@a: {{n}} {{n|one=die|other=dice}}<!-- {{m}} -->").unwrap();
    assert_eq!(html, "\u{e001} \u{e301}one=die|other=dice\u{e400}");
}

#[test]
fn each_language_has_a_code_of_its_own_and_a_name() {
    assert_eq!(parse_languages("en English\nid Bahasa Indonesia\n").unwrap()[1].name, "Bahasa Indonesia");
    for list in ["", "en", "English en", "en English\nen British"] {
        assert!(parse_languages(list).is_err(), "{list}");
    }
}

#[test]
fn all_of_the_projects_words_compile() {
    let sources = Sources::read(Path::new("..")).unwrap();
    let files = site::compile(&sources).unwrap();
    assert_eq!(files.len(), sources.languages.len() * (sources.prose.len() + 1));
}

#[test]
fn a_first_step_can_have_no_slots() {
    let first_words = |source: &str| site::first_words("dice", &Book::parse(source).unwrap(), "en");
    assert_eq!(first_words("# Dice {#predict}\n\nRoll.\n@prompt: {{count}}").unwrap()[1].1, "<p>Roll.</p>");
    assert!(first_words("# Dice {#predict}\n\nUp to {{high}}.").unwrap_err().starts_with("dice: predict/body"));
}
