//! The problems of one's own that have results, so that a teacher can find them again.

use super::classes::Class;
use crate::classroom::experiment::ClassExperiment;
use crate::link::Route;
use crate::storage::notes;

const PREFIX: &str = "own-experiment.";
/// Stands before the link and the name.
const VERSION: &str = "1\t";

pub fn note(experiment: &ClassExperiment) {
    if let Some(route) = &experiment.route {
        let name = experiment.name.clone().given().plain();
        notes::write(&format!("{PREFIX}{}", experiment.key), &format!("{VERSION}{route}\t{name}"));
    }
}

/// Each with its experiment's key, its link and its name.
pub fn with_results(classes: &[Class]) -> Vec<(String, Route, String)> {
    let listed = |(key, note): (String, String)| {
        let key = key.strip_prefix(PREFIX)?;
        let (link, name) = note.strip_prefix(VERSION)?.split_once('\t')?;
        let has_rows = classes.iter().any(|class| notes::has_any(&format!("{}{key}.", class.id.rows_prefix())));
        has_rows.then(|| (key.to_owned(), Route::parse(link), name.to_owned()))
    };
    notes::read_all(PREFIX).into_iter().filter_map(listed).collect()
}
