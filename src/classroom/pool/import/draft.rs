//! A grid with a first plan for reading it.

use super::vocabulary::vocabulary;
use crate::classroom::experiment::ClassExperiment;
use crate::input::tallies::{Grid, Plan, Reading, Sheet, Table, TooLarge, Vocabulary};
use crate::storage::notes;

#[derive(Clone)]
pub struct Draft {
    pub experiment: ClassExperiment,
    vocabulary: Vocabulary,
    pub sheet: Sheet,
    pub plan: Plan,
    /// Whether the grid's columns are taken as rows.
    pub is_turned: bool,
    /// Whether the plan is the one that these headers were last given.
    pub is_recalled: bool,
}

impl Draft {
    /// Unless `is_turned` says, the grid is turned if it seems to lie on its side.
    pub fn new(grid: &Grid, is_turned: Option<bool>, experiment: ClassExperiment) -> Result<Self, TooLarge> {
        let vocabulary = vocabulary(&experiment);
        let is_turned = is_turned.unwrap_or_else(|| Sheet::lies_on_its_side(grid, &vocabulary));
        let sheet = if is_turned { Sheet::find(&grid.turned()?, &vocabulary) } else { Sheet::find(grid, &vocabulary) }?;
        let mut plan = Plan::guess(&sheet, &vocabulary);
        plan.is_plain &= !is_turned;
        Ok(Self { experiment, vocabulary, sheet, plan, is_turned, is_recalled: false })
    }

    /// A plan for an experiment with choices is of no use to one without.
    fn note_key(&self, table: &Table) -> Option<String> {
        Some(format!("columns.{}.{:016x}", self.experiment.choice_names().len().max(1), table.signature()?))
    }

    pub fn with_remembered_columns(mut self) -> Self {
        for (place, table) in self.sheet.tables.iter().enumerate() {
            if let Some(note) = self.note_key(table).and_then(|key| notes::read(&key)) {
                self.is_recalled |= self.plan.recall(place, &note);
            }
        }
        self
    }

    /// Only what the teacher has changed is kept: a guess is made again as well, and from the new rows.
    pub fn remember(&self, plan: &Plan) {
        for (place, table) in self.sheet.tables.iter().enumerate() {
            if let Some(key) = self.note_key(table).filter(|_| plan.note(place) != self.plan.note(place)) {
                notes::write(&key, &plan.note(place));
            }
        }
    }

    pub fn read(&self, plan: &Plan) -> Reading {
        Reading::new(&self.sheet, plan, &self.vocabulary, (self.experiment.number, &self.experiment.key))
    }

    /// Whether it has anything that a pool could take.
    pub fn has_counts(&self) -> bool {
        let reading = self.read(&self.plan);
        let has_numbers = self
            .sheet
            .tables
            .iter()
            .flat_map(|table| &table.rows)
            .any(|(row, _)| row.filled().any(|cell| cell.is_value()));
        !reading.arrivals("").is_empty() || !reading.is_ready() && (has_numbers || !reading.questions.is_empty())
    }

    /// Whether its first heading speaks of a choice.
    pub fn is_under_choice(&self) -> bool {
        self.sheet.headings.first().is_some_and(|heading| heading.arm.is_some())
    }
}
