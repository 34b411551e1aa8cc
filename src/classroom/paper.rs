//! What worksheets and quizzes share: a paper of numbered tasks, its key, and the controls that print them.

use super::text;
use crate::exercises::{Entry, Problem};
use crate::language::{Text, labels, say};
use crate::navigation::{DisplayMode, Link, display_mode};
use crate::widgets::{Button, Cell, Row, Table, block, live_block, plain_table, style_sheet, toggle};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum PaperKind {
    Sheet,
    AnswerKey,
}

pub struct Task {
    pub name: Text,
    pub body: AnyView,
}

pub struct Paper {
    pub kind: PaperKind,
    pub title: Text,
    /// What tells this version from others.
    pub stamp: Text,
    /// Beside the title.
    pub corner: AnyView,
    pub tasks: Vec<Task>,
}

pub fn fixed_table(class: &'static str, columns: Vec<Text>, body: Vec<Row>) -> AnyView {
    let head = vec![Row::new(columns.into_iter().map(Cell::heading))];
    let table = Table { name: labels::TABLE.into(), head, body, narration: None };
    plain_table(class, move || table.clone())
}

pub fn problem_table(problem: &Problem, kind: PaperKind) -> AnyView {
    let is_key = kind == PaperKind::AnswerKey;
    let mut entries = problem.rows.iter().flat_map(|(_, entries)| entries);
    if problem.rows.is_empty() || is_key && entries.all(|entry| matches!(entry, Entry::Given(_))) {
        return ().into_any();
    }
    let cell = |entry: &Entry| match entry {
        Entry::Given(text) => Cell::new(text.clone()),
        Entry::Blank(blank) if is_key => Cell::new(&blank.answer).class("key"),
        Entry::Blank(_) => Cell::blank(),
    };
    // A long list of single values lies across the page.
    if let [names, values] = &problem.columns[..] {
        let head = [names.clone()].into_iter().chain(problem.rows.iter().map(|(name, _)| name.clone())).collect();
        let cells = problem.rows.iter().flat_map(|(_, entries)| entries).map(cell);
        return fixed_table("", head, vec![Row::new([Cell::heading(values.clone())].into_iter().chain(cells))]);
    }
    let row = |(name, entries): &(Text, Vec<Entry>)| {
        Row::new([Cell::heading(name.clone())].into_iter().chain(entries.iter().map(cell)))
    };
    fixed_table("", problem.columns.clone(), problem.rows.iter().map(row).collect())
}

/// On a sheet, the question and room to answer it. In a key, the solution and the answers.
pub fn printed_problem(problem: &Problem, kind: PaperKind) -> AnyView {
    let (words, ending) = match (kind, &problem.answer) {
        (PaperKind::AnswerKey, answer) => {
            let line =
                answer.as_ref().map(|blank| say!(labels::name_and_value, name = labels::ANSWER, value = blank.shown()));
            (&problem.solution, line.map(|line| line.styled("key paragraph").view()).into_any())
        }
        (PaperKind::Sheet, Some(_)) => {
            (&problem.question, block("working-room", [Text::from(labels::ANSWER).styled("answer-line").view()]))
        }
        (PaperKind::Sheet, None) => (&problem.question, block("working-room after-table", [])),
    };
    block("", [words.clone().view(), problem_table(problem, kind), ending])
}

impl Paper {
    pub fn view(self) -> AnyView {
        let Self { kind, title, stamp, corner, tasks } = self;
        let is_key = kind == PaperKind::AnswerKey;
        let section = |(Task { name, body }, number): (Task, u32)| {
            let heading = Text::from(number).styled("task-number").then(" ").then(name);
            view! { <section><h3>{heading.view()}</h3>{body}</section> }
        };
        let fields = [say!(text::year), say!(text::class), say!(text::number), say!(text::name)];
        let fields = Text::joined(fields.map(|name| name.styled("name-line"))).styled("name-lines");
        let paper = view! {
            <div class="paper light" class:answer-key=is_key>
                <div class="paper-top">
                    <div><h2>{title.view()}</h2><p class="hint">{stamp.view()}</p>{(!is_key).then(|| fields.view())}</div>
                    {corner}
                </div>
                {tasks.into_iter().zip(1..).map(section).collect_view()}
            </div>
        };
        paper.into_any()
    }
}

/// While answers are covered, keys are kept off the screen, but they still print.
pub fn papers(class: &'static str, sheets: Vec<AnyView>, keys: Vec<AnyView>) -> AnyView {
    let has_keys = !keys.is_empty();
    let is_covered = move || has_keys && DisplayMode::now().withholds_answers();
    let notice = || {
        let show = Button::new(say!(text::show_key), display_mode::uncover).view();
        block("covered-key", [say!(text::key_covered).view(), show])
    };
    view! {
        <div class=format!("papers {class}")>
            {style_sheet(include_str!("../../style/worksheet.css"))}
            {live_block(is_covered, move |is_covered| is_covered.then(notice).into_any())}
            {sheets}
            <div class="keys" class:print-only=is_covered>{keys}</div>
        </div>
    }
    .into_any()
}

/// Whether the key is wanted, and the buttons that leave it out and that print.
pub fn print_controls(link: Link) -> (Signal<bool>, AnyView) {
    let (without_key, key_button) = toggle(link, "no-key", say!(text::without_key));
    // A browser that cannot print, such as one inside another app, leaves nothing to do.
    let print = Button::new(say!(text::print), || _ = window().print()).class("button primary");
    (Signal::derive(move || !without_key.get()), block("controls", [key_button, print.view()]))
}
