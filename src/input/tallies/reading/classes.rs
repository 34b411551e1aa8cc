//! Notices a sheet that holds several classes, as a mark book does.

use super::{Context, Question, Record};
use crate::input::shortened_name;
use crate::input::tallies::header::{Cues, Topic};
use crate::input::tallies::plan::{Answer, Ask, Role};

/// The question names no more than these.
const MOST_NAMED: usize = 4;

/// Gives each record of one block the class that its row names. An empty cell is a merged one.
pub fn note(context: Context, records: &mut [Record], cues: &[Cues]) {
    let Some(table) = records.first().map(|record| record.table) else { return };
    let is_of_classes = |column: &usize| {
        cues[*column].exact == Some(Topic::Class) && context.plan.columns[table][*column].role == Some(Role::Ignore)
    };
    let Some(column) = (0..cues.len()).find(is_of_classes) else { return };
    let mut class = None;
    for record in records.iter_mut().filter(|record| !record.is_exported) {
        let cell = &context.sheet.tables[table].rows[record.row].0.cells[column];
        if !cell.is_empty() {
            class = Some(shortened_name(&cell.text));
        }
        record.class.clone_from(&class);
    }
}

/// Asks whether the rows go each to its own class, if they name several. Unless they do, none keeps its class.
pub fn settle(context: Context, records: &mut [Record]) -> Option<Question> {
    let mut names: Vec<&str> = Vec::new();
    let typed = records.iter().filter(|record| record.has_counts() && !record.is_exported);
    for name in typed.filter_map(|record| record.class.as_deref()) {
        if names.len() < MOST_NAMED && !names.contains(&name) {
            names.push(name);
        }
    }
    let question = (names.len() > 1).then(|| context.question(Ask::Classes, Some(Answer::No), &names.join(", ")));
    if question.as_ref().is_none_or(|question| question.answer != Some(Answer::Yes)) {
        for record in records.iter_mut().filter(|record| !record.is_exported) {
            record.class = None;
        }
    }
    question
}
