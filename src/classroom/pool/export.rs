//! A pool as a CSV file, and an empty one to fill in.

use super::rows::{PoolRow, RowId};
use super::store::Pool;
use super::text::columns as text;
use crate::browser;
use crate::classroom::experiment::ClassExperiment;
use crate::csv_file::{self, guarded};
use crate::input::tallies::{EXPORT_KEY_HEADER, ExportKey};
use crate::language::{Text, say};
use wasm_bindgen::JsValue;

const TEMPLATE_GROUPS: u32 = 8;

fn cell(text: &Text) -> String {
    guarded(&text.clone().given().plain())
}

fn first_headers(experiment: &ClassExperiment) -> Vec<String> {
    let choice = experiment.choices.map(|_| say!(text::choice));
    [say!(text::group), say!(text::trials), say!(text::successes)].iter().chain(&choice).map(cell).collect()
}

/// `class_name` gives that of a row.
pub fn write(experiment: &ClassExperiment, rows: &[(RowId, PoolRow)], class_name: impl Fn(&RowId) -> String) -> String {
    let mut header = first_headers(experiment);
    header.extend([cell(&say!(text::class)), cell(&say!(text::experiment)), EXPORT_KEY_HEADER.to_owned()]);
    let choices: Vec<String> = experiment.choice_names().iter().map(cell).collect();
    let name = cell(&experiment.name);
    let line = |(id, row): &(RowId, PoolRow)| {
        let mut cells = vec![guarded(&row.name), row.counts.trials.to_string(), row.counts.successes.to_string()];
        cells.extend(choices.get(row.arm).cloned());
        cells.extend([guarded(&class_name(id)), name.clone(), ExportKey::new(&experiment.key, row.player).to_string()]);
        cells
    };
    csv_file::write([header].into_iter().chain(rows.iter().map(line)))
}

pub fn results(pool: Pool) -> Result<(), JsValue> {
    let file = write(&pool.experiment(), &pool.rows(), |id| pool.register.name_of(&id.class));
    let lesson = crate::lessons::ALL.iter().find(|lesson| lesson.outline.preset.owns(pool.experiment().number));
    let class = pool.class().map_or("all".into(), |class| pool.register.name_of(&class));
    let name = format!("kakuritsu-class-{}-{class}.csv", lesson.map_or(crate::link::SOLVE, |lesson| lesson.id));
    browser::save_text(&name, csv_file::MEDIA_TYPE, &file)
}

/// Some groups, with their counts left to fill in.
pub fn template(experiment: &ClassExperiment) -> Result<(), JsValue> {
    let choices = experiment.choice_names();
    let mut lines = vec![first_headers(experiment)];
    for group in 1..=TEMPLATE_GROUPS {
        for arm in 0..choices.len().max(1) {
            let unfilled = [group.to_string(), String::new(), String::new()];
            lines.push(unfilled.into_iter().chain(choices.get(arm).map(cell)).collect());
        }
    }
    browser::save_text("kakuritsu-template.csv", csv_file::MEDIA_TYPE, &csv_file::write(lines.into_iter()))
}
