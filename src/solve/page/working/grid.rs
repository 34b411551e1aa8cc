//! The joint grid of an event and its condition, and the same as areas.

use super::Figure;
use super::telling::Telling;
use super::text::grid as text;
use crate::figures::{GridCell, GridHeadings, GridStages, GridWords, JointGrid, Patch, Strip, area_picture};
use crate::language::{Text, labels, say};
use crate::navigation::Link;
use crate::probability::fraction::Fraction;
use crate::probability::joint::Joint;
use crate::probability::model::syntax::Expr;
use crate::probability::model::value::Value;
use crate::probability::model::working::{Grid, GridSide, Share, Term};
use crate::widgets::{Reveal, Table, block, drawing, table};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Part {
    Opening,
    Priors,
    Likelihoods,
    Cells,
    Margins,
    Fading,
    Dividing,
}

pub struct GridFigure {
    telling: Telling,
    grid: Grid,
    joint: Joint,
}

/// The figure at one of its stages.
struct Shown<'a>(&'a GridFigure, Part);

impl GridFigure {
    pub fn new(telling: Telling, grid: Grid) -> Self {
        let joint = Joint::new(grid.cells.clone()).expect("a view is sent only if its chances add up to 1");
        Self { telling, grid, joint }
    }

    fn parts(&self) -> &'static [Part] {
        use Part::*;
        if self.grid.is_cause {
            &[Opening, Priors, Likelihoods, Cells, Margins, Fading, Dividing]
        } else {
            &[Opening, Cells, Margins, Fading, Dividing]
        }
    }

    fn side(&self, is_row: bool) -> (&GridSide, &Expr) {
        let question = self.telling.question();
        match &question.given {
            Some(given) if !is_row => (&self.grid.columns, given),
            _ => (&self.grid.rows, &question.subjects[0]),
        }
    }

    fn side_name(&self, is_row: bool) -> Text {
        let (side, test) = self.side(is_row);
        if side.is_by_value {
            self.telling.words().thing(test.operands()[0])
        } else {
            self.telling.words().statement(test)
        }
    }

    fn value_name(&self, is_row: bool, place: usize) -> Text {
        self.telling.words().item(&self.side(is_row).0.values[place])
    }

    /// What holds in a row or a column.
    fn statement(&self, is_row: bool, place: usize) -> Text {
        let (side, test) = self.side(is_row);
        let mut test = test.clone();
        if side.is_by_value {
            *test.operands_mut().remove(1) = Expr::Constant(side.values[place].clone());
        } else if side.values[place] == Value::Truth(false) {
            return self.telling.words().negation(&test);
        }
        self.telling.words().statement(&test)
    }

    fn share(&self, chance: &Fraction) -> Term {
        Term::Chance(Share::from(chance).written_over(&self.grid.denominator))
    }

    fn division(&self, row: usize) -> Term {
        let column = self.grid.columns.named;
        self.share(&self.joint.cell(row, column)).over(self.share(&self.joint.margin(column)))
    }

    fn describe(&self, stage: u32) -> Table {
        let part = self.parts()[stage as usize];
        let stages = GridStages { rows: self.joint.rows() as u32 };
        let (subject, condition) = (self.telling.subject(), self.statement(false, self.grid.columns.named));
        let (stage, narration) = match part {
            Part::Opening => (0, say!(text::opening, subject, condition)),
            Part::Priors => (GridStages::PRIORS, say!(text::priors)),
            Part::Likelihoods => (stages.likelihoods(stages.rows - 1), say!(text::likelihoods)),
            Part::Cells if self.grid.is_cause => (stages.products(stages.rows - 1), say!(text::products)),
            Part::Cells => (stages.products(stages.rows - 1), say!(text::cells)),
            Part::Margins => (stages.margins(), say!(text::margins)),
            Part::Fading => (GridStages::FINISHED, say!(text::fading, condition)),
            Part::Dividing => {
                let working = self.telling.arithmetic.final_chance(&self.division(self.grid.rows.named));
                (GridStages::FINISHED, say!(text::dividing, subject, working))
            }
        };
        let named = [self.grid.columns.named];
        let given: &[usize] = if part == Part::Dividing { &named } else { &[] };
        JointGrid { joint: &self.joint, words: &Shown(self, part), stage, given, narration }.describe()
    }

    fn area(&self, stage: u32) -> Text {
        let part = self.parts()[stage as usize];
        let (named_row, named_column) = (self.grid.rows.named, self.grid.columns.named);
        let ruled_out = if part >= Part::Fading { "patch ruled-out" } else { "patch" };
        let strip = |row: usize| {
            let own = self.joint.cell(row, named_column);
            let rest = Patch { chance: self.joint.prior(row) - &own, class: ruled_out };
            let own = Patch { chance: own, class: if row == named_row { "patch both" } else { "patch given-only" } };
            Strip { name: self.value_name(true, row), patches: vec![own, rest] }
        };
        let key = |class: &str, words: Text| Text::NONE.styled(format!("patch {class}")).then(words).styled("area-key");
        let condition = self.statement(false, named_column);
        Text::joined([
            area_picture((0..self.joint.rows()).map(strip).collect()),
            key("both", say!(text::area_both, subject = self.telling.subject(), condition = condition.clone())),
            key("given-only", say!(text::area_given, condition)),
            say!(text::area_reading).styled("sentence hint"),
        ])
        .styled(if part >= Part::Cells { "area-figure" } else { "area-figure not-yet" })
    }
}

impl GridWords for Shown<'_> {
    fn headings(&self) -> GridHeadings {
        GridHeadings {
            name: say!(text::title),
            rows: self.0.side_name(true),
            columns: self.0.side_name(false),
            priors: labels::TOTAL.into(),
            margins: labels::TOTAL.into(),
            posteriors: say!(text::once_known),
        }
    }

    fn row_name(&self, row: usize) -> Text {
        self.0.value_name(true, row)
    }

    fn column_name(&self, column: usize) -> Text {
        self.0.value_name(false, column)
    }

    fn condition_name(&self, column: usize) -> Text {
        if self.0.grid.columns.is_by_value { self.column_name(column) } else { Text::NONE }
    }

    fn explanation(&self, cell: GridCell) -> Text {
        let Self(figure, _) = self;
        let (joint, arithmetic) = (&figure.joint, figure.telling.arithmetic);
        let added =
            |chances: Vec<Fraction>| arithmetic.chance(&Term::sum(chances.iter().map(|chance| figure.share(chance))));
        match cell {
            GridCell::Prior { row } => {
                let working = added((0..joint.columns()).map(|column| joint.cell(row, column)).collect());
                say!(text::sum_explained, test = figure.statement(true, row), working)
            }
            GridCell::Margin { column } => {
                let working = added((0..joint.rows()).map(|row| joint.cell(row, column)).collect());
                say!(text::sum_explained, test = figure.statement(false, column), working)
            }
            GridCell::Joint { row, column } => {
                let (one, other) = (figure.statement(true, row), figure.statement(false, column));
                let chance = self.share(&joint.cell(row, column));
                match joint.likelihood(row, column).filter(|_| figure.grid.is_cause) {
                    Some(onward) => say!(
                        text::product_explained,
                        one,
                        other,
                        prior = self.prior(&joint.prior(row)),
                        onward = self.likelihood(row, &onward),
                        chance
                    ),
                    None => say!(text::cell_explained, one, other, chance),
                }
            }
            GridCell::Total => say!(text::total_explained),
            GridCell::Posterior { row, column } => say!(
                text::posterior_explained,
                subject = figure.statement(true, row),
                condition = figure.statement(false, column),
                working = arithmetic.final_chance(&figure.division(row))
            ),
        }
    }

    fn working(&self, cell: GridCell) -> Option<Text> {
        (matches!(cell, GridCell::Joint { .. }) && !self.0.grid.is_cause).then_some(Text::NONE)
    }

    /// Over the denominator that makes the product come out as it is written, as in 3/5 × 2/4 = 6/20.
    fn likelihood(&self, row: usize, chance: &Fraction) -> Text {
        let under = &self.0.grid.denominator / self.0.joint.prior(row).denominator();
        let fits = !chance.is_int() && (&under % chance.denominator()).is_zero();
        let share = Share::from(chance);
        self.0.telling.arithmetic.share(&if fits { share.written_over(&under) } else { share })
    }

    fn prior(&self, chance: &Fraction) -> Text {
        if self.0.grid.is_cause { self.0.telling.arithmetic.number(chance) } else { self.share(chance) }
    }

    fn share(&self, chance: &Fraction) -> Text {
        self.0.telling.arithmetic.term(&self.0.share(chance))
    }

    fn is_left_out(&self, column: usize) -> bool {
        self.1 >= Part::Fading && column != self.0.grid.columns.named
    }
}

impl Figure for GridFigure {
    fn last_stage(&self) -> u32 {
        self.parts().len() as u32 - 1
    }

    fn view(self: Arc<Self>, _: Link, reveal: Reveal) -> AnyView {
        let pictured = Arc::clone(&self);
        let grid = table("grid told-first", move || self.describe(reveal.stage()));
        block("grid-and-area", [grid, drawing(labels::DIAGRAM, move || pictured.area(reveal.stage()))])
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn transcript(&self) -> Vec<String> {
        self.describe(self.last_stage()).plain_lines()
    }
}
