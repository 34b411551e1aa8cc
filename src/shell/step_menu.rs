//! The list of a lesson's pages.

use super::progress::has_seen;
use crate::browser;
use crate::browser::lifetime::{Timer, listen, while_shown};
use crate::classroom::EXTRAS;
use crate::language::{Label, Text, labels, say};
use crate::lessons::{Lesson, link_to};
use crate::widgets::live_block;
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;

/// The closed list holds many of a page's elements, so the step does not wait for it.
const BUILT_AFTER: Duration = Duration::from_millis(400);

pub struct MenuEntry {
    pub id: &'static str,
    pub title: Text,
    /// Next leads only to these.
    pub is_for_learners: bool,
    chapter: Label,
    /// The extras have none.
    number: Option<u64>,
}

/// The steps, and then the extras.
pub fn entries(lesson: &Lesson) -> Vec<MenuEntry> {
    let outline = lesson.outline;
    let steps = (0..outline.step_count()).map(|index| MenuEntry {
        id: outline.step_id(index),
        title: outline.book.title(index),
        is_for_learners: true,
        chapter: outline.chapter(index).name,
        number: Some(index as u64 + 1),
    });
    let extras = EXTRAS.iter().map(|extra| MenuEntry {
        id: extra.id,
        title: extra.name.into(),
        is_for_learners: extra.is_for_learners,
        chapter: labels::BEYOND_THE_STEPS,
        number: None,
    });
    steps.chain(extras).collect()
}

pub fn menu(lesson: &'static Lesson, current: usize) -> AnyView {
    let element: NodeRef<leptos::html::Details> = NodeRef::new();
    let summary: NodeRef<leptos::html::Summary> = NodeRef::new();
    let close = move || {
        if let Some(menu) = element.get() {
            let _ = menu.remove_attribute("open");
        }
    };
    let close_unless_within = move |area: Option<web_sys::HtmlElement>, event: web_sys::Event| {
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if area.is_some_and(|area| target.is_some() && !area.contains(target.as_ref())) {
            close();
        }
    };
    listen("click", move |event| close_unless_within(summary.get(), event));
    listen("focusin", move |event| close_unless_within(element.get().map(Into::into), event));
    let escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            close();
            browser::focus(summary.get());
        }
    };

    let entries = entries(lesson);
    let here = &entries[current];
    let current_id = here.id;
    let count = lesson.outline.step_count() as u64;
    let position = here.number.map_or(lesson.outline.name.into(), |number| say!(labels::step_of, number, count));
    let position = position.then(" · ").then(here.chapter);
    let item = move |entry: &MenuEntry| {
        let id = entry.id;
        let mark = entry.number.map_or(Text::symbol("+", Text::NONE), Text::from);
        view! {
            <li>
                <a href=move || link_to(lesson.id, id) aria-current=(id == current_id).then_some("step")>
                    {mark.styled("step-number").view()}
                    {entry.title.clone().view()}
                    {Text::live(move || if has_seen(lesson, id) { Text::symbol("✓", labels::SEEN.into()).styled("seen") } else { Text::NONE })}
                </a>
            </li>
        }
    };
    let section = move |entries: &[MenuEntry]| {
        view! { <div><p class="kicker">{entries[0].chapter.view()}</p><ol>{entries.iter().map(item).collect_view()}</ol></div> }
    };
    let is_built = RwSignal::new(false);
    Timer::new().start(BUILT_AFTER, move || is_built.set(true));
    let list = live_block(
        move || is_built.get(),
        move |is_built| {
            let sections = entries.chunk_by(|one, next| one.chapter == next.chapter).map(section);
            is_built.then(|| sections.collect_view()).into_any()
        },
    );
    view! {
        <details class="step-menu" node_ref=element on:keydown=while_shown(escape)>
            <summary node_ref=summary on:click=while_shown(move |_| is_built.set(true))>{position.view()}</summary>
            <nav aria-label=labels::STEPS.live()>{list}</nav>
        </details>
    }
    .into_any()
}
