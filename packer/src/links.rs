//! The parts and the books of prose that a link's page needs. This mirrors `Destination::missing` in the app, and
//! `tests/browser/opening.spec.ts` holds the two together.

/// The one whose experiment `#/class` opens on.
const FIRST_LESSON: &str = "monty";
/// A part that is named after a lesson is one of its steps, unless it ends in one of these.
const NOT_STEPS: [&str; 8] =
    ["look", "hand_game", "exercises", "experiment", "workload", "lab_rows", "lab_difference", "win_rates"];
const FORMS: [&str; 6] = ["bag", "dice", "trials", "causes", "row", "chain"];
const SOLVER_BOOKS: &str = "solve-page solve-page-working solve-page-examples input-errors";
const SET_BOOKS: &str = "assign classroom input-errors";

/// A form or the editor goes on to fetch these, in turn.
pub const SOLVER_PARTS: [&str; 2] = ["solve_outcome", "solve_explanation"];

pub struct Link {
    /// What stands between `#/` and `?`.
    pub path: String,
    /// The page's own part comes first.
    pub parts: Vec<String>,
    /// With spaces between them.
    pub books: String,
    /// Whether its packs also come as one file, for a first visit. A slow computer spends long on asking for each
    /// file. Each bundle makes the site larger and the build longer, so only the usual ways in have one.
    pub is_bundled: bool,
}

/// `parts` has spaces between them too.
fn link(path: &str, parts: &str, books: &str) -> Link {
    Link {
        path: path.into(),
        parts: parts.split(' ').map(String::from).collect(),
        books: books.into(),
        is_bundled: false,
    }
}

impl Link {
    pub fn leads_to_solver(&self) -> bool {
        matches!(self.parts[0].as_str(), "solve_form" | "solve_page")
    }

    fn bundled(self) -> Self {
        Self { is_bundled: true, ..self }
    }
}

fn within_lesson(lesson: &str, part_names: &[&str]) -> Vec<Link> {
    let step = |path: &str, step: &str| link(path, &format!("{lesson}_{step} {lesson}_look"), lesson);
    let mut links = vec![step(lesson, "predict").bundled()];
    let own_parts = part_names.iter().filter_map(|name| name.strip_prefix(lesson)?.strip_prefix('_'));
    for name in own_parts.filter(|name| !NOT_STEPS.contains(name)) {
        let link = step(&format!("{lesson}/{}", name.replace('_', "-")), name);
        links.push(Link { is_bundled: matches!(name, "predict" | "lab"), ..link });
    }

    let experiment = format!("{lesson}_experiment {lesson}_look");
    let books = format!("{lesson} {lesson}-exercises input-errors");
    let for_class = |path: &str, parts: &str| link(&format!("{lesson}/{path}"), parts, &format!("{books} classroom"));
    for (path, page) in [("practice", "practice_page"), ("code", "code_page"), ("worksheet", "sheet_page")] {
        links.push(for_class(path, &format!("{page} {lesson}_exercises {experiment}")));
    }
    links.push(for_class("together", &format!("together_page {lesson}_hand_game {experiment}")).bundled());
    let pool = |path: &str| link(path, &format!("pool_page {experiment}"), &format!("{books} classroom-pool"));
    links.push(pool(&format!("class/{lesson}")).bundled());
    if lesson == FIRST_LESSON {
        links.push(pool("class").bundled());
    }
    links
}

pub fn lessons<'a>(part_names: &[&'a str]) -> Vec<&'a str> {
    part_names.iter().filter_map(|name| name.strip_suffix("_exercises")).collect()
}

/// Those that a visit is likely to start at.
pub fn links(part_names: &[&str]) -> Vec<Link> {
    let lessons = lessons(part_names);
    let looks: String = lessons.iter().map(|lesson| format!(" {lesson}_look")).collect();
    let exercises: String = lessons.iter().map(|lesson| format!(" {lesson}_exercises")).collect();
    let exercise_books: String = lessons.iter().map(|lesson| format!(" {lesson} {lesson}-exercises")).collect();
    let mut links = vec![
        link("", &format!("home_page{looks}"), "").bundled(),
        link("teach", "guide_page", "classroom-guide"),
        link("solve", "solve_chooser", "solve-page-forms").bundled(),
        link("solve/text", "solve_page", SOLVER_BOOKS).bundled(),
        link("solve/together", "own_class_game", "solve-page input-errors classroom").bundled(),
        link("solve/class", "own_class_results", "solve-page input-errors classroom-pool").bundled(),
        link("assign", &format!("set_builder{exercises}"), &format!("{SET_BOOKS}{exercise_books}")).bundled(),
        link("assign/do", "set_homework", SET_BOOKS).bundled(),
        link("assign/results", "set_results", &format!("{SET_BOOKS} classroom-pool")),
    ];
    for form in FORMS {
        let (parts, books) = (format!("solve_form form_{form}"), format!("{SOLVER_BOOKS} solve-page-forms"));
        links.push(link(&format!("solve/{form}"), &parts, &books).bundled());
    }
    links.extend(lessons.iter().flat_map(|lesson| within_lesson(lesson, part_names)));
    links
}
