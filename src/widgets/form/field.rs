//! A form's text field, which never loses what was typed.

use super::Form;
use super::slider::{SliderStop, slider, stops_for};
use crate::browser;
use crate::browser::lifetime::while_shown;
use crate::browser::priority::Priority;
use crate::language::{Text, labels, say};
use crate::link::{Allowed, Draft, Origin};
use crate::widgets::{ErrorWording, block, live_block, with_error_wording};
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

static FIELDS_MADE: AtomicU32 = AtomicU32::new(0);

pub struct Field {
    form: Form,
    key: &'static str,
    label: Text,
    class: &'static str,
    stops: Option<Signal<Vec<SliderStop>>>,
    placeholder: Text,
    action: Option<Callback<()>>,
}

impl Form {
    /// The field of the setting `key`. A count or a chance has a slider over its range.
    pub fn field(self, key: &'static str, label: Text) -> Field {
        let allowed = Memo::new(move |_| self.allowed(key));
        let has_slider = matches!(allowed.get_untracked(), Allowed::Counts(_) | Allowed::Chances);
        let stops = has_slider.then(|| Signal::derive(move || stops_for(&allowed.read())));
        self.labels.write_value().push((key, label.clone()));
        Field { form: self, key, label, class: "setting", stops, placeholder: Text::NONE, action: None }
    }
}

/// Says what is wrong with the draft of `key`, under its control. `in_use` names the value that the results are for.
pub(super) fn fault_note(form: Form, key: &'static str, label: Text, id: String, in_use: Signal<Text>) -> AnyView {
    let fault = Memo::new(move |_| form.flagged_fault(key));
    let message = move |wording: &'static ErrorWording| {
        let label = label.clone();
        Text::live(move || match fault.get() {
            Some(fault) if in_use.get() == Text::NONE => form.explain(&fault, wording),
            Some(fault) => form
                .explain(&fault, wording)
                .then(" ")
                .then(say!(labels::still_using, value = in_use.get(), setting = label.clone()).styled("in-use")),
            None => Text::NONE,
        })
    };
    // The messages are fetched as soon as there is a fault, so they are usually here by the time that it is flagged.
    let has_fault = move || form.state.read().judgement.fault(key).is_some();
    let note =
        live_block(has_fault, move |has_fault| has_fault.then(|| with_error_wording(message.clone())).into_any());
    view! { <div class="error" id=id role=move || fault.read().is_some().then_some("alert")>{note}</div> }.into_any()
}

/// Whether all of `text` arrived at once, as a paste does. It is then no half-typed value.
fn came_whole(input: &InputEvent, text: &str) -> bool {
    // An input method's text comes in pieces, and has other input types.
    let is_plain_insertion = ["insertText", "insertFromPaste"].contains(&input.input_type().as_str());
    is_plain_insertion && text.chars().count() > 1 && input.data().as_deref() == Some(text)
}

pub(super) fn fresh_id() -> String {
    format!("field-{}", FIELDS_MADE.fetch_add(1, Ordering::Relaxed))
}

impl Field {
    /// A narrow field, with no slider.
    pub fn compact(self) -> Self {
        Self { class: "setting compact", stops: None, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// A slider with these stops, in place of the setting's whole range.
    pub fn sliding(self, stops: Signal<Vec<SliderStop>>) -> Self {
        Self { stops: Some(stops), ..self }
    }

    /// What an empty field stands for.
    pub fn placeholder(self, placeholder: Text) -> Self {
        Self { placeholder, ..self }
    }

    /// For a value that nothing uses until `action` runs, as it does on Enter.
    pub fn for_action(self, action: Callback<()>) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { form, key, label, class, stops, placeholder, action } = self;
        let id = fresh_id();
        let error_id = format!("{id}-error");
        let text = Memo::new(move |_| form.text(key));
        let element: NodeRef<leptos::html::Input> = NodeRef::new();
        Priority::Chart.effect(move || {
            if let Some(element) = element.get() {
                element.set_value(&text.read());
            }
        });
        let is_composing = StoredValue::new(false);

        let typed = move |event: web_sys::Event| {
            let input = event.dyn_ref::<InputEvent>();
            if is_composing.get_value() || input.is_some_and(InputEvent::is_composing) {
                return;
            }
            let text = event_target_value(&event);
            let is_finished = input.is_some_and(|input| came_whole(input, &text));
            form.enter(Draft { key, text, origin: Origin::Typed });
            if is_finished {
                form.finish();
            }
        };
        let composed = move |event: web_sys::CompositionEvent| {
            is_composing.set_value(false);
            typed(event.into());
        };
        let left = move |_| {
            // A look at another window does not end the entry.
            if document().has_focus() != Ok(false) {
                form.finish();
            }
        };
        let pressed = move |event: web_sys::KeyboardEvent| {
            if browser::is_enter(&event) {
                form.finish();
                if let Some(action) = action {
                    action.run(());
                }
            }
        };
        let in_use = Signal::derive(move || match form.value_in_use(key) {
            value if value.is_empty() || action.is_some() => Text::NONE,
            value => value.into(),
        });

        let slider = stops.map(|stops| slider(form, key, say!(labels::slider, name = label.clone()), stops));
        let input = view! {
            <input
                type="text"
                node_ref=element
                id=id.clone()
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                placeholder=move || Some(placeholder.plain()).filter(|text| !text.is_empty())
                aria-invalid=move || form.flagged_fault(key).map(|_| "true")
                aria-describedby=error_id.clone()
                on:input=while_shown(typed)
                on:compositionstart=while_shown(move |_| is_composing.set_value(true))
                on:compositionend=while_shown(composed)
                on:blur=while_shown(left)
                on:keydown=while_shown(pressed)
            />
        };
        let controls = match slider {
            Some(slider) => [slider, input.into_any()].map(|control| block("slid", [control])).into_any(),
            None => input.into_any(),
        };
        view! {
            <div class=format!("field {class}")>
                <label for=id>{label.clone().view()}</label>
                {controls}
                {fault_note(form, key, label, error_id, in_use)}
            </div>
        }
        .into_any()
    }
}
