//! Which of a model's loops can be read as a chain, and how its steps go with n.

use crate::probability::model::exact::{Cut, Passes};
use crate::probability::model::problem::Problem;
use crate::probability::model::syntax::{Action, Asks, Expr, Line, Model, Operator, Question, all_lines};
use serde::{Deserialize, Serialize};

/// Of the loops that are tried, and of the passes that one more of n may add.
const MOST_LOOPS: usize = 3;
const MOST_STRIDE: i64 = 12;
const MOST_STEPS: u32 = 2000;

/// How the steps of a counted loop are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// Whether the number is the model's own n. If not, it is the number of passes made.
    pub is_n: bool,
    /// At the chain's start. It is 1 for `repeat n - 1`.
    pub first: u32,
    /// The passes in one step. It is 2 for `repeat 2 * n`.
    pub stride: u32,
    /// The one that the question is about.
    pub asked: u32,
}

pub struct Loop {
    pub line: usize,
    pub passes: Passes,
    /// There is none for a loop that runs until something happens.
    pub index: Option<Index>,
}

/// `[a, b]`, if it is a·n + b.
fn in_terms_of_n(expr: &Expr, model: &Model) -> Option<[i64; 2]> {
    let Expr::Apply(operator, operands) = expr else {
        return match expr {
            Expr::Name(name) if model.family == Some(*name) => Some([1, 0]),
            _ => Some([0, i32::try_from(expr.constant()?.small()?).ok()?.into()]),
        };
    };
    let [left, right] = &operands[..] else { return None };
    let [[a, b], [c, d]] = [in_terms_of_n(left, model)?, in_terms_of_n(right, model)?];
    let both = match operator {
        Operator::Add => [a + c, b + d],
        Operator::Subtract => [a - c, b - d],
        Operator::Multiply if a == 0 || c == 0 => [a * d + b * c, b * d],
        // Its number of items.
        Operator::Range => [c - a, d - b + 1],
        _ => return None,
    };
    both.iter().all(|number| number.unsigned_abs() <= MOST_STEPS.into()).then_some(both)
}

/// The index of a loop that is counted by n, where nothing else reads n.
fn index_by_n(line: &Line, model: &Model, question: &Question, n: u32) -> Option<Index> {
    let (Action::Repeat(count, _) | Action::For(_, count, _)) = &line.action else { return None };
    let [stride, offset] = in_terms_of_n(count, model).filter(|[stride, _]| (1..=MOST_STRIDE).contains(stride))?;
    let times_read = |expr: &Expr| expr.reads().into_iter().filter(|name| model.family == Some(*name)).count();
    let exprs = all_lines(&model.lines).into_iter().map(|line| line.action.expr()).chain(question.exprs());
    let first = (offset.min(0).unsigned_abs() as u32).div_ceil(stride as u32);
    let index = Index { is_n: true, first, stride: stride as u32, asked: n };
    (exprs.map(times_read).sum::<usize>() == times_read(count)).then_some(index)
}

/// The loops with chance in them that are inside no other, the last first.
fn outer_loops(lines: &[Line]) -> Vec<&Line> {
    let mut loops = Vec::new();
    for line in lines.iter().rev() {
        let has_chance = all_lines(std::slice::from_ref(line)).iter().any(|line| line.action.expr().has_chance());
        match &line.action {
            Action::If(_, then, otherwise) => loops.extend([outer_loops(otherwise), outer_loops(then)].concat()),
            Action::Set(..) | Action::Put(..) => {}
            _ => loops.extend(has_chance.then_some(line)),
        }
    }
    loops
}

/// Whether the question may have a general term in n. It tells that from the text alone.
pub fn is_counted_by_n(model: &Model, question: &Question) -> bool {
    outer_loops(&model.lines).into_iter().any(|line| index_by_n(line, model, question, 0).is_some())
}

fn as_chain(line: &Line, model: &Model, question: &Question, n: u32, with_gains: bool) -> Option<Loop> {
    let passes = |n: u32, cut: Cut| {
        Passes::find(&Problem::new(&Model { questions: vec![question.clone()], ..model.clone() }, n), cut)
    };
    let cut = Cut { line: line.number, starts_after: false, stride: 1, with_gains };
    if line.action.is_open_loop() {
        return Some(Loop { line: line.number, passes: passes(n, cut)?, index: None });
    }
    if model.family.is_some() {
        let index = index_by_n(line, model, question, n)?;
        let passes = passes(index.first, Cut { starts_after: true, stride: index.stride.into(), ..cut })?;
        return Some(Loop { line: line.number, passes, index: Some(index) });
    }
    let passes = passes(n, cut)?;
    let asked = u32::try_from(passes.count?).ok().filter(|count| (2..=MOST_STEPS).contains(count))?;
    Some(Loop { line: line.number, passes, index: Some(Index { is_n: false, first: 0, stride: 1, asked }) })
}

pub fn all(model: &Model, question: &Question, n: u32) -> impl Iterator<Item = Loop> {
    outer_loops(&model.lines).into_iter().take(MOST_LOOPS).flat_map(move |line| {
        // "One step, and then the mean from there" is the usual equation, so it is tried first.
        let may_gain = line.action.is_open_loop() && question.asks == Asks::Mean;
        let ways = [true, false].into_iter().filter(move |with_gains| may_gain || !with_gains);
        ways.filter_map(move |with_gains| as_chain(line, model, question, n, with_gains))
    })
}
