//! Checks that every lesson's problems must pass.

use super::{Exercises, Level, Marking, Problem};
use crate::input;
use crate::language::Text;
use crate::link::Reader;
use crate::probability::fraction::{Fraction, ratio, to_f64};
use std::collections::BTreeSet;

const SEEDS: u64 = 40;

/// The numbers in each slot of a question, in the alphabetical order of the slots' names.
pub fn lists<const N: usize>(problem: &Problem) -> [Vec<Fraction>; N] {
    let list = |slot: &String| slot.split(", ").filter_map(|text| Some(input::number(text).ok()?.value)).collect();
    problem.question.slots().iter().map(list).collect::<Vec<_>>().try_into().unwrap()
}

pub fn facts<const N: usize>(problem: &Problem) -> [Fraction; N] {
    lists(problem).map(|mut list| list.pop().unwrap_or_default())
}

pub fn whole(value: &Fraction) -> u32 {
    value.to_string().parse().unwrap()
}

/// Every way to take one from each list.
pub fn all_ways(lists: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let extend = |ways: Vec<Vec<u32>>, list: &Vec<u32>| {
        ways.iter().flat_map(|way| list.iter().map(|next| [way.clone(), vec![*next]].concat())).collect()
    };
    lists.iter().fold(vec![Vec::new()], extend)
}

pub fn share<T>(ways: &[T], event: impl Fn(&T) -> bool) -> Fraction {
    ratio(ways.iter().filter(|way| event(way)).count(), ways.len())
}

pub fn answers(problem: &Problem) -> Vec<Fraction> {
    problem.blanks().into_iter().map(|(_, blank)| blank.answer.clone()).collect()
}

fn check_marking(problem: &Problem) {
    let as_decimal = |value: &Fraction| format!("{:.2e}", to_f64(value));
    assert!(problem.rows.iter().all(|(_, entries)| entries.len() + 1 == problem.columns.len()));
    for (_, blank) in problem.blanks() {
        // A count is never rounded.
        let forms =
            |value: &Fraction| [value.to_string(), if value.is_int() { value.to_string() } else { as_decimal(value) }];
        assert!(forms(&blank.answer).iter().all(|text| blank.judge(text) == Marking::Right), "{problem:?}");
        assert!(blank.answer.is_zero() || blank.answer.sqr() > ratio(1, 100_000u32).sqr(), "{problem:?}");
        for (value, response) in &blank.mistakes {
            for text in forms(value) {
                assert_eq!(blank.judge(&text), Marking::Mistake(response.clone()), "{problem:?}");
            }
        }
    }
}

/// `brute_force` works each problem out from the numbers that its question shows.
/// Each of `usual_mistakes` must be recognised in some problem, and `read` must accept every lab link.
pub fn check(
    exercises: &Exercises,
    read: fn(&mut Reader),
    brute_force: fn(&str, Level, &Problem) -> Vec<Fraction>,
    usual_mistakes: &[Text],
) {
    let mut recognised = BTreeSet::new();
    assert!(exercises.kinds.len() >= 5);
    check_marking(&(exercises.sheet)().key_table);
    for (kind, (_, level)) in exercises.kinds.iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let mut versions = BTreeSet::new();
        for problem in (0..SEEDS).map(|seed| kind.problem(level, seed)) {
            if !versions.insert(problem.question.slots()) {
                continue;
            }
            check_marking(&problem);
            assert_eq!(answers(&problem), brute_force(kind.id, level, &problem), "{problem:?}");
            assert!(
                answers(&problem).iter().any(|answer| !answer.is_zero() && *answer != Fraction::ONE),
                "{problem:?}"
            );
            let mistakes = problem.blanks().into_iter().flat_map(|(_, blank)| blank.mistakes.clone());
            recognised.extend(mistakes.map(|(_, response)| response.passage_line()));
            let settings = problem.lab.unwrap_or_default();
            let mut reader = Reader::new(&settings);
            read(&mut reader);
            assert_eq!(reader.warnings, []);
        }
        assert!(versions.len() >= 3, "{} at {level:?} hardly varies", kind.id);
    }
    assert!(usual_mistakes.iter().all(|response| recognised.contains(&response.passage_line())));
}
