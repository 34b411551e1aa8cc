//! Practice, worksheet, program and class experiment for the ruin lesson.

mod chances;
mod means;
mod together;

crate::language::prose!("ruin-exercises");

use super::parts::doubling_chance;
use super::settings;
use crate::exercises::{Cost, Exercises, Kind, Program, Sheet, mistakes};
use crate::language::{Text, say};
use crate::link::Reader;
use crate::probability::fraction::{Probability, ratio, to_f64};
use crate::probability::random::Stream;
use crate::probability::ruin::{Plan, Strategy, flat, wheel};

pub use together::{EXPERIMENT, PRESET, class_game};

pub const BOOK: &crate::language::Book = &text::BOOK;

pub static EXERCISES: Exercises = Exercises {
    kinds: &[
        Kind { id: "fair", name: || say!(text::fair_name), make: means::fair_game },
        Kind { id: "chain", name: || say!(text::chain_name), make: chances::chain },
        Kind { id: "formula", name: || say!(text::formula_name), make: chances::formula },
        Kind { id: "edge", name: || say!(text::edge_name), make: means::edge },
        Kind { id: "bold", name: || say!(text::bold_name), make: chances::bold },
        Kind { id: "tennis", name: || say!(text::tennis_name), make: chances::tennis },
    ],
    mistakes: mistakes![
        not_half: "formula",
        not_gain: "formula",
        not_losing: "small",
        not_in_bets: "formula",
        not_whole_goal: "duration",
        not_shortest: "duration",
        not_fair: "formula",
        not_upside_down: "formula",
        not_straight: "small",
        not_net: "duration",
        not_half_edge: "games",
        not_one_edge: "duration",
        not_fair_length: "duration",
        not_always_ruined: "duration",
        not_bold: "strategies",
        not_one_bet: "small",
    ],
    sheet,
    program,
    rules,
};

fn plan(start: u32, goal: u32, bet: u32, p: &Probability, strategy: Strategy) -> Plan {
    Plan::new(start, goal, bet, p.clone(), strategy).expect("a small purse below its goal is within the limits")
}

fn pick_chance(stream: &mut Stream, options: &[(u8, u8)]) -> Probability {
    let (over, under) = stream.pick(options);
    Probability::clamped(ratio(over, under))
}

fn sheet() -> Sheet {
    let games = 10u32;
    let success = doubling_chance(&wheel::red());
    Sheet {
        prediction: say!(text::prediction),
        answer: Sheet::wins_in(1000, &success),
        props: say!(text::props, games),
        games,
        key_table: chances::chain_table(4, &Probability::clamped(ratio(1, 3u8))),
    }
}

fn rules(reader: &mut Reader) -> Text {
    let plan = settings::plan(reader);
    let [start, goal, bet] = [plan.start(), plan.goal(), plan.bet()].map(|money| money.to_string());
    let p = plan.p().to_string();
    match plan.strategy() {
        Strategy::Flat => say!(text::flat_model, start, goal, bet, p),
        Strategy::Bold => say!(text::bold_model, start, goal, p),
        Strategy::Martingale => say!(text::martingale_model, start, goal, bet, p),
    }
}

fn program(reader: &mut Reader) -> Program {
    let plan = settings::plan(reader);
    let start = f64::from(plan.in_units().0);
    let goal = f64::from(plan.in_units().1);
    let drift = to_f64(&flat::edge(plan.p())).abs();
    let (template, explanation, cost) = match plan.strategy() {
        Strategy::Flat => {
            let bets = (start * (goal - start)).min(start.max(goal - start) / drift);
            (
                include_str!("flat.py"),
                say!(text::flat_program),
                Cost { one_game: 1.0 + bets / 2.0, exact_answer: goal * goal / 50.0 },
            )
        }
        Strategy::Bold => (
            include_str!("bold.py"),
            say!(text::bold_program),
            Cost { one_game: 10.0, exact_answer: goal * goal / 5.0 },
        ),
        Strategy::Martingale => (
            include_str!("martingale.py"),
            say!(text::martingale_program),
            Cost { one_game: 3.0 * goal, exact_answer: goal.powi(3) / 20.0 },
        ),
    };
    let amounts = [("START", plan.start()), ("GOAL", plan.goal()), ("BET", plan.bet())]
        .map(|(name, amount)| (name, amount.to_string()));
    Program {
        template,
        settings: amounts.into_iter().chain([("P", Program::fraction(plan.p().value()))]).collect(),
        cost,
        explanation,
    }
}

#[cfg(test)]
mod tests;
