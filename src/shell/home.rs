//! The page that offers the lessons, at home and wherever a link leads nowhere.

use super::{notices, progress};
use crate::classroom::{guide, pool};
use crate::language::{Label, Text, labels, say};
use crate::lessons::{self, Lesson, link_to};
use crate::link::{ASSIGN, SOLVE};
use crate::widgets::block;
use leptos::prelude::*;

/// Each stage of a lesson, and a line on it.
const METHOD: [(Label, Label); 4] = [
    (labels::METHOD_PREDICT, labels::METHOD_PREDICT_LINE),
    (labels::METHOD_PLAY, labels::METHOD_PLAY_LINE),
    (labels::METHOD_SIMULATE, labels::METHOD_SIMULATE_LINE),
    (labels::METHOD_COUNT, labels::METHOD_COUNT_LINE),
];

pub fn page(heading: Label, lead: Label) -> AnyView {
    let stage = |(name, line): (Label, Label)| view! { <li><b>{name.view()}</b>{line.view()}</li> };
    let method = view! { <ol class="method">{METHOD.into_iter().map(stage).collect_view()}</ol> };
    let privacy = Text::from(labels::PRIVACY).styled("hint").view();
    let page = |lesson: &'static str, step: &'static str, name: Label| {
        view! { <a class="button" href=move || link_to(lesson, step)>{name.view()}</a> }.into_any()
    };
    let links = [
        Text::from(labels::FOR_TEACHERS).styled("prompt").view(),
        page(guide::ID, "", labels::GUIDE),
        page(pool::ID, "", labels::CLASS_RESULTS),
        page(ASSIGN, "", labels::SETS),
        page(guide::ID, "glossary", labels::GLOSSARY),
    ];
    let foot = block("controls toolbar", [privacy, notices::clear_button()]);
    block(
        "home",
        [opening(heading, lead), cards(), own_problem(), method.into_any(), block("controls teachers", links), foot],
    )
}

fn opening(heading: Label, lead: Label) -> AnyView {
    view! { <div><h1 tabindex="-1">{heading.view()}</h1><p class="lead">{lead.view()}</p></div> }.into_any()
}

fn own_problem() -> AnyView {
    let words = block(
        "stack tight",
        [view! { <h2>{labels::OWN_PROBLEM.view()}</h2> }.into_any(), labels::OWN_PROBLEM_LINE.view()],
    );
    let open = view! { <a class="button primary" href=|| link_to(SOLVE, "")>{labels::SOLVE_ONE.view()}</a> };
    block("controls toolbar note own-problem", [words, open.into_any()])
}

fn cards() -> AnyView {
    let card = |lesson: &'static Lesson| {
        let outline = lesson.outline;
        let length = say!(labels::lesson_length, steps = outline.step_count() as u64, minutes = outline.minutes);
        let action = move || {
            progress::resume_at(lesson)
                .map_or(labels::START.into(), |place| say!(labels::continue_at, number = place as u64 + 1))
        };
        view! {
            <a class="card" data-lesson=lesson.id href=move || progress::resume_link(lesson)>
                <div class="card-art" aria-hidden="true">{(outline.look.cover)()}</div>
                <div class="card-words">
                    <p class="kicker">{outline.name.view()}</p>
                    <h2>{outline.question.view()}</h2>
                    <p class="hint">{outline.level.view()}<br />{length.view()}</p>
                    <span class="button primary">{Text::live(action)}</span>
                </div>
            </a>
        }
    };
    view! { <div class="cards">{lessons::ALL.iter().map(card).collect_view()}</div> }.into_any()
}
