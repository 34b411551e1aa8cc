//! Which parts are fetched together, and how much that may come to.

use crate::Fallible;
use crate::links::{SOLVER_PARTS, lessons, links};

/// A page's download budget for packs, as a share of an ordinary page's.
const HOME_BUDGET: f64 = 0.15;
/// Less than any first step needs, so that none is sent code in vain.
const FIRST_STEP_BUDGET: f64 = 0.28;
const READING_BUDGET: f64 = 0.3;
/// These pages fetch many books of prose, which the packer does not count.
const WORDY_BUDGET: f64 = 0.87;
/// No page waits for these.
const BACKGROUND_BUDGET: f64 = 2.75;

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
        // Each of these is a little over the least that it can be.
        "solve_chooser" => 0.65,
        "solve_page" | "solve_form" => 0.95,
        "own_class_results" => 1.28,
        "solve_workload" => 1.6,
        "solve_outcome" => 1.9,
        "solve_explanation" => 2.65,
        "set_solver" | "export_panel" | "read_workbook" => BACKGROUND_BUDGET,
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
    // Each comes on top of a form, and of the one before it.
    let mut fetched: Vec<String> = vec!["solve_form".into(), "form_bag".into()];
    for part in SOLVER_PARTS {
        fetched.insert(0, part.into());
        groups.push((fetched.clone(), true));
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
