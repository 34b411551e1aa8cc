//! Which parts each page fetches, and how much it may. This mirrors `Destination::missing` in the app.

use crate::Fallible;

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

/// `names` are the parts' names, each followed by whatever the splitter adds.
pub fn pages(names: &[&str]) -> Fallible<Vec<Page>> {
    // One name may start another, as `dice_lab` does `dice_lab_rows`.
    let part = |name: &str| {
        let found = (0..names.len()).filter(|part| names[*part].starts_with(name));
        found.min_by_key(|part| names[*part].len()).ok_or(format!("no part is named {name}"))
    };
    let mut pages: Vec<Page> = (0..names.len()).map(|part| Page { parts: vec![part], budget: 1.0 }).collect();
    pages[part("home_page")?].budget = HOME_BUDGET;
    pages[part("pool_page")?].budget = POOL_BUDGET;
    for (name, budget) in [
        ("guide_page", READING_BUDGET),
        ("solve_reference", READING_BUDGET),
        ("solve_page", SOLVE_BUDGET),
        ("solve_form", SOLVE_BUDGET),
        ("solve_chooser", CHOOSER_BUDGET),
        ("solve_workload", SOLVE_BUDGET),
        ("own_class_results", SOLVE_BUDGET),
        ("own_class_game", SOLVE_BUDGET),
        ("set_solver", SOLVE_BUDGET),
        ("set_builder", SOLVE_BUDGET),
        ("set_results", SOLVE_BUDGET),
        ("export_panel", SOLVE_BUDGET),
        ("read_workbook", SOLVE_BUDGET),
        ("monty_story", WORDY_BUDGET),
        ("monty_simulate", WORDY_BUDGET),
        ("monty_many_doors", WORDY_BUDGET),
        ("monty_hosts", WORDY_BUDGET),
        ("monty_lab", WORDY_BUDGET),
        ("dice_lab", DICE_LAB_BUDGET),
        ("dice_odd_dice", ODD_DICE_BUDGET),
    ] {
        pages[part(name)?].budget = budget;
    }
    for (lesson, _) in names.iter().filter_map(|name| name.split_once("_exercises")) {
        pages[part(&format!("{lesson}_predict"))?].budget = FIRST_STEP_BUDGET;
        let lab = &mut pages[part(&format!("{lesson}_lab"))?];
        lab.budget = lab.budget.min(LAB_BUDGET);
        let look = part(&format!("{lesson}_look"))?;
        let own_parts = (0..names.len()).filter(|own| *own != look && names[*own].starts_with(&format!("{lesson}_")));
        for page in own_parts.chain([part("home_page")?]) {
            pages[page].parts.push(look);
        }
        let exercises = part(&format!("{lesson}_exercises"))?;
        let experiment = part(&format!("{lesson}_experiment"))?;
        for (extra, budget) in [("practice_page", 1.0), ("code_page", 1.0), ("sheet_page", WORKSHEET_BUDGET)] {
            pages.push(Page { parts: vec![part(extra)?, exercises, experiment, look], budget });
        }
        pages.push(Page { parts: vec![part("set_homework")?, exercises], budget: 1.0 });
        pages.push(Page { parts: vec![part("together_page")?, experiment, look], budget: 1.0 });
        pages.push(Page { parts: vec![part("pool_page")?, experiment, look], budget: POOL_BUDGET });
    }
    Ok(pages)
}
