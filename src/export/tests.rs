use super::*;
use crate::language::{Text, load_all_books};
use crate::probability::fraction::ratio;

const BAYES: &str = "<math display=\"block\"><mi>P</mi><mo>(</mo><mi>X</mi><mo>)</mo><mo>=</mo><mfrac><mrow><mn>1</mn><mo>−</mo><msup><mi>r</mi><mi>i</mi></msup></mrow><mn>1,296</mn></mfrac></math>";

fn sheet(rows: &[&[Text]]) -> Sheet {
    let cell = |text: &Text| SheetCell { html: text.html(), span: 1, is_heading: false };
    Sheet { rows: rows.iter().map(|row| row.iter().map(cell).collect()).collect(), head: 1 }
}

fn sixth() -> Text {
    Text::over(1, 6).then(" ≈\u{a0}").then(Text::number("16.67%".into()))
}

#[test]
fn a_formula_is_written_as_latex_and_as_text() {
    assert_eq!(latex_of(BAYES), r"\[ P(X)=\frac{1-r^{i}}{1{,}296} \]");
    assert_eq!(plain_text(BAYES), "P(X) = (1 − r^i)/1,296");
    assert_eq!(plain_text(&blanked_formula(BAYES)), "P(X) = ____");
    assert_eq!(
        plain_text(&blanked_formula("<math><mfrac><mn>1</mn><mn>2</mn></mfrac><mi>x</mi></math>")),
        "((____)/(____))x"
    );
}

#[test]
fn working_keeps_its_mathematics_together() {
    let working = Text::from("So ").then(Text::over(3, 5)).then(" × ").then(2u32).then(" = ").then(sixth()).then(".");
    assert_eq!(latex_of(&working.html()), r"So $\dfrac{3}{5}\times 2=\dfrac{1}{6}\approx 16.67\%$.");
    assert_eq!(latex_of(&Text::number("2.5 × 10⁻¹⁸".into()).html()), r"$2.5\times 10{}^{-18}$");
    assert_eq!(plain_text(&Text::from(2u32).then(Text::over(1, 3)).html()), "2(1/3)");
}

#[test]
fn typed_text_stays_text() {
    let typed = Text::from(r"\input{x} 50% & $5 #1 a_b ~^ [<b>]");
    assert_eq!(
        latex_of(&typed.html()),
        r"\textbackslash{}input\{x\} 50\% \& \$5 \#1 a\_b \textasciitilde{}\textasciicircum{} {[}$<$b$>${]}"
    );
    let in_formula = latex_of("<math><mtext>\\x^</mtext><mtext>^\\</mtext></math>");
    assert_eq!(
        in_formula,
        r"\[ \text{\textbackslash{}x\textasciicircum{}}\text{\textasciicircum{}}\text{\textbackslash{}} \]"
    );
    let sheet = sheet(&[&["=1+1".into(), "<img>".into()]]);
    assert_eq!(sheet.tab_separated(), "'=1+1\t<img>\n");
    assert!(sheet.html().contains(">&lt;img&gt;</td>") && !sheet.html().contains("<img"));
}

#[test]
fn a_fraction_is_one_cell_and_no_date_and_a_range_is_two_columns() {
    load_all_books("en");
    let range = Text::number("≈61.3%\u{a0}– 72%".into());
    let sheet = sheet(&[
        &["".into(), "1/2".into(), "Range".into()],
        &["A".into(), Text::over(1, 4), range],
        &[Text::over(1, 2).then(" of them"), sixth(), Text::from(ratio(-3, 1u8))],
    ]);
    assert_eq!(
        sheet.csv(&["(from)", "(to)"].map(String::from)),
        "\u{feff}\"\",\"1⁄2\",\"Range (from)\",\"Range (to)\"\r\n\"A\",0.25,0.613,0.72\r\n\"1/2 of them\",0.16666666666666666,-3,-3\r\n"
    );
    assert!(sheet.tab_separated().contains("A\t1⁄4\t"));
    let html = sheet.html();
    let quarter = html.split("<td").find(|cell| cell.contains(">1/4<")).unwrap();
    assert!(quarter.contains("mso-number-format") && quarter.contains("sdnum"));
}

#[test]
fn what_the_page_lays_out_is_spelled_out() {
    let flat = |text: Text| plain_text(&text.html());
    let divided = Text::over(1, 6).then(" ÷ ").then(Text::over(1, 2)).styled("working");
    assert_eq!(flat(divided.then(Text::over(1, 3).styled("outcome"))), "1/6 ÷ (1/2) = 1/3");
    let squared = Text::from("x").then(Text::from("^").styled("unseen")).then(Text::picture("<sup>2</sup>".into()));
    assert_eq!(flat(squared), "x²");
    let tiny = Text::number("≈2.5 × 10⁻¹⁸".into()).then(Text::from("about 1 in 4").styled("odds"));
    assert!(sheet(&[&["p".into()], &[tiny]]).csv(&Default::default()).ends_with("\r\n2.5e-18\r\n"));
}

#[test]
fn only_answers_are_blanked() {
    let text = Text::over(1, 2).given().then(" of ").then(Text::over(1, 3)).styled("node");
    assert_eq!(plain_text(&text.blanked().html()), "1/2 of ____");
}

#[test]
fn a_file_is_named_for_its_figure() {
    assert_eq!(
        file_name(&["monty", "bayes", "Bayes’ table: P(A | B)"], "png"),
        "kakuritsu-monty-bayes-table-p-a-b.png"
    );
    assert_eq!(file_name(&["solve", "", "../樹形図"], "svg"), "kakuritsu-solve-樹形図.svg");
}

#[test]
fn a_table_of_paragraphs_may_run_on_to_another_page() {
    let ten_rows = |words: &str| latex_table(&sheet(&[&[Text::from(words), sixth()][..]; 10]));
    assert!(ten_rows("A host").contains(r"\begin{tabular}"));
    assert!(ten_rows(&"A host who opens a door. ".repeat(8)).contains(r"\begin{longtable}"));
}
