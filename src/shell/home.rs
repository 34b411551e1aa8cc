//! The pages that offer the lessons.

use crate::context::{Label, Text, labels};
use crate::lessons::{self, Lesson, link_to};
use crate::widgets::block;
use leptos::prelude::*;

pub fn home() -> AnyView {
    let stage = |(name, line): (Label, Label)| view! { <li><b>{name.view()}</b>{line.view()}</li> };
    let method = view! { <ol class="method">{labels::METHOD.into_iter().map(stage).collect_view()}</ol> };
    let privacy = Text::from(labels::PRIVACY).styled("hint").view();
    block("home", [opening(labels::TAGLINE, labels::INTRODUCTION), cards(), method.into_any(), privacy])
}

pub fn not_found() -> AnyView {
    block("home", [opening(labels::NOT_FOUND, labels::NOT_FOUND_HELP), cards()])
}

fn opening(heading: Label, lead: Label) -> AnyView {
    view! { <div><h1 tabindex="-1">{heading.view()}</h1><p class="lead">{lead.view()}</p></div> }.into_any()
}

fn cards() -> AnyView {
    let card = |lesson: &'static Lesson| {
        let outline = lesson.outline;
        let length = labels::LENGTH.with([(outline.steps().count() as u64).into(), outline.minutes.into()]);
        view! {
            <a class="card" data-lesson=lesson.id href=move || link_to(lesson.id, outline.first_step())>
                <div class="card-art" aria-hidden="true">{(outline.cover)()}</div>
                <div class="card-words">
                    <p class="kicker">{outline.name.view()}</p>
                    <h2>{outline.question.view()}</h2>
                    <p class="hint">{outline.level.view()}<br />{length.view()}</p>
                    <span class="button primary">{labels::START.view()}</span>
                </div>
            </a>
        }
    };
    view! { <div class="cards">{lessons::ALL.iter().map(card).collect_view()}</div> }.into_any()
}
