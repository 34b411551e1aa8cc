//! One loop of a model as a chain: the states in which a pass can begin, and where each leads.

use super::counters::{self, Counter, Wish};
use super::effort::Map;
use super::run::Run;
use super::states::{State, States, forget};
use super::steps::{Block, Program, Step, Work};
use super::weight::{Effect, Weight};
use super::{lowering, needs};
use crate::probability::fraction::{Fraction, sum};
use crate::probability::model::fault::{Budget, Stop};
use crate::probability::model::play::subject;
use crate::probability::model::problem::Problem;
use crate::probability::model::syntax::{Asks, Name};
use crate::probability::model::value::Value;
use serde::{Deserialize, Serialize};

const MOST_STATES: usize = 400;
const BUDGET: Budget = Budget { steps: 20_000_000 };

/// The loop that is wanted, and how to cut it into steps.
#[derive(Clone, Copy)]
pub struct Cut {
    pub line: usize,
    /// Whether the passes that the problem asks for are made first, so that the chain starts where they end.
    pub starts_after: bool,
    /// How many passes make one step.
    pub stride: u64,
    /// Whether a counter that the question's mean adds up is left out of the states.
    pub with_gains: bool,
}

/// How much of a name the states keep. A counter is lowered as soon as nothing could notice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lowered {
    /// Values below this are kept as they are.
    pub from: Option<Fraction>,
    /// It is lowered by multiples of this.
    pub by: Option<Fraction>,
    /// Whether other names are lowered along with it.
    pub with_others: bool,
}

/// How some games end.
#[derive(Clone, Default)]
pub struct Endings {
    /// The question's subject, in those that meet its condition.
    pub subjects: Vec<(Value, Fraction)>,
    /// What a counter gains on the way, on average.
    pub gain: Fraction,
}

#[derive(Default)]
pub struct PassState {
    /// By name. One that does not matter is unset.
    pub values: Vec<Value>,
    pub is_end: bool,
    pub moves: Vec<(usize, Fraction)>,
    /// In one step, on average.
    pub gain: Fraction,
    /// If the loop were left here.
    pub endings: Endings,
}

pub struct Passes {
    /// What the problem asks for, if the loop makes so many whatever happens.
    pub count: Option<u64>,
    pub lowered: Vec<(Name, Lowered)>,
    pub states: Vec<PassState>,
    pub start: Vec<(usize, Fraction)>,
    /// Of the games that never come to the loop, with what the others gain before it.
    pub elsewhere: Endings,
}

/// A loop, and the steps that follow it in each block around it, from the inside out.
struct Found<'a> {
    step: &'a Step,
    body: &'a Block,
    later: Vec<&'a [Step]>,
}

fn find(block: &Block, line: usize) -> Option<Found<'_>> {
    block.steps.iter().enumerate().rev().find_map(|(place, step)| {
        let mut found = match &step.work {
            Work::If(_, then, otherwise) => find(then, line).or_else(|| find(otherwise, line))?,
            Work::Repeat(_, body) | Work::For(_, _, body) | Work::Until(_, body) if step.line == line => {
                Found { step, body, later: Vec::new() }
            }
            _ => return None,
        };
        found.later.push(&block.steps[place + 1..]);
        Some(found)
    })
}

fn gain(weight: &Weight) -> Fraction {
    let [mean, _] = weight.moments(Effect::Added);
    mean.unwrap_or_default()
}

/// By name: whether it matters when a pass begins, and when the loop is left.
struct Kept {
    going_on: Vec<bool>,
    at_end: Vec<bool>,
}

struct Exploration<'a> {
    run: Run<'a>,
    program: &'a Program,
    counters: &'a [Counter],
    found: Found<'a>,
    kept: &'a Kept,
    asks: Asks,
    /// Each with whether it is an end.
    known: Map<(State, bool), ()>,
}

impl Exploration<'_> {
    fn endings(&self, states: States) -> Result<Endings, Stop> {
        let mut endings = Endings::default();
        for (mut state, weight) in states {
            let value = subject(self.asks, std::mem::take(&mut state[self.program.answer]))?;
            endings.subjects.push((value, weight.chance()));
            endings.gain += gain(&weight);
        }
        Ok(endings)
    }

    fn place_of(&mut self, mut state: State, is_end: bool) -> Result<usize, Stop> {
        forget(&mut state, if is_end { &self.kept.at_end } else { &self.kept.going_on });
        let (place, _) = self.known.insert_full((state, is_end), ());
        if place < MOST_STATES { Ok(place) } else { Err(Stop::OutOfMemory) }
    }

    fn passes(&mut self, mut states: States, count: u64) -> Result<States, Stop> {
        for _ in 0..count {
            states = self.run.block(self.found.body, states)?;
        }
        Ok(states)
    }

    /// The first states, and what is gained before them. A counter that starts high is lowered, as it will be later.
    fn start(&mut self, arriving: States) -> Result<(Vec<(usize, Fraction)>, Fraction), Stop> {
        let mut start = Vec::new();
        let mut gained = Fraction::ZERO;
        for (mut state, mut weight) in arriving {
            for counter in self.counters {
                let name = counter.names[0];
                let old = state[name].clone();
                if let Some(reward) = counter.trim(&mut state, name, &old, self.run.effort.budget())? {
                    weight = weight.then(&reward);
                }
            }
            gained += gain(&weight);
            start.push((self.place_of(state, false)?, weight.chance()));
        }
        Ok((start, gained))
    }

    fn explore(&mut self, values: State, is_end: bool, stride: u64) -> Result<PassState, Stop> {
        let test = if let Work::Until(test, _) = &self.found.step.work { Some(test) } else { None };
        let mut here = PassState { values, is_end, ..PassState::default() };
        if is_end || test.is_none() {
            let mut states = States::certain(here.values.clone());
            for steps in &self.found.later {
                states = self.run.steps(steps, states)?;
            }
            here.endings = self.endings(states)?;
        }
        if is_end {
            return Ok(here);
        }
        for (mut state, weight) in self.passes(States::certain(here.values.clone()), stride)? {
            let ends = test.map_or(Ok(false), |test| self.run.effort.value(test, &mut state)?.truth())?;
            here.gain += gain(&weight);
            here.moves.push((self.place_of(state, ends)?, weight.chance()));
        }
        Ok(here)
    }

    fn all(mut self, cut: Cut, count: Option<u64>) -> Result<Passes, Stop> {
        let (finished, arriving) = self.run.holding_back(self.found.step)?;
        let mut elsewhere = self.endings(finished)?;
        let arriving = self.passes(arriving, count.filter(|_| cut.starts_after).unwrap_or(0))?;
        let (start, gained) = self.start(arriving)?;
        elsewhere.gain += gained;
        let mut states = Vec::new();
        while let Some(((values, is_end), ())) = self.known.get_index(states.len()) {
            states.push(self.explore(values.clone(), *is_end, cut.stride)?);
        }
        let lowered =
            self.counters.iter().flat_map(|counter| counter.names.iter().map(|name| (*name, counter.lowered())));
        Ok(Passes { count, lowered: lowered.collect(), states, start, elsewhere })
    }
}

impl Passes {
    /// There is nothing if the loop has too many states, or if its passes are not all alike.
    /// The problem has just one question.
    pub fn find(problem: &Problem, cut: Cut) -> Option<Self> {
        let question = &problem.questions[0];
        let mut program = lowering::lower(problem, question);
        needs::mark_needs(&mut program);
        let Found { step, body, .. } = find(&program.block, cut.line)?;
        let at_end: Vec<bool> = body.live.iter().zip(&step.live).map(|(within, after)| within | after).collect();
        let count = match &step.work {
            Work::Repeat(count, _) => Some(count.constant()?.count().ok()?),
            Work::For(name, list, _) => match list.constant()? {
                Value::List(items) if !at_end[*name] => Some(items.len() as u64),
                _ => return None,
            },
            _ => None,
        };
        let kept = Kept { going_on: if count.is_some() { at_end.clone() } else { body.live.clone() }, at_end };
        // The solver lets one value stand for all that are read alike. A state is named by its values, so they must be its own.
        let id = step.id;
        needs::mark_needs_keeping(&mut program, id, &kept.at_end);

        let wish = if cut.with_gains { Wish::Moments(1) } else { Wish::Value };
        let mut refused = Vec::new();
        loop {
            let counters = counters::find(&program, wish, &refused);
            if !counters.iter().all(Counter::gains_plainly) {
                return None;
            }
            let exploration = Exploration {
                run: Run::new(&program, &counters, BUDGET),
                program: &program,
                counters: &counters,
                found: find(&program.block, cut.line)?,
                kept: &kept,
                asks: question.asks,
                known: Map::default(),
            };
            match exploration.all(cut, count) {
                Err(Stop::NotACounter(name)) => refused.push(name),
                found => return found.ok().filter(Self::is_whole),
            }
        }
    }

    /// A step that may never finish, or a counted loop that some games miss, makes no chain.
    fn is_whole(&self) -> bool {
        let is_certain = |moves: &[(usize, Fraction)]| sum(moves.iter().map(|(_, chance)| chance)).is_one();
        let has_start = if self.count.is_some() { is_certain(&self.start) } else { !self.start.is_empty() };
        has_start && self.states.iter().all(|state| state.is_end || is_certain(&state.moves))
    }
}
