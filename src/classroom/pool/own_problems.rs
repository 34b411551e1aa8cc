//! The problems of one's own that have results, so that a teacher can find them again.

use super::classes::Class;
use crate::classroom::experiment::ClassExperiment;
use crate::link::Route;
use crate::storage::notes;

const PREFIX: &str = "own-experiment.";
/// Stands before the link and the name.
const VERSION: &str = "1\t";

#[derive(Clone, PartialEq)]
pub struct Listed {
    /// Its experiment's.
    pub key: String,
    pub route: Route,
    pub name: String,
}

impl Listed {
    /// There is none for a lesson's experiment.
    fn of(experiment: &ClassExperiment) -> Option<Self> {
        let route = experiment.route.clone()?;
        Some(Self { key: experiment.key.clone(), route, name: experiment.name.clone().given().plain() })
    }
}

pub fn note(experiment: &ClassExperiment) {
    if let Some(Listed { key, route, name }) = Listed::of(experiment) {
        notes::write(&format!("{PREFIX}{key}"), &format!("{VERSION}{route}\t{name}"));
    }
}

fn with_results(classes: &[Class]) -> Vec<Listed> {
    let listed = |(key, note): (String, String)| {
        let key = key.strip_prefix(PREFIX)?;
        let (link, name) = note.strip_prefix(VERSION)?.split_once('\t')?;
        let has_rows = classes.iter().any(|class| notes::has_any(&format!("{}{key}.", class.id.rows_prefix())));
        has_rows.then(|| Listed { key: key.to_owned(), route: Route::parse(link), name: name.to_owned() })
    };
    notes::read_all(PREFIX).into_iter().filter_map(listed).collect()
}

/// Those with results, and the open one even before it has any.
pub fn list(classes: &[Class], open: &ClassExperiment) -> Vec<Listed> {
    let mut problems = with_results(classes);
    if problems.iter().all(|problem| problem.key != open.key) {
        problems.extend(Listed::of(open));
    }
    problems
}
