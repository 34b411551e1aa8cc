//! Solves a model exactly. It knows kinds of structure, and no particular problem. docs/solver.md has the whole method.

mod acts;
mod counters;
mod drift;
mod effort;
mod elimination;
mod likeness;
mod linearity;
mod lowering;
mod needs;
mod passes;
mod patterns;
mod run;
mod states;
mod steps;
mod streaming;
mod unordered;
mod urn;
mod uses;
mod weight;

pub use likeness::{Likeness, Reading};
pub use passes::{Cut, Endings, Lowered, PassState, Passes};

use super::fault::{Budget, Stop};
use super::play::subject;
use super::problem::Problem;
use super::solution::{Exact, Finding, Method, Note, Row};
use super::syntax::{Asks, Name, Question};
use super::value::Value;
use crate::probability::fraction::{Fraction, ratio, sum};
use counters::{Counter, Wish};
use run::Run;
use std::collections::BTreeMap;
use steps::{Program, Work};
use weight::{Effect, Weight};

/// A counter with no bound is tabled up to the first of these that leaves less than a thousandth for its last row.
const TABLE_CEILINGS: [u32; 6] = [10, 20, 40, 80, 160, 320];

const STEPS_TO_PLAN_ONE: u64 = 400;

/// Why a question has no exact answer, and the line at which that came out.
pub struct Failure {
    pub line: usize,
    pub stop: Stop,
}

/// How the games end.
struct AllEndings {
    /// By the subject's value, for the games that meet the condition.
    subjects: BTreeMap<Value, Weight>,
    /// The chance of ending without meeting it.
    left_out: Fraction,
    effect: Effect,
    /// Whether the subject is a counter whose high values have been lumped together.
    is_lumped: bool,
    notes: Vec<Note>,
    most_states: usize,
}

pub fn solve(problem: &Problem, question: &Question, budget: &mut Budget) -> Result<Exact, Failure> {
    let Some(terms) = linearity::term_by_term(problem, question) else { return solve_whole(problem, question, budget) };
    let notes = vec![Note { line: terms.questions[0].line, method: Method::Terms(terms.questions.len()) }];
    let (mut mean, mut most_states) = (Fraction::ZERO, 0);
    for term in &terms.questions {
        let exact = solve_whole(&terms, term, budget)?;
        let Some(part) = exact.number() else { return Ok(exact) };
        mean += part;
        most_states = most_states.max(exact.most_states);
    }
    Ok(Exact { finding: Finding::Number(mean), endless: Fraction::ZERO, notes, most_states })
}

fn solve_whole(problem: &Problem, question: &Question, budget: &mut Budget) -> Result<Exact, Failure> {
    let mut program = lowering::lower(problem, question);
    needs::mark_needs(&mut program);
    let planning = STEPS_TO_PLAN_ONE * program.block.all().len() as u64;
    budget.spend(planning).map_err(|stop| Failure { line: question.line, stop })?;
    let has_open_loop = program.block.all().iter().any(|step| matches!(step.work, Work::Until(..)));
    let wishes = match question.asks {
        Asks::Mean => vec![Wish::Moments(1)],
        Asks::Variance => vec![Wish::Moments(2)],
        Asks::Table if has_open_loop => TABLE_CEILINGS.map(Wish::ValuesBelow).into(),
        Asks::Table | Asks::Chance => vec![Wish::Value],
    };
    let mut refused = Vec::new();
    let mut exact = None;
    for wish in wishes {
        let found = endings(&program, question, wish, &mut refused, budget)?.answer(question, wish);
        let has_long_tail = matches!(&found.finding, Finding::Table(rows)
            if rows.iter().any(|row| row.or_more && row.chance >= ratio(1, 1000u16)));
        exact = Some(found);
        if !has_long_tail {
            break;
        }
    }
    Ok(exact.expect("every question has a wish"))
}

fn endings(
    program: &Program,
    question: &Question,
    wish: Wish,
    refused: &mut Vec<Name>,
    budget: &mut Budget,
) -> Result<AllEndings, Failure> {
    loop {
        let counters = counters::find(program, wish, refused);
        let mut run = Run::new(program, &counters, *budget);
        let subjects = subjects(&mut run, program, question);
        *budget = *run.effort.budget();
        match subjects {
            Err(Stop::NotACounter(name)) => refused.push(name),
            Err(stop) => return Err(Failure { line: run.line, stop }),
            Ok(subjects) => {
                return Ok(AllEndings {
                    subjects,
                    left_out: run.left_out.chance(),
                    effect: counters.iter().find_map(Counter::effect).unwrap_or(Effect::Added),
                    is_lumped: counters.iter().any(Counter::is_tabled),
                    notes: run.notes(),
                    most_states: run.most_states,
                });
            }
        }
    }
}

fn subjects(run: &mut Run, program: &Program, question: &Question) -> Result<BTreeMap<Value, Weight>, Stop> {
    let mut subjects = BTreeMap::new();
    for (mut state, weight) in run.endings()? {
        let value = subject(question.asks, std::mem::take(&mut state[program.answer]))?;
        // Each is about to be brought to lowest terms, and added to others that have been.
        run.effort.spend_on_reducing(&weight)?;
        run.effort.spend_on_reducing(&weight)?;
        subjects.entry(value).or_insert(Weight::ZERO).add(weight);
    }
    Ok(subjects)
}

impl AllEndings {
    fn answer(self, question: &Question, wish: Wish) -> Exact {
        let mut met = Weight::ZERO;
        for weight in self.subjects.values() {
            met.add(weight.clone());
        }
        let met = met.chance();
        let endless = Fraction::ONE - &met - &self.left_out;
        // With no condition, a game that never ends counts as one in which the event does not happen.
        let among = if question.given.is_some() { met.clone() } else { Fraction::ONE };
        let finding = match question.asks {
            _ if among.is_zero() => Finding::ConditionNeverHolds,
            Asks::Chance => {
                Finding::Chance(self.subjects.get(&Value::Truth(true)).map_or(Fraction::ZERO, Weight::chance) / among)
            }
            Asks::Table => Finding::Table(self.rows(&among, wish)),
            Asks::Mean | Asks::Variance if met.is_zero() => Finding::OnlyIfItEnds(None),
            Asks::Mean | Asks::Variance => match self.moment(question.asks, &met) {
                Some(number) if met == among => Finding::Number(number),
                None if met == among => Finding::Infinite,
                number => Finding::OnlyIfItEnds(number),
            },
        };
        Exact { finding, endless, notes: self.notes, most_states: self.most_states }
    }

    fn rows(&self, among: &Fraction, wish: Wish) -> Vec<Row> {
        let ceiling =
            if let (Wish::ValuesBelow(ceiling), true) = (wish, self.is_lumped) { Some(ceiling) } else { None };
        let is_lumped =
            |value: &Value| ceiling.is_some_and(|ceiling| value.number().is_ok_and(|value| value >= ceiling.into()));
        let rows = self.subjects.iter().map(|(value, weight)| Row {
            value: value.clone(),
            chance: weight.chance() / among,
            or_more: false,
        });
        let (lumped, mut rows): (Vec<Row>, Vec<Row>) = rows.partition(|row| is_lumped(&row.value));
        if let Some(ceiling) = ceiling.filter(|_| !lumped.is_empty()) {
            rows.push(Row {
                value: Value::Whole(ceiling.into()),
                chance: sum(lumped.iter().map(|row| &row.chance)),
                or_more: true,
            });
        }
        rows
    }

    /// The mean or the variance, unless it is infinite.
    fn moment(&self, asks: Asks, met: &Fraction) -> Option<Fraction> {
        let mut all = Weight::ZERO;
        for (value, weight) in &self.subjects {
            all.add(weight.then(&Weight::rewarding(self.effect, &value.number().ok()?, 2)));
        }
        let [first, second] = all.moments(self.effect);
        let mean = first? / met;
        Some(if asks == Asks::Mean { mean } else { second? / met - mean.sqr() })
    }
}
