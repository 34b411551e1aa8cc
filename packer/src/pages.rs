//! Which parts are fetched together, and how much that may come to.

use crate::Fallible;
use crate::links::{lessons, links};

/// A page's download budget for packs, as a share of an ordinary page's.
const HOME_BUDGET: f64 = 0.15;
/// Less than any first step needs, so that none is sent code in vain.
const FIRST_STEP_BUDGET: f64 = 0.28;
const READING_BUDGET: f64 = 0.3;
/// These pages fetch many books of prose, which the packer does not count.
const WORDY_BUDGET: f64 = 0.87;
/// These hold the exact solver, which alone is over an ordinary budget.
const SOLVE_BUDGET: f64 = 2.75;
const OWN_POOL_BUDGET: f64 = 1.85;

pub struct Page {
    /// By their places among the parts' names.
    pub parts: Vec<usize>,
    pub budget: f64,
    /// A first visit then fetches one file, however many packs it needs.
    pub is_bundled: bool,
}

fn budget(part: &str) -> f64 {
    match part {
        "home_page" => HOME_BUDGET,
        "guide_page" | "solve_reference" => READING_BUDGET,
        "pool_page" | "set_builder" | "set_results" | "own_class_game" => WORDY_BUDGET,
        "solve_page" | "solve_form" | "solve_workload" => SOLVE_BUDGET,
        "own_class_results" => OWN_POOL_BUDGET,
        "set_solver" | "export_panel" | "read_workbook" => SOLVE_BUDGET,
        _ if part.ends_with("_predict") => FIRST_STEP_BUDGET,
        _ => 1.0,
    }
}

/// The places of `parts` among the names of all.
pub fn numbers(parts: &[String], names: &[&str]) -> Fallible<Vec<usize>> {
    let number = |part: &String| names.iter().position(|name| name == part).ok_or(format!("no part is named {part}"));
    Ok(parts.iter().map(number).collect::<Result<_, _>>()?)
}

/// One for each link, and one for each part that a page fetches later.
pub fn pages(names: &[&str]) -> Fallible<Vec<Page>> {
    let mut groups: Vec<(Vec<String>, bool)> =
        links(names).into_iter().map(|link| (link.parts, link.is_bundled)).collect();
    for lesson in lessons(names) {
        groups.push((vec!["set_homework".into(), format!("{lesson}_exercises")], false));
    }
    for name in names {
        if !groups.iter().any(|(parts, _)| parts.iter().any(|part| part == name)) {
            groups.push((vec![name.to_string()], false));
        }
    }
    groups.sort();
    groups.dedup();
    let page = |(parts, is_bundled): &(Vec<String>, bool)| {
        Ok(Page { parts: numbers(parts, names)?, budget: budget(&parts[0]), is_bundled: *is_bundled })
    };
    groups.iter().map(page).collect()
}
