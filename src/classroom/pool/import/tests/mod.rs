//! Sheets as teachers make them, read with each lesson's own words.

mod files;
mod layouts;
mod rows;

use super::draft::Draft;
use crate::classroom::experiment::ClassExperiment;
use crate::input::tallies::{Answer, Ask, Counts, Grid, Reading};
use crate::language::load_all_books;
use crate::lessons;

fn experiment(lesson: &str) -> ClassExperiment {
    load_all_books("en");
    let lesson = lessons::find(lesson).unwrap();
    ClassExperiment::of_lesson(lesson, lesson.outline.experiment.get().usual())
}

fn draft(lesson: &str, text: &str) -> Draft {
    Draft::new(&Grid::parse(text).unwrap(), None, experiment(lesson)).unwrap()
}

/// Each arm that was played, as in `3/10 7/10`.
fn totals(reading: &Reading) -> String {
    let mut totals = [Counts::default(); 2];
    for arrival in reading.arrivals("") {
        totals[0] += arrival.counts[0];
        totals[1] += arrival.counts[1];
    }
    let shown = if totals[1].trials > 0 { &totals[..] } else { &totals[..1] };
    shown.iter().map(|counts| format!("{}/{}", counts.successes, counts.trials)).collect::<Vec<_>>().join(" ")
}

/// What a teacher who changes nothing gets: the rows go `straight` in, or in with one `press`, or they are `held`.
fn fate(draft: &Draft) -> String {
    let reading = draft.read(&draft.plan);
    if !reading.is_ready() || reading.arrivals("").is_empty() {
        return "held".into();
    }
    format!("{} {}", if draft.plan.is_plain && reading.is_plain() { "straight" } else { "press" }, totals(&reading))
}

/// The totals once the open questions have these answers, in order.
fn answered(draft: &Draft, answers: &[Answer]) -> String {
    let mut plan = draft.plan.clone();
    for answer in answers {
        let open: Ask = draft.read(&plan).questions.into_iter().find(|question| question.answer.is_none()).unwrap().ask;
        assert!(open.options().contains(answer), "{open:?}");
        plan.answers.insert(open, *answer);
    }
    let reading = draft.read(&plan);
    assert!(reading.is_ready(), "{:?} {:?}", reading.obstacles, reading.questions);
    totals(&reading)
}

/// A `|` starts a new line.
fn check(lesson: &str, expected: &str, sheets: &[&str]) {
    let describe = |text: &&str| {
        let draft = draft(lesson, &text.replace('|', "\n"));
        let found = fate(&draft);
        let roles: Vec<Vec<_>> =
            draft.plan.columns.iter().map(|table| table.iter().map(|it| (it.role, it.arm)).collect()).collect();
        (found != expected).then(|| format!("{text}\n  gives {found}, not {expected}\n  {roles:?}"))
    };
    let wrong: Vec<String> = sheets.iter().filter_map(describe).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
