//! The form for a chain, and the working by states.

use super::*;
use crate::solve::page::working::transcripts_for;

fn states(text: &str, question: usize, is_long_run: bool) -> String {
    let views = transcripts_for(&text.replace(';', "\n"), question, is_long_run);
    views.into_iter().find(|(id, _)| *id == "states").unwrap_or_else(|| panic!("no states in {text}")).1.join("\n")
}

fn text_of(problem: &str) -> String {
    if problem.starts_with("chain?") {
        filled_in(problem).unwrap().text.to_string()
    } else {
        problem.replace(';', "\n")
    }
}

fn limit(text: &str) -> Option<String> {
    let mut settings = Query::default();
    settings.set(MODEL, text);
    lab_values(&format!("#/solve{settings}")).unwrap().remove("limit-1")
}

const NO_TWO_HEADS: &str =
    "last = T;ok = true;repeat n:;  c = pick({H, T});  if c = H and last = H: ok = false;  last = c;P(ok)";
const THREE_STATES: &str = "chain?preset=blank&p1-1=2/3&p1-2=1/3&p2-1=1/6&p2-2=1/2&p2-3=1/3&p3-2=1/6&p3-3=5/6";
const YAHTZEE: &str =
    "alike = 0;repeat n:;  kept = [1 for i in 1..alike];  alike = most(kept + pick({1..6}, 5 - alike));P(alike = 5)";

#[test]
fn well_known_chains_have_their_general_terms_and_limits() {
    let yahtzee = "p(n) = 1 − 105/32(5/6)^n + 265/78(25/36)^n − 9/8(5/9)^n + 11/1,248(5/54)^n";
    let cases = [
        ("chain?", "p(n) = 1/3 + 2/3(−1/2)^n", Some("1/3")),
        ("at = A;repeat n: at = pick({A, B, C} without at);P(at = A)", "p(n) = 1/3 + 2/3(−1/2)^n", Some("1/3")),
        ("at = B;repeat n - 1: at = pick({A, B, C} without at);P(at = A)", "p(n) = 1/3 + 2/3(−1/2)^n", Some("1/3")),
        ("chain?preset=tetrahedron", "p(n) = 1/4 + 3/4(−1/3)^n", Some("1/4")),
        ("chain?preset=square", "p(n) = 1/4 + 1/4(−1)^n (from n = 1)", None),
        ("x = 0;repeat n: x = x + pick({1, -1});P(x mod 4 = 0)", "p(n) = 1/4 + 1/4(−1)^n (from n = 1)", None),
        ("chain?preset=weather", "p(n) = 2/3 + 1/3(0.4)^n", Some("2/3")),
        ("chain?preset=bags", "p(n) = 1/6 + 1/3(−1/2)^n (from n = 1)", Some("1/6")),
        ("chain?preset=yahtzee", yahtzee, Some("1")),
        (YAHTZEE, yahtzee, Some("1")),
        (NO_TWO_HEADS, "p(n) = (5 + 3√5)/10((1 + √5)/4)^n + (5 − 3√5)/10((1 − √5)/4)^n", Some("0")),
        ("k = 0;repeat n: k = k + chance(1/3);P(k >= 2)", "p(n) = 1 − (2/3)^n − 1/2n(2/3)^n", Some("1")),
        ("s = 0;repeat n: s = s + d6;P(s mod 3 = 0)", "p(n) = 1/3 (from n = 1)", Some("1/3")),
        ("s = 0;repeat n: s = s + d6;P(s mod 7 = 0)", "p(n) = 1/7 + 6/7(−1/6)^n", Some("1/7")),
        ("chain?preset=blank&p1-2=1&p2-3=1&p3-1=1", "p(n) = 1/3 + 1/3((−1 + √3i)/2)^n + 1/3((−1 − √3i)/2)^n", None),
        (
            "run = 0;repeat n:;  if run < 3:;    if chance(1/2): run = run + 1;    else: run = 0;P(run = 3)",
            "No simple formula",
            Some("1"),
        ),
    ];
    in_english(|| {
        for (problem, formula, expected) in cases {
            let text = text_of(problem);
            let words = states(&text, 0, false);
            assert!(words.contains(&format!("The general term | {formula}\n")), "{problem}\n{words}");
            assert_eq!(limit(&text).as_deref(), expected, "{problem}");
        }
    });
}

#[test]
fn the_working_by_states_reads_as_a_textbook_would() {
    let lines = [
        ("chain?", "“B” and “C” become “not A”"),
        ("chain?", "not A: 1/2 × 1 + 1/2 × 1/2 = 3/4"),
        ("chain?", "p(n+1) = 1/2q(n) = 1/2(1 − p(n))"),
        ("chain?", "α = −1/2α + 1/2\nSolve for α | α = 1/3"),
        ("chain?", "p(n+1) − 1/3 = −1/2(p(n) − 1/3)"),
        ("chain?", "p(0) − 1/3 = 1 − 1/3 = 2/3"),
        ("chain?preset=square", "From ↓ to → | A | B | C | D"),
        ("chain?preset=square", "p(n): 1/2 = w; b(n): 0 = 1/2v + w; c(n): 1/2 = w"),
        ("chain?preset=blank&name2=Dropped out&p1-1=1/2&p1-2=1/4&p1-3=1/4&p2-2=1&p3-3=1&ask=end", "p(Dropped out) = 1"),
        ("x = 0;repeat n: x = pick({0, 1, 2} without x);P(x = 0 | x != 1)", "1/3 ÷ 2/3 = 1/2"),
        (THREE_STATES, "p(n+2) = p(n+1) − 7/36p(n) + 1/36"),
        ("chain?preset=square", "p(n+1) = −p(n) + 1/2 (from n = 1)"),
        ("chain?preset=square", "0 | 1 | 1/2 | only from n = 1"),
        ("chain?preset=square", "No limit: it alternates | Even n: towards 1/2 = 50%; Odd n: towards 0"),
        ("chain?preset=square&at=none", "the state is C | c(n) = 1/4 + 1/4(−1)^n (from n = 1)"),
        ("chain?preset=yahtzee", "proved once it fits those 10 terms"),
        ("chain?preset=yahtzee", "x = 5/6, 25/36, 5/9, 5/54"),
        ("chain?preset=weather&ask=long-run", "a + b = a + 0.5a = 1.5a = 1"),
        ("chain?preset=ruin", "p(1) = 2/3p(0) + 1/3p(2) = 2/3 + 1/3p(2)"),
        ("chain?preset=ruin", "5/9p(2) = 4/9; p(2) = 4/5"),
        ("chain?ask=end&ends=1", "E(A) = 1 + E(B,C) = 1 + 1 × 2 = 3"),
        (NO_TWO_HEADS, "p(n+2) = 1/2p(n+1) + 1/4p(n)"),
        (NO_TWO_HEADS, "x = (1 + √5)/4, (1 − √5)/4"),
        ("m = 1;while 0 < m < 4: m = m + pick({1, -1});P(m = 4)", "the mean number of steps | 3"),
    ];
    in_english(|| {
        for (problem, expected) in lines {
            let words = states(&text_of(problem), 0, problem.contains("long-run")).replace('\u{2002}', " ");
            assert!(words.contains(expected), "{problem}\n{words}");
        }
    });
}

#[test]
fn every_preset_answers_every_question_in_both_languages() {
    in_each_language(|| {
        for preset in ["triangle", "square", "tetrahedron", "weather", "bags", "ruin", "yahtzee"] {
            for asked in [
                "ask=steps",
                "ask=steps&at=none",
                "ask=steps&at=1,2",
                "ask=long-run",
                "ask=end&ends=2",
                "ask=end&ends=1,2",
            ] {
                let link = format!("chain?preset={preset}&{asked}");
                let written = filled_in(&link).unwrap();
                // A game that may never end has no mean length.
                let count = if ["ruin", "yahtzee"].contains(&preset) { 1 } else { written.model.questions.len() };
                for question in 0..count {
                    let words = states(&written.text, question, asked.contains("long-run"));
                    assert!(!words.contains(|symbol| ('\u{e000}'..'\u{e500}').contains(&symbol)), "{link}");
                }
            }
        }
    });
}

#[test]
fn the_ends_of_a_chain_have_their_chances_and_the_time_to_reach_them() {
    let answers = |link: &str| {
        let written = filled_in(link).unwrap();
        (1..=written.model.questions.len())
            .map(|question| answer(&written.text, question))
            .collect::<Vec<_>>()
            .join(" ")
    };
    in_each_language(|| {
        assert_eq!(answers("chain?preset=ruin"), "4/5 1/5 18/5");
        assert_eq!(answers("chain?preset=yahtzee&ask=end"), "191283/17248");
        assert_eq!(answers("chain?preset=square&ask=end&ends=3"), "4");
        // The states beyond an end are never reached.
        assert_eq!(
            answers("chain?preset=blank&states=4&p1-1=50%&p1-2=0.5&p2-3=1&p3-4=1&p4-4=1&ask=end&ends=2,4"),
            "1 0 2"
        );
    });
}

#[test]
fn the_yahtzee_preset_has_the_lesson_s_matrix() {
    let lab = lab_values("#/yahtzee/lab").unwrap();
    in_english(|| {
        for (from, to) in (1..=5).flat_map(|from| (from..=5).map(move |to| (from, to))) {
            let text = format!("n = 1\n{}", text_of(&format!("chain?preset=yahtzee&start={from}&at={to}")));
            assert_eq!(answer(&text, 1), lab[&format!("step-{from}-{to}")]);
        }
    });
}

#[test]
fn what_is_wrong_with_a_chain_is_named() {
    let faults = [
        ("chain?p2-1=1/3", "row of “B” add up to only 5/6"),
        ("chain?preset=weather&p1-1=90%", "row of “sunny” add up to 110%"),
        ("chain?states=4", "No arrow leaves “D”"),
        ("chain?name2=Ａ", "called “A”"),
        ("chain?ask=end", "choose at least one state"),
        ("chain?preset=ruin&start=1", "can never leave"),
        ("chain?p1-2=1.5", "p1-2"),
        ("chain?at=4", "at"),
    ];
    in_english(|| {
        for (link, words) in faults {
            let fault = filled_in(link).map(|written| written.text).unwrap_err();
            assert!(fault.contains(words), "{link}: {fault}");
        }
    });
}

#[test]
fn a_recurrence_problem_s_own_rules_have_its_limit() {
    in_each_language(|| {
        let kinds = lessons::find("yahtzee").unwrap().outline.exercises.kinds;
        let kind = kinds.iter().find(|kind| kind.id == "recurrence").unwrap();
        for (_, level) in crate::exercises::Level::ALL {
            let problem = kind.problem(level, 1);
            let expected = problem.blanks().last().unwrap().1.answer.to_string();
            assert_eq!(limit(&problem.rules.unwrap().plain()), Some(expected));
        }
    });
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 60, ..crate::seeded_cases() })]

    #[test]
    fn any_chain_from_the_form_is_solved_and_told(
        weights in (2..=8usize).prop_flat_map(|count| prop::collection::vec(prop::collection::vec(prop::sample::select(&[0u32, 0, 0, 1, 1, 2][..]), count), count)),
        name in "(n|x|deck|rest|if|d6|the state|状態|p|-1|0\\.25|\"|<b>|a b|\\PC)",
        ask in prop::sample::select(&["ask=steps", "ask=steps&at=none", "ask=long-run", "ask=end&ends=2"][..]),
    ) {
        let mut settings = Query::parse(&format!("preset=blank&states={}&{ask}", weights.len()));
        for (from, row) in weights.iter().enumerate() {
            let total: u32 = row.iter().sum();
            for (to, weight) in row.iter().enumerate() {
                let chance = if total == 0 { u8::from(to == 1).to_string() } else { format!("{weight}/{total}") };
                settings.set(&format!("p{}-{}", from + 1, to + 1), chance);
            }
        }
        in_english(|| {
            let Ok(plain) = model_of("chain", &settings) else {
                return assert!(ask.contains("end") && weights[0][1..].iter().all(|weight| *weight == 0));
            };
            if !answer(&plain.text, 1).is_empty() || !ask.contains("end") {
                assert!(transcripts_for(&plain.text, 0, ask.contains("long-run")).iter().any(|(id, _)| *id == "states") || answer(&plain.text, 1) == "0", "{}", plain.text);
            }
            settings.set("name1", &name);
            if let Ok(renamed) = model_of("chain", &settings) {
                assert_eq!(answer(&renamed.text, 1), answer(&plain.text, 1), "{}", renamed.text);
            }
        });
    }
}
