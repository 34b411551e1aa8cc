//! A chain that takes so many steps: a sequence for each aim, its recurrence and its general term.

use super::merging::Merged;
use super::{Aim, Aims, Index, Sought, loops};
use crate::probability::chain::Chain;
use crate::probability::fraction::{Fraction, common_denominator, sum};
use crate::probability::model::syntax::{Model, Question};
use crate::probability::model::value::Value;
use crate::probability::recurrence::{GeneralTerm, LongRun, Recurrence};
use crate::probability::substitution::{self, Linear, Solution};
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};

/// Terms are kept for a chart.
const TERMS: usize = 41;
/// A limit needs no diagram, so it is found for more states.
const MOST_STATES: usize = 64;
/// The numbers on the way to a recurrence have about states² × the bits of the chain's denominator.
const MOST_BITS: usize = 24_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    /// The first ones, found by stepping.
    pub terms: Vec<Fraction>,
    pub at_asked: Fraction,
    pub recurrence: Recurrence,
    pub general: Option<GeneralTerm>,
    pub long_run: Option<LongRun>,
}

/// The chances that a step leaves as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steady {
    /// The state whose equation follows from the others. They are solved as multiples of its chance.
    pub free: usize,
    pub solution: Solution,
    pub chances: Vec<Fraction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    pub index: Index,
    pub sequences: Vec<Sequence>,
    /// Of the question's own answer.
    pub long_run: Option<LongRun>,
    /// Only if the chain settles down, to the same chances from every start.
    pub steady: Option<Steady>,
}

fn is_affordable(chain: &Chain) -> bool {
    chain.states().pow(2) * common_denominator(&chain.rows().concat()).bit_len() <= MOST_BITS
}

fn terms(merged: &Merged, aim: &Aim, count: usize) -> Vec<Fraction> {
    merged.chain.walk_from(&merged.start).take(count).map(|now| now.mean(&aim.worths)).collect()
}

fn recurrence(merged: &Merged, aim: &Aim, first: u32) -> Recurrence {
    Recurrence::shortest(&terms(merged, aim, 2 * merged.chain.states()), first)
}

impl Steady {
    fn of(merged: &Merged) -> Option<Self> {
        let chain = &merged.chain;
        let states = || 0..chain.states();
        let reach: Vec<Vec<bool>> = states().map(|from| chain.in_reach(from)).collect();
        // Where some states are left for good, the equations say only that their chances are 0.
        let free =
            states().next().filter(|_| chain.states() > 1 && reach.concat().iter().all(|is_in_reach| *is_in_reach))?;
        let returns = chain.walk(free).take(2 * chain.states()).map(|now| now.chance(free));
        LongRun::of(&Recurrence::shortest(&returns.collect::<Vec<_>>(), 0), chain.states())?.limit()?;
        let arriving = |to: usize| Linear {
            constant: Fraction::ZERO,
            factors: states().map(|from| chain.chance(from, to)).collect(),
        };
        let equations: Vec<Option<Linear>> = states().map(|to| (to != free).then(|| arriving(to))).collect();
        let solution = substitution::solve(&equations, &|_| false)?;
        let multiples = || solution.values.iter().map(|value| &value.factors[free]);
        let total = sum(multiples());
        Some(Self { free, chances: multiples().map(|multiple| multiple / &total).collect(), solution })
    }
}

impl Counted {
    pub(super) fn new(merged: &Merged, aims: &Aims, index: Index) -> Option<Self> {
        let steps = index.asked.checked_sub(index.first).filter(|_| is_affordable(&merged.chain))?;
        let at_asked = merged.chain.walk_from(&merged.start).nth(steps as usize)?;
        let sequence = |aim: &Aim| {
            let recurrence = recurrence(merged, aim, index.first);
            Sequence {
                terms: terms(merged, aim, TERMS),
                at_asked: at_asked.mean(&aim.worths),
                general: GeneralTerm::of(&recurrence),
                long_run: LongRun::of(&recurrence, merged.chain.states()),
                recurrence,
            }
        };
        let sequences: Vec<Sequence> = aims.all.iter().map(sequence).collect();
        let parts: Option<Vec<LongRun>> = sequences.iter().map(|sequence| sequence.long_run.clone()).collect();
        let long_run = parts.and_then(|parts| LongRun::combined(&parts, &|values| aims.answer(values)));
        Some(Self { index, sequences, long_run, steady: Steady::of(merged) })
    }

    pub(super) fn formulas_hold(&self) -> bool {
        self.sequences.iter().all(|sequence| {
            let known = sequence.terms.iter().zip(self.index.first..).chain([(&sequence.at_asked, self.index.asked)]);
            let holds = |general: &GeneralTerm| {
                known.into_iter().all(|(term, n)| n < general.from || general.value(n) == *term)
            };
            sequence.recurrence.terms(TERMS) == sequence.terms && sequence.general.as_ref().is_none_or(holds)
        })
    }
}

/// What an answer does as n grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// For the chance of one row of a table.
    pub row: Option<Value>,
    pub long_run: LongRun,
}

/// One for a number, and one for each row of a table. There is nothing if they cannot be worked out.
pub fn outlooks(model: &Model, question: &Question) -> Option<Vec<Outlook>> {
    if !loops::is_counted_by_n(model, question) {
        return None;
    }
    let mut counted = loops::all(model, question, 0).filter_map(|found| Some((found.index?, found.passes)));
    let (index, passes) = counted.next()?;
    let aims = Aims::of(question, &passes)?;
    let merged = Merged::alike(&passes, &aims, MOST_STATES).filter(|merged| is_affordable(&merged.chain))?;
    let aims = aims.of_groups(&merged.groups);
    let of_aim = |aim: &Aim| LongRun::of(&recurrence(&merged, aim, index.first), merged.chain.states());
    let long_runs: Vec<LongRun> = aims.all.iter().map(of_aim).collect::<Option<_>>()?;
    if !aims.is_table() {
        return Some(vec![Outlook {
            row: None,
            long_run: LongRun::combined(&long_runs, &|values| aims.answer(values))?,
        }]);
    }
    let row = |aim: Aim| if let Sought::Row(value) = aim.sought { Some(value) } else { None };
    Some(aims.all.into_iter().zip(long_runs).map(|(aim, long_run)| Outlook { row: row(aim), long_run }).collect())
}
