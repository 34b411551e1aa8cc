//! Finds the shortest true way to say which states a merged one stands for.

use super::loops::Loop;
use crate::probability::model::exact::{Lowered, PassState};
use crate::probability::model::fault::Budget;
use crate::probability::model::play::Player;
use crate::probability::model::syntax::{Expr, Model, Name, Question, all_lines};
use crate::probability::model::value::Value;
use crate::probability::model::working::{Solved, measures};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MEASURING: Budget = Budget { steps: 1_000_000 };
const MOST_LISTED: usize = 3;

/// Something that has a value in a state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    Name(Name),
    Counter(Name, Lowered),
    /// By its place in [`loop_measures`].
    Measure(usize),
}

impl Column {
    /// Whether it counts up to some number, past which all are alike.
    pub fn is_capped(&self) -> bool {
        matches!(self, Self::Counter(_, Lowered { from: Some(_), with_others: false, .. }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Label {
    /// Those in which one column has one of these values, out of all that it takes.
    Values { column: usize, values: Vec<Value>, among: Vec<Value> },
    /// Those in which these columns are as in one of the rows, or in one of so many more. With no columns, it is the only
    /// end, or the only state that is not an end.
    Rows { columns: Vec<usize>, rows: Vec<Vec<Value>>, more: usize },
}

/// What the loop's test and the question work out from the names, such as `size(have)`.
pub fn loop_measures(model: &Model, question: &Question, line: usize) -> Vec<Expr> {
    let tests = all_lines(&model.lines).into_iter().filter(|own| own.number == line && own.action.is_open_loop());
    let exprs: Vec<Expr> = tests.map(|line| line.action.expr()).chain(question.exprs()).cloned().collect();
    let mut all = measures(model, &exprs);
    all.retain(|measure| !measure.has_chance() && !matches!(measure, Expr::Name(_)));
    all
}

pub struct Namer {
    pub columns: Vec<Column>,
    /// By state and column.
    values: Vec<Vec<Value>>,
    ends: Vec<bool>,
}

impl Namer {
    pub fn new(solved: &Solved, found: &Loop) -> Self {
        let states = &found.passes.states;
        let lowered =
            |name: Name| found.passes.lowered.iter().find(|(own, _)| *own == name).map(|(_, how)| how.clone());
        let mut columns = Vec::new();
        let mut values = vec![Vec::new(); states.len()];
        let mut add = |column: Column, value: &mut dyn FnMut(&PassState) -> Value| {
            let own: Vec<Value> = states.iter().map(value).collect();
            if own.iter().any(|value| *value != own[0]) {
                columns.push(column);
                for (row, value) in values.iter_mut().zip(own) {
                    row.push(value);
                }
            }
        };
        for name in 0..solved.model.names.len() {
            let column = lowered(name).map_or(Column::Name(name), |how| Column::Counter(name, how));
            add(column, &mut |state| state.values[name].clone());
        }
        let mut calculator = Player::calculator(MEASURING);
        for (place, measure) in loop_measures(solved.model, solved.question, found.line).iter().enumerate() {
            // A lowered counter would give it a false value.
            if measure.reads().into_iter().all(|name| lowered(name).is_none()) {
                add(Column::Measure(place), &mut |state| {
                    calculator.names.clone_from(&state.values);
                    calculator.value(measure).unwrap_or_default()
                });
            }
        }
        Self { columns, values, ends: states.iter().map(|state| state.is_end).collect() }
    }

    fn rows(&self, states: &[usize], columns: &[usize]) -> BTreeSet<Vec<Value>> {
        let row = |state: &usize| columns.iter().map(|column| self.values[*state][*column].clone()).collect();
        states.iter().map(row).collect()
    }

    pub fn label(&self, group: &[usize]) -> Label {
        let outside: Vec<usize> = (0..self.values.len()).filter(|state| !group.contains(state)).collect();
        let tells_from =
            |others: &[usize], columns: &[usize]| self.rows(group, columns).is_disjoint(&self.rows(others, columns));
        let is_set = |column: &usize| group.iter().all(|state| self.values[*state][*column].is_set());
        let mut columns: Vec<usize> = (0..self.columns.len()).filter(is_set).collect();
        // A name that is lowered with others means nothing without them.
        let is_tied = |column: usize| matches!(&self.columns[column], Column::Counter(_, how) if how.with_others);
        let is_measure = |column: usize| matches!(self.columns[column], Column::Measure(_));
        let by_one_column = |others: &[usize]| {
            let alone = columns.iter().copied().filter(|column| !is_tied(*column) && tells_from(others, &[*column]));
            let column = alone.min_by_key(|column| self.rows(group, &[*column]).len())?;
            let values_in = |states: &[usize]| -> Vec<Value> {
                self.rows(states, &[column]).into_iter().flatten().filter(Value::is_set).collect()
            };
            Some(Label::Values { column, values: values_in(group), among: values_in(&[group, others].concat()) })
        };
        let rivals: Vec<usize> =
            outside.iter().copied().filter(|state| self.ends[*state] == self.ends[group[0]]).collect();
        // An end is marked as one, so a state that goes on may share its values.
        let among_rivals = || by_one_column(&rivals).filter(|_| !rivals.is_empty() && !self.ends[group[0]]);
        if let Some(label) = by_one_column(&outside).or_else(among_rivals) {
            return label;
        }

        columns.retain(|column| !is_measure(*column) && !rivals.is_empty());
        for column in columns.clone() {
            let others: Vec<usize> = columns.iter().copied().filter(|other| *other != column).collect();
            let is_shorter = self.rows(group, &others).len() < self.rows(group, &columns).len();
            if is_shorter && !is_tied(column) && tells_from(&rivals, &others) {
                columns = others;
            }
        }
        let rows = self.rows(group, &columns);
        let more = rows.len().saturating_sub(MOST_LISTED);
        Label::Rows { columns, rows: rows.into_iter().take(MOST_LISTED).collect(), more }
    }
}
