//! The working behind an answer, as data for a page to show. docs/solver.md says how each view is found.

mod cases;
mod explorer;
mod formula;
mod from_tables;
mod grid;
mod listing;
mod measures;
mod sample;
mod seating;
mod share;
pub mod states;
mod steps;
mod tally;
mod term;
mod tree;

pub use cases::{Cases, Face, Pairs};
pub use formula::{Formula, Goal, Line, Reason};
pub use grid::{Grid, GridSide};
pub use listing::{Case, CaseRow, Listing, Whole};
pub use measures::measures;
pub use seating::Seating;
pub use share::Share;
pub use steps::{Stage, StateRow, Steps};
pub use tally::{Ending, Tally, meets_event};
pub use term::Term;
pub use tree::{Branch, Fork, ForkKind, Node, Outcome, Tree};

use super::exact::{self, Likeness, Reading};
use super::fault::Budget;
use super::problem::Problem;
use super::solution::{Exact, Finding, Row};
use super::syntax::{self, Asks, Expr, Model, Operator, Question, all_lines};
use explorer::Explorer;
use sample::Sample;
use serde::{Deserialize, Serialize};
use states::States;
use std::cell::Cell;

/// For all the tables that the views ask of the solver.
const TABLES_BUDGET: u64 = 120_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum View {
    Cases(Cases),
    Tree(Tree),
    Grid(Grid),
    Formula(Formula),
    States(Box<States>),
    Steps(Steps),
}

impl View {
    /// Its name in links.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Cases(_) => "cases",
            Self::Tree(_) => "tree",
            Self::Grid(_) => "grid",
            Self::Formula(_) => "formula",
            Self::States(_) => "states",
            Self::Steps(_) => "steps",
        }
    }
}

/// One question of a model, with its answer.
pub struct Solved<'a> {
    model: &'a Model,
    n: u32,
    /// As it was written.
    question: &'a Question,
    exact: &'a Exact,
    steps_left: Cell<u64>,
}

impl<'a> Solved<'a> {
    pub fn new(model: &'a Model, n: u32, question: usize, exact: &'a Exact) -> Self {
        Self { model, n, question: &model.questions[question], exact, steps_left: Cell::new(TABLES_BUDGET) }
    }

    /// The views that fit, starting with the one that a teacher would choose.
    pub fn views(&self) -> Vec<View> {
        let mut views = self.unchecked_views();
        // The tests find none that fails this. A view that did must still never be shown.
        views.retain(|view| self.adds_up(view));
        views
    }

    pub fn unchecked_views(&self) -> Vec<View> {
        if !matches!(self.exact.finding, Finding::Chance(_) | Finding::Number(_) | Finding::Table(_)) {
            return Vec::new();
        }
        let mut views = if self.exact.endless.is_zero() { self.views_of_games_that_end() } else { Vec::new() };
        if let Some(states) = states::states(self) {
            views.insert(if states.is_the_usual_method() { 0 } else { views.len() }, View::States(Box::new(states)));
        }
        views.push(View::Steps(steps::steps(self)));
        views
    }

    /// Whether the view's own numbers come to the solver's answer.
    pub fn adds_up(&self, view: &View) -> bool {
        let tally = match view {
            View::Cases(cases) => cases.tally(),
            View::Tree(tree) => tree.tally(),
            View::Grid(grid) => grid.tally(),
            View::Formula(formula) => return formula.result().as_ref() == self.exact.number(),
            View::States(states) => return states.adds_up(self),
            View::Steps(steps) => return steps.adds_up(self),
        };
        tally.total().is_one() && tally.gives(self.question, &self.exact.finding)
    }

    fn views_of_games_that_end(&self) -> Vec<View> {
        let problem = self.problem(&self.model.lines, self.question.clone());
        let mut likeness = Likeness::new(&problem, &problem.questions[0]);
        let reading = likeness.reading;
        let fine = Explorer::new(&problem, None).whole_tree(cases::MOST_FINE_NODES);
        let mut explorer = Explorer::new(&problem, Some(&mut likeness));
        let coarse = explorer.whole_tree(explorer::MOST_NODES);
        let sample = reading.and_then(|reading| Sample::find(&mut explorer, reading));
        let counted = sample.as_ref().and_then(|sample| sample.listing(&mut explorer, self));
        let is_unordered = reading.is_some_and(|reading| reading != Reading::InOrder);
        let is_handful = is_unordered && sample.as_ref().is_some_and(|sample| !sample.is_put_back);

        let tree = match &coarse {
            Some(coarse) => Tree::of(fine.as_ref(), coarse),
            None => Tree::cut_short(&mut explorer, self),
        };
        let cases = cases::cases(self, fine.as_ref(), coarse.as_ref(), counted.as_ref(), is_handful);
        let formula = match self.question.asks {
            Asks::Chance => {
                let paths = coarse.as_ref().or(tree.as_ref().map(|tree| &tree.root));
                let is_remainder = |part: &Expr| matches!(part, Expr::Apply(Operator::Modulo, _));
                let lines = all_lines(&self.model.lines);
                let mut exprs = lines.iter().map(|line| line.action.expr()).chain(self.question.exprs());
                let wraps_round = exprs.any(|expr| expr.any(&is_remainder));
                formula::of_chance(
                    self,
                    formula::Sources { sample: sample.as_ref(), counted: counted.as_ref(), paths, wraps_round },
                )
            }
            Asks::Mean | Asks::Variance => from_tables::of_moment(self),
            Asks::Table => None,
        };
        let grid = grid::grid(self, coarse.as_ref());

        let is_counted_by_eye = cases.as_ref().is_some_and(Cases::is_counted_by_eye) && !is_handful;
        let has_own_formula = counted.is_some() || sample.as_ref().is_some_and(Sample::is_arrangement);
        let rank = |view: &View| match view {
            View::Grid(grid) if (grid.is_cause || !has_own_formula) && !is_counted_by_eye => 0,
            View::Formula(_) if self.question.asks != Asks::Chance => 0,
            View::Formula(formula) if formula.lines.iter().any(|line| line.reason == Reason::EitherSide) => 0,
            View::Cases(_) if is_counted_by_eye => 1,
            View::Formula(_) if has_own_formula => 2,
            View::Cases(_) if counted.is_some() => 3,
            View::Tree(_) => 4,
            View::Formula(_) => 5,
            _ => 6,
        };
        let views = [cases.map(View::Cases), tree.map(View::Tree), grid.map(View::Grid), formula.map(View::Formula)];
        let mut views: Vec<View> = views.into_iter().flatten().collect();
        views.sort_by_key(rank);
        views
    }

    fn problem(&self, lines: &[syntax::Line], question: Question) -> Problem {
        Problem::new(&Model { lines: lines.to_vec(), questions: vec![question], ..self.model.clone() }, self.n)
    }

    /// A question that asks for the distribution of one thing, or of a list of several.
    fn table_question(&self, subjects: Vec<Expr>, given: Option<Expr>) -> Question {
        Question { asks: Asks::Table, subjects, given, ..self.question.clone() }
    }

    /// The solver's answer to that after these lines, if it takes no more than so many steps.
    fn table(&self, lines: &[syntax::Line], question: Question, steps: u64) -> Option<Vec<Row>> {
        let problem = self.problem(lines, question);
        let allowed = steps.min(self.steps_left.get());
        let mut budget = Budget { steps: allowed };
        let exact = exact::solve(&problem, &problem.questions[0], &mut budget);
        self.steps_left.set(self.steps_left.get() - (allowed - budget.steps));
        if let Finding::Table(rows) = exact.ok()?.finding { Some(rows) } else { None }
    }
}
