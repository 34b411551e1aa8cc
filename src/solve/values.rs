//! The `data-q` names of the page, and their values without a browser.

use crate::probability::model::games::{Games, Layout};
use crate::probability::model::problem::Problem;
use crate::probability::model::solution::{EXACT_BUDGET, exact_answers};
use crate::probability::model::syntax::{Asks, Model};
use crate::probability::model::working::states::outlooks;
use crate::probability::simulation::simulate;
use std::collections::BTreeMap;

pub fn answer_name(question: usize) -> String {
    format!("answer-{}", question + 1)
}

pub fn limit_name(question: usize) -> String {
    format!("limit-{}", question + 1)
}

pub fn given_name(question: usize) -> String {
    format!("sim-given-{}", question + 1)
}

pub fn hits_name(question: usize) -> String {
    format!("sim-answer-{}", question + 1)
}

/// There are none if some game has a fault.
pub fn values(model: &Model, n: u32, seed: u64, trials: u64) -> Option<BTreeMap<String, String>> {
    let problem = Problem::new(model, n);
    let mut values = BTreeMap::new();
    for (question, answer) in exact_answers(&problem, EXACT_BUDGET).ok()?.iter().enumerate() {
        let number = answer.as_ref().ok().and_then(|exact| exact.number());
        values.extend(number.map(|number| (answer_name(question), number.to_string())));
        let outlooks = outlooks(model, &model.questions[question]).unwrap_or_default();
        let limit = outlooks.iter().find(|outlook| outlook.row.is_none()).and_then(|outlook| outlook.long_run.limit());
        values.extend(limit.map(|limit| (limit_name(question), limit.to_string())));
    }
    if trials > 0 {
        let games = Games::new(problem, Vec::new());
        let tally = simulate(&games, seed, trials).latest;
        values.insert("sim-trials".into(), trials.to_string());
        for (index, question) in games.problem.questions.iter().enumerate() {
            values.insert(given_name(index), tally.count(Layout::given(index)).to_string());
            if question.asks == Asks::Chance {
                values.insert(hits_name(index), tally.count(Layout::hits(index)).to_string());
            }
        }
    }
    Some(values)
}
