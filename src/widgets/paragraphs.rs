//! A step's prose. On a phone it comes a paragraph at a time, so that the figure stays near the top.
//! On every screen, a paragraph that gives the answer away waits for the step's conclusion.

use super::beats::{self, Beats, Direction, Phase};
use super::conclusion;
use super::controls::Button;
use super::export::{Subject, export_dialog};
use crate::browser;
use crate::browser::lifetime::{effect, listen, while_shown};
use crate::language::labels;
use crate::navigation::DisplayMode;
use leptos::prelude::*;
use std::sync::Arc;

/// The same as in `style/shell.css`.
const PHONE: &str = "(width < 40rem)";
/// The prose compiler marks these.
const SPOILER: &str = "[data-spoiler]";
const EXPORTS_FORMULA: &str = "[data-exports-formula]";

/// The places among the prose's elements, from 1, as the style sheet counts them.
#[derive(Clone, Default, PartialEq)]
struct Outline {
    /// Each paragraph, with any formula that follows it.
    paragraphs: Vec<String>,
    /// Those that give the answer away, each with the paragraph that leads into it if it is a formula.
    conclusion: String,
}

fn outline(prose: &web_sys::Element) -> Outline {
    let mut outline = Outline::default();
    let mut next = prose.query_selector(":scope > * > :is(p, ol, div)").ok().flatten();
    let mut place = 1;
    while let Some(element) = next {
        let is_formula = matches!(element.query_selector("math[display=block]"), Ok(Some(_)));
        let is_spoiler = element.matches(SPOILER) == Ok(true);
        let name = format!("{place} ");
        match outline.paragraphs.last_mut() {
            Some(paragraph) if is_formula => {
                *paragraph += &name;
                if is_spoiler {
                    outline.conclusion += paragraph;
                }
            }
            _ if is_spoiler => outline.conclusion += &name,
            _ => outline.paragraphs.push(name),
        }
        next = element.next_element_sibling();
        place += 1;
    }
    outline
}

#[derive(Clone, Copy)]
struct Reading {
    outline: StoredValue<Outline>,
    /// The number of paragraphs to take in turn. It is 0 if all are on show, or none is.
    count: RwSignal<u32>,
    current: RwSignal<u32>,
}

impl Beats for Reading {
    fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.current.get() + 1 < self.count.get(),
            Direction::Back => self.count.get() > 0 && self.current.get() > 0,
        }
    }

    fn go(&self, direction: Direction) {
        self.current.update(|current| if direction == Direction::Forward { *current += 1 } else { *current -= 1 });
    }
}

impl Reading {
    /// None if all are shown.
    fn shown(self) -> Option<String> {
        let last = self.count.get().checked_sub(1)?;
        let current = self.current.get().min(last);
        let outline = self.outline.read_value();
        let is_concluded = current == last && conclusion::is_shown() && !outline.conclusion.is_empty();
        Some(if is_concluded { &outline.conclusion } else { &outline.paragraphs[current as usize] }.clone())
    }
}

/// The prose must have the same paragraphs whatever its settings are.
pub fn paragraphs(prose: AnyView) -> AnyView {
    let element: NodeRef<leptos::html::Div> = NodeRef::new();
    let reading = Reading { outline: StoredValue::default(), count: RwSignal::new(0), current: RwSignal::new(0) };
    let has_spoilers = RwSignal::new(false);
    let wants_all = RwSignal::new(false);
    let measure = move || {
        let Some(element) = element.get() else { return };
        let outline = outline(&element);
        let is_phone = browser::screen_matches(PHONE);
        let is_hidden = DisplayMode::now().present || DisplayMode::now().embed;
        let has_parts = outline.paragraphs.len() > 1 || !outline.conclusion.is_empty();
        let is_paged = is_phone && has_parts && !is_hidden && !wants_all.get();
        has_spoilers.set(!is_hidden && !outline.conclusion.is_empty());
        reading.count.set(if is_paged { outline.paragraphs.len() as u32 } else { 0 });
        reading.outline.set_value(outline);
    };
    effect(measure);
    listen("resize", move |_| measure());
    beats::add(Phase::Prose, Arc::new(reading));
    conclusion::add_beat(Box::new(move || has_spoilers.get()));

    let exported = RwSignal::new(None);
    let clicked = move |event: web_sys::MouseEvent| {
        let within = |selector: &str| event_target::<web_sys::Element>(&event).closest(selector).ok().flatten();
        if let Some(formula) =
            within(EXPORTS_FORMULA).and_then(|button| button.parent_element()?.next_element_sibling())
        {
            exported.set(Some(Subject::Formula(formula.outer_html().into())));
        } else if within(SPOILER).is_some() {
            conclusion::show();
        }
    };
    let read_all = Button::new(labels::ALL_TEXT, move || wants_all.set(true)).class("button quiet read-all");
    view! {
        <div node_ref=element class="prose" aria-live="polite" data-shown=move || reading.shown() on:click=while_shown(clicked)>
            {prose}
            {read_all.view()}
        </div>
        {export_dialog(exported)}
    }
    .into_any()
}
