//! A lesson's worksheet, and its answer key.

use crate::browser;
use crate::classroom::experiment::GAMES;
use crate::classroom::paper::{Paper, PaperKind, Task, fixed_table, printed_problem};
use crate::classroom::{text, together};
use crate::exercises::{Exercises, Level, Problem, Sheet, keep_from_giving_away};
use crate::language::{Language, Text, labels, say};
use crate::lessons::Lesson;
use crate::link::{Place, Query, Route};
use crate::widgets::{Cell, Row, block, brief_chance, qr_code};
use leptos::prelude::*;

/// The ids of the sections that come before the problems, as links name them.
pub const SECTIONS: [&str; 3] = ["predict", "experiment", "table"];
const PREDICTION: usize = 0;
const EXPERIMENT: usize = 1;
const TABLE: usize = 2;

/// What makes one version of the sheet.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub seed: u64,
    pub level: Level,
    /// By their places in [`SECTIONS`].
    pub sections: Vec<usize>,
    pub kinds: Vec<usize>,
}

pub fn section_names() -> Vec<Text> {
    vec![labels::PREDICT.into(), say!(text::experiment), say!(text::key_table)]
}

impl Version {
    /// Their names, and the problems.
    pub fn problems(&self, exercises: &Exercises) -> (Vec<Text>, Vec<Problem>) {
        let table = self.sections.contains(&TABLE).then(|| (say!(text::key_table), (exercises.sheet)().key_table));
        let chosen = self.kinds.iter().map(|kind| &exercises.kinds[*kind]);
        let drawn = chosen.map(|kind| ((kind.name)(), kind.problem(self.level, self.seed)));
        let (names, mut problems): (Vec<Text>, Vec<Problem>) = table.into_iter().chain(drawn).unzip();
        keep_from_giving_away(&mut problems);
        (names, problems)
    }
}

fn tally_table(lesson: &Lesson) -> AnyView {
    let experiment = lesson.outline.experiment.get();
    let columns = vec![
        say!(text::counted),
        say!(text::success_marks),
        say!(text::failure_marks),
        say!(text::successes),
        say!(text::trials),
        labels::RATE.into(),
    ];
    let row = |label: Text| Row::new([Cell::heading(label)].into_iter().chain((0..5).map(|_| Cell::blank())));
    let rows = (experiment.arms)(experiment.usual()).into_iter().map(|arm| row(arm.label));
    fixed_table("tally-sheet", columns, rows.collect())
}

fn exact_results(lesson: &Lesson) -> Text {
    let experiment = lesson.outline.experiment.get();
    let arms = (experiment.arms)(experiment.usual()).into_iter();
    let exact = arms.map(|arm| say!(labels::name_and_value, name = arm.label, value = brief_chance(&arm.exact.into())));
    say!(text::results_vary, exact = Text::join(exact, " / "))
}

fn code_of_experiment(lesson: &'static Lesson, games: u32) -> AnyView {
    Text::live(move || {
        let mut settings = Query::default();
        settings.set(GAMES.key, games);
        settings.set("lang", Language::shown().code());
        let link = Route::new(Place::new(lesson.id, together::ID), settings);
        qr_code(&browser::address(&link.to_string())).then(say!(text::scan_to_play)).styled("sheet-code")
    })
}

pub fn paper(lesson: &'static Lesson, version: &Version, kind: PaperKind) -> AnyView {
    let is_key = kind == PaperKind::AnswerKey;
    let exercises = lesson.outline.exercises.get();
    let Sheet { prediction, answer, props, games, .. } = (exercises.sheet)();
    let has_experiment = version.sections.contains(&EXPERIMENT);
    let mut tasks = Vec::new();
    if version.sections.contains(&PREDICTION) {
        let body =
            if is_key { block("", [answer.view()]) } else { block("", [prediction.view(), block("working-room", [])]) };
        tasks.push(Task { name: labels::PREDICT.into(), body });
    }
    if has_experiment {
        let body = if is_key {
            block("", [exact_results(lesson).view()])
        } else {
            block("", [props.view(), tally_table(lesson)])
        };
        tasks.push(Task { name: say!(text::experiment), body });
    }
    let (names, problems) = version.problems(exercises);
    for (name, problem) in names.into_iter().zip(&problems) {
        tasks.push(Task { name, body: printed_problem(problem, kind) });
    }
    let name = if is_key { say!(text::answer_key) } else { labels::WORKSHEET.into() };
    Paper {
        kind,
        title: say!(labels::name_and_value, name, value = lesson.outline.name),
        stamp: say!(text::version, seed = version.seed.to_string(), level = version.level as u32 + 1),
        corner: (has_experiment && !is_key).then(|| code_of_experiment(lesson, games)).into_any(),
        tasks,
    }
    .view()
}
