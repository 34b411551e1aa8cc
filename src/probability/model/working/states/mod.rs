//! A loop as a chain of states, and the equations or the recurrence that follow from it.

mod aims;
mod counted;
mod first_step;
mod loops;
mod merging;
mod naming;

pub use aims::{Aim, Aims, Sought};
pub use counted::{Counted, Outlook, Sequence, Steady, outlooks};
pub use first_step::FirstStep;
pub use loops::{Index, is_counted_by_n};
pub use naming::{Column, Label, loop_measures};

use super::Solved;
use crate::probability::chain::Chain;
use crate::probability::fraction::Fraction;
use loops::Loop;
use merging::{Merged, places_of};
use naming::Namer;
use serde::{Deserialize, Serialize};

/// In a diagram, ends included.
const MOST_SHOWN: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub labels: Vec<Label>,
    /// By state: whether the loop is left there. The chain then stays where it is.
    pub ends: Vec<bool>,
    pub chain: Chain,
    pub start: Vec<Fraction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeforeMerging {
    pub diagram: Diagram,
    /// By state: the merged one that it becomes part of.
    pub becomes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Method {
    Counted(Box<Counted>),
    /// One for each aim, and perhaps one more for the mean length.
    FirstSteps(Vec<FirstStep>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct States {
    /// Of the loop, in the text.
    pub line: usize,
    /// What the labels tell the states apart by.
    pub columns: Vec<Column>,
    pub count_before_merging: usize,
    /// Only if some states were merged, and they were few enough to draw.
    pub before_merging: Option<BeforeMerging>,
    pub diagram: Diagram,
    pub aims: Aims,
    pub method: Method,
}

fn diagram(merged: &Merged, namer: &Namer) -> Diagram {
    let labels = merged.groups.iter().map(|group| namer.label(group)).collect();
    Diagram { labels, ends: merged.ends.clone(), chain: merged.chain.clone(), start: merged.start.clone() }
}

fn of_loop(solved: &Solved, found: &Loop) -> Option<States> {
    let passes = &found.passes;
    let aims = Aims::of(solved.question, passes)?;
    let merged = Merged::alike(passes, &aims, MOST_SHOWN)?;
    let aims = aims.of_groups(&merged.groups);
    let namer = Namer::new(solved, found);
    let was_merged = merged.groups.len() < passes.states.len();
    let method = match found.index {
        Some(index) => Method::Counted(Box::new(Counted::new(&merged, &aims, index)?)),
        None => Method::FirstSteps(first_step::all(solved, &merged, &aims)?),
    };
    let places = places_of(&merged.groups);
    let before_merging = Merged::apart(passes, MOST_SHOWN).filter(|_| was_merged).map(|apart| BeforeMerging {
        diagram: diagram(&apart, &namer),
        becomes: apart.groups.iter().map(|alone| places[alone[0]]).collect(),
    });
    Some(States {
        line: found.line,
        count_before_merging: passes.states.len(),
        before_merging,
        diagram: diagram(&merged, &namer),
        columns: namer.columns,
        aims,
        method,
    })
}

/// For the last loop that has few enough.
pub(super) fn states(solved: &Solved) -> Option<States> {
    loops::all(solved.model, solved.question, solved.n).find_map(|found| of_loop(solved, &found))
}

impl States {
    /// What each aim comes to.
    pub fn results(&self) -> Vec<Fraction> {
        match &self.method {
            Method::Counted(counted) => counted.sequences.iter().map(|sequence| sequence.at_asked.clone()).collect(),
            Method::FirstSteps(all) => all.iter().take(self.aims.all.len()).map(|one| one.result.clone()).collect(),
        }
    }

    pub(super) fn adds_up(&self, solved: &Solved) -> bool {
        let formulas_hold = if let Method::Counted(counted) = &self.method { counted.formulas_hold() } else { true };
        formulas_hold && self.aims.give(&self.results(), &solved.exact.finding)
    }

    /// Whether a teacher would sooner draw this than a tree.
    pub(super) fn is_the_usual_method(&self) -> bool {
        match &self.method {
            Method::Counted(counted) => counted.index.is_n,
            Method::FirstSteps(all) => {
                let turns = &all[0].solution.turns;
                let goes_round = turns.iter().any(|turn| turn.forms.last() != Some(&turn.solved));
                turns.len() > 1 && goes_round && !self.columns.iter().any(Column::is_capped)
            }
        }
    }
}
