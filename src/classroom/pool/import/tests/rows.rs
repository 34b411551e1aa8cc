//! Totals, faulty rows and codes.

use super::{answered, check, draft, experiment, fate};
use crate::classroom::pool::import::draft::Draft;
use crate::classroom::pool::import::wording;
use crate::input::ResultCode;
use crate::input::tallies::Answer::{No, Yes};
use crate::input::tallies::{Ask, Grid};

const TWO_GROUPS: &str = "Group,Games,Wins|Ann,20,7|Bob,10,3";

fn with_last(rows: &[&str]) -> Vec<String> {
    rows.iter().map(|row| format!("{TWO_GROUPS}|{row}")).collect()
}

fn check_all(expected: &str, sheets: &[String]) {
    check("dice", expected, &sheets.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn only_a_total_by_both_name_and_number_is_left_out_unasked() {
    check_all("straight 10/30", &with_last(&["Total,30,10", "合計,30,10|平均,15.5,5.2"]));
    check_all(
        "press 10/30",
        &with_last(&[
            ",30,10",
            "Total,31,10",
            "Total for 2B,30,10",
            "平均,15,5",
            "Everyone,30,10",
            "2年A組,30,11",
            "例,20,5",
        ]),
    );
    check("dice", "press 10/30", &["Group,Games,Wins|Class,30,10|Ann,20,7|Bob,10,3"]);
    check(
        "dice",
        "straight 12/50",
        &[
            "Group,Games,Wins|Total,50,12|Ann,20,7|Bob,10,3|Cy,20,2",
            "Group,Games,Wins|Ann,20,7|Bob,10,3|Subtotal,30,10|Cy,20,2|Subtotal,20,2|Total,50,12",
        ],
    );
    check("monty", "straight 3/10 7/10", &["班,試行回数,成功回数,選択|1班,10,3,変えない|1班,10,7,変える|合計,20,10,"]);
}

#[test]
fn a_group_that_looks_like_a_total_is_never_dropped_unasked() {
    check("dice", "press 20/60", &["A,20,7|B,10,3|C,30,10", "1班,20,7|2班,10,3|3班,30,10"]);
    check_all("press 11/40", &with_last(&["Total Eclipse,10,1"]));
    check("dice", "press 7/60", &["Group,Trials,Successes|,10,1|,10,1|,20,2|,20,3"]);
    for text in with_last(&["Summer,30,10", "Sum,10,1", "Mr X's lot,30,11"]) {
        let draft = draft("dice", &text.replace('|', "\n"));
        assert_eq!(fate(&draft), "held", "{text}");
        assert_eq!(answered(&draft, &[Yes]), "10/30");
        assert_ne!(answered(&draft, &[No]), "10/30");
    }
}

fn remarks(lesson: &str, text: &str) -> Vec<String> {
    let draft = draft(lesson, text);
    draft.read(&draft.plan).records.iter().filter_map(wording::left_out).map(|remark| remark.plain()).collect()
}

#[test]
fn a_faulty_row_is_named_with_its_cause_and_the_others_count() {
    let text = "group,trials,successes\nA,20,21\n\n\nB\"x,ten,3\nC,10,2.5\nD,1.000,1\nE,10\n'=1+1,10,4\nF,10,4\nG,20,5";
    assert_eq!(fate(&draft("dice", text)), "press 13/40");
    let causes = [
        "Line 2 (A) cannot be added. Successes is “21”. There cannot be more successes",
        "Line 5 (B\"x) cannot be added. Trials is “ten”. That is not a number.",
        "Line 6 (C) cannot be added. Successes is “2.5”. It must be a whole number.",
        "Line 7 (D) cannot be added. Trials is “1.000”. The point could mark thousands",
        "Line 8 (E) cannot be added. Successes is empty.",
    ];
    let remarks = remarks("dice", text);
    assert_eq!(remarks.len(), causes.len());
    for (remark, cause) in remarks.iter().zip(causes) {
        assert!(remark.starts_with(cause), "{remark}");
    }
}

#[test]
fn a_column_of_codes_keeps_the_names_beside_it() {
    let code = |experiment, player| ResultCode { experiment, player, counts: [(3, 10), (7, 9)] }.to_string();
    let here = experiment("monty").number;
    let [ann, bob, stray] = [code(here, 1), code(here, 2), code(here + 1, 3)];
    let text = format!(
        "Timestamp,Your seat number,Your name,Paste your code\n10:31,12,Ann,{ann}\n10:32,7,Bob,{}\n10:33,9,Cy,{stray}",
        &bob[..bob.len() - 1]
    );
    let draft = draft("monty", &text);
    assert_eq!(fate(&draft), "press 3/10 7/9");
    let arrivals = draft.read(&draft.plan).arrivals("");
    assert_eq!((arrivals[0].name.as_str(), arrivals[0].player), ("12 Ann", Some(1)));
    let remarks = remarks("monty", &text);
    assert!(remarks[0].contains("(7 Bob)") && remarks[0].contains("mistyped"), "{remarks:?}");
    assert!(remarks[1].contains("(9 Cy)") && remarks[1].contains("another experiment"), "{remarks:?}");
    check("monty", "straight 6/20 14/18", &[&format!("{ann}|{bob}"), &format!("Name,Code|Ann,{ann}|Bob,{bob}")]);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: crate::seeded_cases().cases / 2, ..crate::seeded_cases() })]

    #[test]
    fn any_text_gives_only_sound_rows(
        text in "(([0-9]{1,2}|[0-9０K1Z/.-]{1,6}|18446744073709551615|games|wins|lose|stay|switch|total|合計|round 1|○|\"|\\PC|)[,,,,,\n\t]){0,40}",
        is_turned: bool,
        answer in 0..4usize,
    ) {
        thread_local!(static EXPERIMENTS: [crate::classroom::experiment::ClassExperiment; 2] = ["dice", "monty"].map(experiment));
        let experiment = EXPERIMENTS.with(|all| all[text.len() % 2].clone());
        let Ok(draft) = Draft::new(&Grid::parse(&text).unwrap(), is_turned.then_some(true), experiment) else { return Ok(()) };
        let mut plan = draft.plan.clone();
        let asks: Vec<Ask> = draft.read(&plan).questions.into_iter().map(|question| question.ask).collect();
        plan.answers.extend(asks.into_iter().map(|ask| (ask.clone(), ask.options()[answer % ask.options().len()])));
        for counts in draft.read(&plan).arrivals("").iter().flat_map(|arrival| arrival.counts) {
            proptest::prop_assert!(counts.successes <= counts.trials && counts.trials <= u32::MAX.into());
        }
    }
}

#[test]
fn a_name_or_a_comment_with_a_telling_word_drops_no_row() {
    check("dice", "held", &["Team,Games,Wins|A,20,2|Average Joes,20,3|B,20,1"]);
    check(
        "dice",
        "press 5/40",
        &["Name,Games,Wins|e.g. Student 0,20,9|A,20,2|B,20,3", "Start,5,Goal,10|Group,Runs,Won|A,20,2|B,20,3"],
    );
    check(
        "monty",
        "press 5/20 13/20",
        &["班,変えない負け,変えない勝ち,変える負け,変える勝ち,感想|1,7,3,3,7,合計すると変える方が多い|2,8,2,4,6,"],
    );
}

#[test]
fn many_impossible_rows_cast_doubt_on_the_columns() {
    let sheet = draft("dice", "Group,Games,Wins\nA,3,7\nB,4,6\nC,6,4");
    assert_eq!((fate(&sheet).as_str(), answered(&sheet, &[Yes]).as_str()), ("held", "4/6"));
}

#[test]
fn subtotals_under_merged_names_and_figures_after_the_total_are_asked_about() {
    let merged = draft("dice", "班,セット,勝ち,負け\nA班,1,3,7\n,2,6,2\n,1+2,9,9\nB班,1,3,4\n,2,1,4\n,1+2,4,8");
    assert_eq!(answered(&merged, &[Yes, Yes]), "13/30");
    let followed = draft("dice", "Group,Games,Wins\nA,20,2\nB,20,none\nC,20,3\nTotal,60,5\nRoom B,240,19");
    assert_eq!(answered(&followed, &[Yes]), "5/60");
}

#[test]
fn a_day_of_absence_costs_only_that_day() {
    check("dice", "press 12/30", &[",Monday,,Tuesday,|Name,Won,Lost,Won,Lost|A,3,7,4,6|B,5,5,abs,abs"]);
}

#[test]
fn a_first_row_of_words_is_not_taken_for_the_header() {
    check("dice", "straight 5/40", &["Name,Wins,Games|A,absent,absent|B,2,20|C,3,20"]);
    check("monty", "press 0/1 1/1", &["回,選択,結果|練習,変える,当たり|2,変えない,はずれ"]);
}

#[test]
fn a_mark_book_goes_to_one_class_or_to_each_of_its_own() {
    let sheet = draft("dice", "組,番号,回数,勝ち\n2-A,1,20,3\n,2,20,4\n2-B,1,20,5");
    assert_eq!(fate(&sheet), "press 12/60");
    let classes = |plan| sheet.read(plan).arrivals("").into_iter().filter_map(|it| it.class).collect::<Vec<_>>();
    let mut apart = sheet.plan.clone();
    apart.answers.insert(Ask::Classes, Yes);
    assert_eq!([classes(&sheet.plan), classes(&apart)], [vec![], vec!["2-A", "2-A", "2-B"]]);
}

#[test]
fn a_games_number_is_no_students_name() {
    let log = draft("dice", "回,名前など,結果\n1回目,A,○\n2回目,A,×");
    let unnamed = draft("dice", "回,結果\n1回目,○\n2回目,×");
    assert_eq!([log, unnamed].map(|sheet| sheet.read(&sheet.plan).arrivals("").len()), [1, 1]);
}
