//! What a question needs from a chain. Each need is a mean over the states, and the answer is made from them.

use crate::probability::fraction::{Fraction, given, sum};
use crate::probability::model::exact::{Endings, Passes};
use crate::probability::model::solution::Finding;
use crate::probability::model::syntax::{Asks, Question};
use crate::probability::model::value::Value;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_TABLE_ROWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sought {
    /// The chance of the event, together with any condition.
    Event,
    Condition,
    Mean,
    MeanSquare,
    /// The chance of one row of a table.
    Row(Value),
    /// The mean number of steps.
    Length,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    pub sought: Sought,
    /// By state: what it comes to if the loop is left there.
    pub worths: Vec<Fraction>,
    /// By state: what one step from there adds to it.
    pub gains: Vec<Fraction>,
    /// What comes from outside the loop.
    pub elsewhere: Fraction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aims {
    pub all: Vec<Aim>,
}

impl Sought {
    pub fn is_chance(&self) -> bool {
        matches!(self, Self::Event | Self::Condition | Self::Row(_))
    }

    fn worth(&self, endings: &Endings) -> Fraction {
        let of_value = |value: &Value| match self {
            Self::Event | Self::Mean => value.number().unwrap_or_default(),
            Self::MeanSquare => value.number().unwrap_or_default().sqr(),
            Self::Condition => Fraction::ONE,
            Self::Row(row) => u8::from(row == value).into(),
            Self::Length => Fraction::ZERO,
        };
        sum(endings.subjects.iter().map(|(value, chance)| of_value(value) * chance)) + &endings.gain
    }
}

impl Aims {
    /// Only a chance may have a condition.
    pub(super) fn of(question: &Question, passes: &Passes) -> Option<Self> {
        let sought = match (question.asks, question.given.is_some()) {
            (Asks::Chance, false) => vec![Sought::Event],
            (Asks::Chance, true) => vec![Sought::Event, Sought::Condition],
            (_, true) => return None,
            (Asks::Mean, _) => vec![Sought::Mean],
            (Asks::Variance, _) => vec![Sought::Mean, Sought::MeanSquare],
            (Asks::Table, _) => {
                let endings = passes.states.iter().map(|state| &state.endings).chain([&passes.elsewhere]);
                let rows: BTreeSet<&Value> =
                    endings.flat_map(|endings| &endings.subjects).map(|(row, _)| row).collect();
                rows.into_iter().cloned().map(Sought::Row).collect()
            }
        };
        let aim = |sought: Sought| Aim {
            worths: passes.states.iter().map(|state| sought.worth(&state.endings)).collect(),
            gains: passes.states.iter().map(|state| state.gain.clone()).collect(),
            elsewhere: sought.worth(&passes.elsewhere),
            sought,
        };
        (1..=MOST_TABLE_ROWS).contains(&sought.len()).then(|| Self { all: sought.into_iter().map(aim).collect() })
    }

    /// For merged states, whose members are alike.
    pub(super) fn of_groups(mut self, groups: &[Vec<usize>]) -> Self {
        for aim in &mut self.all {
            for by_state in [&mut aim.worths, &mut aim.gains] {
                *by_state = groups.iter().map(|group| by_state[group[0]].clone()).collect();
            }
        }
        self
    }

    pub fn is_table(&self) -> bool {
        matches!(self.all[0].sought, Sought::Row(_))
    }

    /// From what each aim comes to. There is none for a table, or where the condition cannot hold.
    pub fn answer(&self, results: &[Fraction]) -> Option<Fraction> {
        match self.all.last()?.sought {
            Sought::Condition => given(&results[0], &results[1]),
            Sought::MeanSquare => Some(&results[1] - results[0].sqr()),
            Sought::Row(_) => None,
            _ => Some(results[0].clone()),
        }
    }

    pub(super) fn give(&self, results: &[Fraction], finding: &Finding) -> bool {
        match finding {
            Finding::Chance(answer) | Finding::Number(answer) => self.answer(results).as_ref() == Some(answer),
            Finding::Table(rows) => {
                let ours = self.all.iter().zip(results).filter(|(_, chance)| !chance.is_zero());
                let theirs = rows.iter().map(|row| (Sought::Row(row.value.clone()), &row.chance));
                ours.map(|(aim, chance)| (aim.sought.clone(), chance)).eq(theirs)
            }
            _ => false,
        }
    }
}
