//! Which parts are fetched together, and how much that may come to.

use crate::Fallible;
use crate::links::{lessons, links};

/// A page's download budget for packs, as a share of an ordinary page's.
const HOME_BUDGET: f64 = 0.15;
const FIRST_STEP_BUDGET: f64 = 0.45;
/// A lab has much of the code that compresses least well.
const LAB_BUDGET: f64 = 0.98;
const READING_BUDGET: f64 = 0.3;
/// Big-number arithmetic compresses less well than the rest, and these pages have the most of it.
const DICE_LAB_BUDGET: f64 = 0.85;
const ODD_DICE_BUDGET: f64 = 0.96;
/// Their lesson has the most prose, which the packer does not count.
const WORDY_BUDGET: f64 = 0.975;
/// It fetches the prose of both the lesson and the classroom.
const WORKSHEET_BUDGET: f64 = 0.985;
const POOL_BUDGET: f64 = 1.35;
const CHOOSER_BUDGET: f64 = 1.4;
const SOLVE_BUDGET: f64 = 4.0;

pub struct Page {
    /// By their places among the parts' names.
    pub parts: Vec<usize>,
    pub budget: f64,
}

fn budget(part: &str) -> f64 {
    match part {
        "home_page" => HOME_BUDGET,
        "guide_page" | "solve_reference" => READING_BUDGET,
        "pool_page" => POOL_BUDGET,
        "sheet_page" => WORKSHEET_BUDGET,
        "solve_chooser" => CHOOSER_BUDGET,
        "solve_page" | "solve_form" | "solve_workload" | "own_class_results" | "own_class_game" => SOLVE_BUDGET,
        "set_solver" | "set_builder" | "set_results" | "export_panel" | "read_workbook" => SOLVE_BUDGET,
        "monty_story" | "monty_simulate" | "monty_many_doors" | "monty_hosts" | "monty_lab" => WORDY_BUDGET,
        "dice_lab" => DICE_LAB_BUDGET,
        "dice_odd_dice" => ODD_DICE_BUDGET,
        _ if part.ends_with("_predict") => FIRST_STEP_BUDGET,
        _ if part.ends_with("_lab") => LAB_BUDGET,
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
    let mut groups: Vec<Vec<String>> = links(names).into_iter().map(|link| link.parts).collect();
    groups.extend(lessons(names).iter().map(|lesson| vec!["set_homework".into(), format!("{lesson}_exercises")]));
    for name in names {
        if !groups.iter().flatten().any(|part| part == name) {
            groups.push(vec![name.to_string()]);
        }
    }
    groups.sort();
    groups.dedup();
    groups.iter().map(|parts| Ok(Page { parts: numbers(parts, names)?, budget: budget(&parts[0]) })).collect()
}
