//! The forms, the examples and the working, with their words in both languages.

mod chains;

use super::examples::EXAMPLES;
use super::forms::{model_of, subject_ids};
use super::source::Written;
use super::working::transcripts;
use crate::lab_values;
use crate::language::load_all_books;
use crate::lessons;
use crate::link::{EDITOR, MODEL, Query, Reader};
use crate::probability::model::exact;
use crate::probability::model::fault::Budget;
use crate::probability::model::problem::Problem;
use crate::solve::N;
use crate::solve::tests::random_models::{model_count, random_model};
use leptos::prelude::untrack;
use proptest::prelude::*;

fn in_each_language(test: impl Fn()) {
    for code in ["en", "ja"] {
        untrack(|| {
            load_all_books(code);
            test();
        });
    }
}

fn in_english(test: impl FnOnce()) {
    untrack(|| {
        load_all_books("en");
        test();
    });
}

/// For a link such as `bag?take=3`.
fn filled_in(link: &str) -> Result<Written, String> {
    let (form, settings) = link.split_once('?').unwrap();
    model_of(form, &Query::parse(settings)).map_err(|fault| fault.plain())
}

fn answer(text: &str, question: usize) -> String {
    let mut settings = Query::default();
    settings.set(MODEL, text);
    let values = lab_values(&format!("#/solve{settings}")).unwrap_or_else(|error| panic!("{error:?} in\n{text}"));
    values.get(&format!("answer-{question}")).cloned().unwrap_or_default()
}

fn form_answer(link: &str) -> String {
    answer(&filled_in(link).unwrap_or_else(|fault| panic!("{link}: {fault}")).text, 1)
}

/// Each was worked out by hand.
const TEXTBOOK: [(&str, &str); 25] = [
    ("bag?holds=numbers&numbers=1-5&what1=two-digits&is1=multiple", "2/5"),
    ("bag?what1=item-1&what4=item-2", "1/2"),
    ("bag?count1=5&count2=4&take=3&how=together&what1=count-1&value1=2", "10/21"),
    ("bag?kinds=3&count1=4&count2=3&count3=2&take=3&how=together&what1=different", "2/7"),
    ("bag?count1=4&count2=6&take=3&how=put-back&what1=count-1&is1=at-least&value1=1", "98/125"),
    ("bag?count1=3&count2=7&take=3&what1=item-1&value1=2&what2=item-2&value2=2&what3=item-3", "7/40"),
    (
        "bag?holds=numbers&numbers=1-100&take=1&what1=number-1&is1=multiple&value1=4&what2=number-1&is2=multiple&value2=6&join=or",
        "33/100",
    ),
    ("bag?holds=numbers&numbers=1-10&take=3&how=together&what1=largest&value1=7", "1/8"),
    ("bag?holds=deck&take=2&what1=rank-1&value1=1&what2=rank-2&value2=1", "1/221"),
    ("bag?holds=deck&take=1&what1=suit-1&value1=2&what2=pictures&join=or", "11/26"),
    ("bag?count1=3&count2=4&take=3&how=together&ask=variance", "24/49"),
    ("dice?what1=product&is1=multiple&value1=6", "5/12"),
    ("dice?what1=sum&is1=one-of&value1=2,3,5,7,11", "5/12"),
    ("dice?what1=first-larger&what4=sum&is4=even", "1/3"),
    ("dice?dice1=3&what1=product&is1=even", "7/8"),
    ("dice?sorts=2&dice1=1&what1=number-1&is1=at-least&value1=5&what2=item-2", "1/6"),
    ("dice?dice1=5&what1=count-listed&list=1,2&value1=3", "40/243"),
    ("trials?p=1/3&times=6&what1=count-1&value1=3&what2=item-6", "80/729"),
    ("trials?how=until&p=0.2&is1=at-most&value1=3", "61/125"),
    ("trials?how=race&what1=winner&what2=games&value2=5", "16/81"),
    ("causes?p1=60%&p1-1=2%&p2-1=1%&what1=clue&what4=none", "2/125"),
    ("causes?from=counts&n1-1=8&n1-2=12&n2-1=6&n2-2=14&what1=clue&what4=cause&value4=2", "3/10"),
    ("row?size1=3&size2=5&what1=apart-1", "5/14"),
    ("row?shape=circle&size1=2&size2=4&what1=opposite-1", "1/5"),
    ("row?of=letters&word=Number&what1=both-ends-listed", "1/15"),
];

#[test]
fn textbook_problems_go_in_through_the_forms_and_have_more_than_the_steps() {
    in_each_language(|| {
        for (link, expected) in TEXTBOOK {
            assert_eq!(form_answer(link), expected, "{link}");
            assert!(transcripts(&filled_in(link).unwrap().text, 0).len() > 1, "{link}");
        }
    });
}

#[test]
fn whatever_the_menus_offer_makes_a_model_that_can_be_solved() {
    let games = [
        "bag?",
        "bag?take=1",
        "bag?kinds=3&take=3&how=together&kind1=A&list=A",
        "bag?how=put-back&take=7",
        "bag?holds=numbers&numbers=-1,0,1/2,2&take=3",
        "bag?holds=deck&how=together",
        "dice?",
        "dice?sorts=3&dice1=1&list=2",
        "dice?sorts=2&dice1=3&dice2=2&faces1=1-2&list=2",
        "trials?",
        "trials?times=1",
        "trials?how=until",
        "trials?how=race",
        "causes?causes=4&clues=3",
        "causes?from=counts",
        "row?size1=2&size2=2&groups=4",
        "row?of=letters&word=BANANAE&shape=circle",
    ];
    in_each_language(|| {
        for game in games {
            assert!(!form_answer(game).is_empty(), "{game}");
            let (form, settings) = game.split_once('?').unwrap();
            for id in subject_ids(form, &Query::parse(settings)) {
                let link = format!("{game}&what1={id}&what4=none");
                assert!(!form_answer(&link).is_empty(), "{link}");
            }
        }
    });
}

#[test]
fn settings_that_do_not_suit_each_other_are_named() {
    let faults = [
        ("bag?take=6", "holds only 5"),
        ("bag?count1=0&count2=0", "is empty"),
        ("bag?kind1=Ａ&kind2=A", "called “A”"),
        ("bag?how=together&what1=item-1", "no longer fits"),
        ("bag?what1=item-1&value1=3", "no longer fits"),
        ("bag?kinds=3&what1=count-listed&list=red,pink", "no “pink”"),
        ("bag?holds=numbers&numbers=1,000,2,000", "Write a thousand as"),
        ("bag?holds=numbers&numbers=1,two", "“two” is not a number"),
        ("dice?faces1=6", "List all the faces"),
        ("dice?faces1=6-1", "smaller number first"),
        ("dice?faces1=1-5000", "up to 1,000"),
        ("causes?causes=3&p1=60%&p2=50%", "more than 1"),
        ("causes?ask=mean", "no number"),
        ("row?size1=19", "come to 23"),
    ];
    in_english(|| {
        for (link, words) in faults {
            let fault = filled_in(link).map(|written| written.text).unwrap_err();
            assert!(fault.contains(words), "{link}: {fault}");
        }
    });
}

#[test]
fn faces_are_read_as_people_type_them() {
    in_english(|| {
        let model = |faces: &str| filled_in(&format!("dice?faces1={faces}")).unwrap().text;
        for typed in [
            "1,2,3,4,5,6",
            "1 2 3 4 5 6",
            "１〜６",
            "1 to 6",
            "1..6",
            "1から6まで",
            "1、2、3ー6",
            " 1 - 6 ,",
            "1-3 4-6",
        ] {
            assert_eq!(model(typed), model("1-6"), "{typed}");
        }
        assert_eq!(model("-1 0 1"), model("−1〜1"));
        assert_eq!(model("H T"), model("H，T"));
        assert!(model("big win, no win").contains("\"big win\", \"no win\""));
    });
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 150, ..crate::seeded_cases() })]

    #[test]
    fn a_label_never_changes_the_answer(
        label in "(bag|taken|the_first|x|n|deck|rest|if|d6|P|hearts|かつ|とんかつ|袋|1st|ー|#|\"|'|:|,|\\{|\\)|=| |<b>|\\PC){1,2}",
    ) {
        in_each_language(|| {
            let mut settings = Query::parse("what1=count-1&is1=at-least&value1=1&what4=item-2&value4=2");
            settings.set("kind1", &label);
            settings.set("kind2", "other");
            // A blank, or a label with both kinds of quotation mark, is refused. A number has other subjects.
            let is_label = label.contains(|symbol: char| symbol.is_alphabetic() && symbol.is_ascii()) && !label.contains(char::is_numeric);
            match model_of("bag", &settings) {
                Ok(written) => assert_eq!(answer(&written.text, 1), "3/4", "{}", written.text),
                Err(fault) => assert!(!is_label, "{}", fault.plain()),
            }
        });
    }
}

#[test]
fn every_example_has_its_answer_and_its_working_in_both_languages() {
    // In the order of the gallery. The two long ones are given by their first digits.
    let answers = "3/10 3/7 8/15 5/9 23659/870922 1/6 3/8 1/8 671/1296 37/216 3809390470229739 40961/524288 6339676587267704 \
                   11097/15625 11/16 1/3 1/2 2/13 10/21 3/4 2/3 1/3 1/3 1/35 7/33 1/3 6/4165 33/16660 1445/3888 244/495 15 161/36 6 147/10";
    assert!(EXAMPLES.len() >= 30 && EXAMPLES.len() == answers.split_whitespace().count());
    in_each_language(|| {
        for (example, expected) in EXAMPLES.iter().zip(answers.split_whitespace()) {
            let (page, settings) = example.start();
            let text = match settings.get(MODEL) {
                Some(text) if page == EDITOR => settings.get(N.key).map_or(text.into(), |n| format!("n = {n}\n{text}")),
                _ => model_of(&page, &settings).unwrap().text.to_string(),
            };
            let found = answer(&text, 1);
            assert!(
                found == expected || expected.len() == 16 && found.starts_with(expected),
                "{}: {found}",
                example.id
            );
            let views = transcripts(&text, 0);
            assert!(views.iter().all(|(_, lines)| !lines.is_empty()) && !views.is_empty(), "{}", example.id);
        }
    });
}

#[test]
fn the_working_reads_as_a_textbook_would() {
    let lines = [
        ("bag?how=together", "formula", "3C2/5C2 = 3/10 = 30%"),
        ("bag?", "formula", "3/5 × 2/4 = 6/20 = 3/10"),
        ("bag?", "tree", "red ( 2), blue ( 2)"),
        ("bag?what1=item-1&what4=item-2", "grid", "6/20 ÷ 12/20 = 6/12 = 1/2"),
        ("bag?take=3", "cases", "not all equally likely"),
        ("bag?holds=deck&take=3&how=together", "formula", "1 − 39C3/52C3"),
        ("bag?holds=deck&take=3", "tree", "like branches are merged"),
        ("dice?", "cases", "There are 36 cases, and they are all equally likely"),
        ("dice?dice1=1&ask=mean", "formula", "1 × 1/6 + 2 × 1/6 + 3 × 1/6 + 4 × 1/6 + 5 × 1/6 + 6 × 1/6 = 7/2"),
        ("dice?dice1=20", "steps", "Neighbouring values are grouped"),
        ("trials?", "formula", "5C3 × (2/3)^3 × (1/3)^2 = 80/243"),
        ("trials?how=race", "formula", "4C2 × (2/3)^3 × (1/3)^2"),
        ("bag?holds=deck&take=1&what1=rank-1&value1=13&what2=suit-1&join=or", "formula", "4/52 + 13/52 − 1/52 = 16/52"),
        ("bag?holds=numbers&numbers=1-40&take=1&is1=multiple&value1=4", "tree", "4, 8, …, 40"),
        ("causes?from=counts", "formula", "9/100 + 18/100 = 27/100"),
        ("dice?what1=sum&is1=multiple", "cases", "6 | 7 | 8 | 9✓"),
        ("causes?", "tree", "Imagine 1,000 games"),
        ("row?", "formula", "5! × 3!/7!"),
        ("row?shape=circle&size1=4&what1=alternate-1", "formula", "3! × 4!/7!"),
    ];
    in_english(|| {
        for (link, view, expected) in lines {
            let views = transcripts(&filled_in(link).unwrap().text, 0);
            let words =
                views.iter().find(|(id, _)| *id == view).unwrap_or_else(|| panic!("{link} has no {view}")).1.join("\n");
            assert!(words.contains(expected), "{link}\n{words}");
        }
    });
}

#[test]
fn each_lesson_s_rules_give_what_its_lab_does() {
    let hosts = "biased&r=1/4 coin swap ignorant any-goat only-if-car devil angel mind-game custom&car=1/2&goat=1/3 \
                 standard&doors=7&opens=2 ignorant&doors=7&opens=2";
    let hosts = hosts.split_whitespace().map(|host| ("monty", format!("host={host}"), "switch"));
    let others = [
        ("dice", "a=2d6+1&b=4d4kh3-d{0,1}", "win"),
        ("dice", "a=3&b=d6", "win"),
        ("yahtzee", "dice=4&faces=5&rolls=4", "success"),
        ("ruin", "start=7&goal=20&bet=3", "success"),
        ("ruin", "start=7&goal=20&strategy=bold&p=0.4", "success"),
        ("ruin", "start=15&goal=40&bet=2&strategy=martingale", "success"),
    ];
    let cases: Vec<_> =
        hosts.chain(others.map(|(lesson, settings, name)| (lesson, settings.to_owned(), name))).collect();
    in_each_language(|| {
        for (lesson, settings, name) in &cases {
            let rules =
                (lessons::find(lesson).unwrap().outline.exercises.rules)(&mut Reader::new(&Query::parse(settings)))
                    .plain();
            let lab = lab_values(&format!("#/{lesson}/lab?{settings}")).unwrap();
            assert_eq!(Some(&answer(&rules, 1)), lab.get(*name), "{settings}\n{rules}\n{:?}", lab.keys());
        }
    });
}

#[test]
fn a_practice_problem_s_own_rules_give_its_answer() {
    in_each_language(|| {
        let kinds = lessons::ALL.iter().flat_map(|lesson| lesson.outline.exercises.kinds);
        let problems = kinds.flat_map(|kind| crate::exercises::Level::ALL.map(|(_, level)| kind.problem(level, 1)));
        let with_rules: Vec<_> = problems.filter_map(|problem| problem.rules.zip(problem.answer)).collect();
        assert!(with_rules.len() >= 6);
        for (rules, blank) in with_rules {
            assert_eq!(blank.judge(&answer(&rules.plain(), 1)), crate::exercises::Marking::Right, "{}", rules.plain());
        }
    });
}

#[test]
fn the_working_of_any_model_can_be_put_into_words() {
    in_english(|| {
        let mut told = 0;
        for seed in 0..model_count() / 4 {
            let text = random_model(seed);
            let problem = Problem::new(&Written::new(&text).unwrap().model, 0);
            if exact::solve(&problem, &problem.questions[0], &mut Budget { steps: 300_000 }).is_ok() {
                let words: Vec<String> = transcripts(&text, 0).into_iter().flat_map(|(_, lines)| lines).collect();
                assert!(!words.concat().contains(|symbol| ('\u{e000}'..'\u{e500}').contains(&symbol)), "{text}");
                told += u64::from(!words.is_empty());
            }
        }
        assert!(told > model_count() / 10);
    });
}
