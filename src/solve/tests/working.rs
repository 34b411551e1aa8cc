//! Each view of the working adds up to the solver's answer.

use super::random_models::{model_count, random_model};
use crate::input::notation;
use crate::probability::model::exact;
use crate::probability::model::fault::Budget;
use crate::probability::model::problem::Problem;
use crate::probability::model::solution::EXACT_BUDGET;
use crate::probability::model::working::{Solved, View};
use std::collections::BTreeMap;

/// The names of the views of a model's first question, in their order. There are none if it has no exact answer.
fn checked_views(text: &str, n: u32, mut budget: Budget) -> Vec<&'static str> {
    let model = notation::model(text).unwrap();
    let problem = Problem::new(&model, n);
    let Ok(exact) = exact::solve(&problem, &problem.questions[0], &mut budget) else { return Vec::new() };
    let solved = Solved::new(&model, n, 0, &exact);
    let views = solved.unchecked_views();
    for view in &views {
        assert!(solved.adds_up(view), "{text}\n{:?}\n{view:?}", exact.finding);
    }
    views.iter().map(View::id).collect()
}

#[test]
fn every_view_of_a_random_model_adds_up_to_its_answer() {
    let count = model_count();
    let mut seen: BTreeMap<&str, u64> = BTreeMap::new();
    for seed in 0..count {
        let text = random_model(seed);
        // Few of their own questions have a condition that can go either way.
        let with_condition = format!("{}\nP(d2 = a | xs[1] + d2 > b)", text.rsplit_once('\n').unwrap().0);
        for view in [text, with_condition].iter().flat_map(|text| checked_views(text, 0, Budget { steps: 300_000 })) {
            *seen.entry(view).or_default() += 1;
        }
    }
    println!("{seen:?}");
    assert!(seen.len() == 6 && seen.values().all(|views| *views > count / 10), "{seen:?}");
}

/// These are the models that the counting formulas are for, and few random ones are like them.
#[test]
fn so_does_every_view_of_several_items_from_one_source() {
    let acts = [
        "draw(g, 2)",
        "draw(g, 4)",
        "pick(g, 3)",
        "pick({1: 10%, 2: 30%, 4: rest}, 3)",
        "roll(2d4)",
        "roll(3d4)",
        "shuffle(g)",
        "draw(pairs, 4)",
        "pick(pairs, 3)",
        "[d3 for i in 1..3]",
    ];
    let tests = [
        "count(xs, 1) >= 1",
        "distinct(xs) = 2",
        "most(xs) >= 2",
        "product(xs) mod 2 = 0",
        "max(xs) = 2",
        "xs[1] = 1",
        "xs[1] != xs[2]",
        "count(xs[i] = 1 and xs[i + 1] = 1 for i in 1..size(xs) - 1) = 0",
    ];
    for act in acts {
        for (test, given) in tests.iter().zip(tests.iter().cycle().skip(3)) {
            for question in [format!("P({test})"), format!("P({test} | {given})"), format!("V(sum(xs) | {test})")] {
                let text = format!("g = {{1: 2, 2: 2, 4: 1}}\npairs = {{1..4: 2}}\nxs = {act}\n{question}");
                checked_views(&text, 0, EXACT_BUDGET);
            }
        }
    }
}

#[test]
fn every_published_problem_has_its_working() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(include_str!("../../../tests/problems.json")).unwrap();
    for case in cases {
        let views =
            checked_views(case["model"].as_str().unwrap(), case["n"].as_u64().unwrap_or(5) as u32, EXACT_BUDGET);
        println!("{views:?} {}", case["model"]);
        assert_eq!(views.last(), Some(&"steps"), "{}", case["about"]);
    }
}

#[test]
fn the_first_view_is_the_one_that_a_teacher_would_choose() {
    let choices = [
        ("P(d6 + d6 = 5)", "cases"),
        ("a = d6;b = d6;P(a = 6 | a + b >= 10)", "cases"),
        ("P(count(pick({H, T}, 3), H) = 2)", "cases"),
        ("bag = {red: 3, blue: 2};P(count(draw(bag, 2), red) = 2)", "formula"),
        ("bag = {red: 3, blue: 2};a = draw(bag);b = draw(bag);P(b = red)", "tree"),
        ("bag = {red: 3, blue: 2};a = draw(bag);b = draw(bag);P(a = red | b = red)", "grid"),
        ("P(count(roll(12d6), 6) >= 2)", "formula"),
        ("row = shuffle({boy: 4, girl: 3});P(row[1] = boy and row[7] = boy)", "formula"),
        ("E(max(d6, d6))", "formula"),
        ("k = 0;repeat until d6 = 6: k = k + 1;P(k = 2)", "tree"),
        ("P(5d6 > 10d6)", "steps"),
        ("at = A;repeat n: at = pick({A, B, C} without at);P(at = A)", "states"),
        ("m = 1;while 0 < m < 4: m = m + pick({1, -1});P(m = 4)", "states"),
    ];
    for (text, first) in choices {
        assert_eq!(checked_views(&text.replace(';', "\n"), 0, EXACT_BUDGET)[0], first, "{text}");
    }
}
