//! A chain that runs until it ends: an equation for each state, from looking one step ahead.

use super::merging::Merged;
use super::{Aim, Aims, Sought};
use crate::probability::fraction::{Fraction, sum};
use crate::probability::model::syntax::Asks;
use crate::probability::model::working::Solved;
use crate::probability::substitution::{self, Linear, Solution};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstStep {
    pub aim: Aim,
    /// An unknown for each state. An end, or a state that is never left, has no turn: it is worth what the aim says.
    pub solution: Solution,
    pub result: Fraction,
}

impl FirstStep {
    pub fn is_unknown(&self, state: usize) -> bool {
        self.solution.turns.iter().any(|turn| turn.unknown == state)
    }

    pub fn value(&self, state: usize) -> &Fraction {
        if self.is_unknown(state) { &self.solution.values[state].constant } else { &self.aim.worths[state] }
    }

    fn new(merged: &Merged, aim: Aim) -> Option<Self> {
        let states = || 0..merged.chain.states();
        let is_known = |state: usize| merged.chain.chance(state, state).is_one();
        let equation = |from: usize| {
            let chance = |to: usize| merged.chain.chance(from, to);
            let known = sum(states().filter(|to| is_known(*to)).map(|to| chance(to) * &aim.worths[to]));
            let factors = states().map(|to| if is_known(to) { Fraction::ZERO } else { chance(to) }).collect();
            Linear { constant: known + &aim.gains[from], factors }
        };
        let equations: Vec<Option<Linear>> = states().map(|from| (!is_known(from)).then(|| equation(from))).collect();
        let solution = substitution::solve(&equations, &|state| !merged.start[state].is_zero())?;
        let mut solved = Self { aim, solution, result: Fraction::ZERO };
        solved.result = sum(states().map(|state| &merged.start[state] * solved.value(state))) + &solved.aim.elsewhere;
        (!solved.solution.turns.is_empty()).then_some(solved)
    }
}

pub fn all(solved: &Solved, merged: &Merged, aims: &Aims) -> Option<Vec<FirstStep>> {
    let mut all: Vec<FirstStep> =
        aims.all.iter().map(|aim| FirstStep::new(merged, aim.clone())).collect::<Option<_>>()?;
    // How long it takes is worth knowing too, unless another question has that covered.
    let is_asked = !solved.model.questions_that_ask(&[Asks::Mean]).is_empty();
    let always_ends = (0..merged.ends.len()).all(|state| merged.ends[state] || all[0].is_unknown(state));
    if !is_asked && always_ends {
        let gains = merged.ends.iter().map(|is_end| u8::from(!is_end).into()).collect();
        let worths = vec![Fraction::ZERO; merged.ends.len()];
        all.extend(FirstStep::new(merged, Aim { sought: Sought::Length, worths, gains, elsewhere: Fraction::ZERO }));
    }
    Some(all)
}
