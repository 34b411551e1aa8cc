//! A text field that never loses what was typed, with a slider beside it if wanted.

use crate::context::{Text, browser, labels, messages};
use crate::input::InputError;
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use wasm_bindgen::JsCast;

/// Half-typed text such as `1/` is not called wrong until the typing pauses.
const PATIENCE: Duration = Duration::from_millis(500);

static FIELDS_MADE: AtomicU32 = AtomicU32::new(0);

pub struct Slider {
    pub last: Signal<u32>,
    pub position: Signal<u32>,
    pub slide: Callback<u32>,
}

/// `setting` marks the page's results as stale while the text is bad.
pub struct Field {
    pub class: &'static str,
    pub label: Text,
    /// The value in use, as text.
    pub value: Signal<String>,
    /// Reads the text and, if it is good, puts it to use.
    pub accept: Callback<String, Result<(), InputError>>,
    pub slider: Option<Slider>,
    /// What Enter does with good text.
    pub submit: Option<Callback<()>>,
}

impl Field {
    /// The view, and a function that judges the text now and says whether it is good.
    pub fn build(self) -> (AnyView, Callback<(), bool>) {
        let Self { class, label, value, accept, slider, submit } = self;
        let id = FIELDS_MADE.fetch_add(1, Ordering::Relaxed);
        let text = RwSignal::new(value.get_untracked());
        let error: RwSignal<Option<InputError>> = RwSignal::new(None);
        // What the text was last read as: the field keeps `25%` though the value says `1/4`.
        let understood = StoredValue::new(value.get_untracked());
        let (edits, composing) = (StoredValue::new(0u32), StoredValue::new(false));

        let overwrite = move || {
            understood.set_value(value.get_untracked());
            text.set(value.get_untracked());
            error.set(None);
        };
        Effect::new(move || {
            if value.get() != understood.get_value() {
                overwrite();
            }
        });
        let read = move || {
            let outcome = accept.run(text.get_untracked());
            understood.set_value(value.get_untracked());
            outcome
        };
        let judge = Callback::new(move |()| {
            error.set(read().err());
            error.read_untracked().is_none()
        });
        let typed = move |event: web_sys::Event| {
            text.set(event_target_value(&event));
            edits.update_value(|count| *count += 1);
            let edit = edits.get_value();
            if composing.get_value() || event.dyn_ref().is_some_and(web_sys::InputEvent::is_composing) {
                return;
            }
            if read().is_ok() {
                error.set(None);
            } else {
                set_timeout(move || _ = (edits.try_get_value() == Some(edit)).then(|| judge.run(())), PATIENCE);
            }
        };
        let key = move |event: web_sys::KeyboardEvent| {
            if browser::is_enter(&event)
                && judge.run(())
                && let Some(submit) = submit
            {
                submit.run(());
            }
        };
        let message = move || match error.get() {
            Some(error) if submit.is_some() || value.read().is_empty() => messages::cause(&error),
            Some(error) => messages::cause(&error).then(" ").then(labels::STALE.with([value.get().into()])),
            None => Text::NONE,
        };

        let slider = slider.map(|Slider { last, position, slide }| {
            let name = labels::SLIDER.with([label.clone()]);
            let moved = move |event| {
                slide.run(event_target_value(&event).parse().unwrap_or(0));
                overwrite();
            };
            // Set together, because a browser clamps the position to the old maximum.
            let range: NodeRef<leptos::html::Input> = NodeRef::new();
            Effect::new(move || {
                if let Some(range) = range.get() {
                    range.set_max(&last.get().to_string());
                    range.set_value(&position.get().to_string());
                }
            });
            view! { <input type="range" node_ref=range aria-label=move || name.plain() aria-valuetext=value on:input=moved /> }
        });
        let view = view! {
            <div class=format!("field {class}")>
                <label for=format!("field-{id}")>{label.view()}</label>
                {slider}
                <input
                    type="text"
                    id=format!("field-{id}")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid=move || error.read().is_some().then_some("true")
                    aria-describedby=format!("field-{id}-error")
                    prop:value=text
                    on:input=typed
                    on:compositionstart=move |_| composing.set_value(true)
                    on:compositionend=move |event| {
                        composing.set_value(false);
                        typed(event.into());
                    }
                    on:change=move |_| _ = (!composing.get_value()).then(|| judge.run(()))
                    on:keydown=key
                />
                <div class="error" id=format!("field-{id}-error") role=move || error.read().is_some().then_some("alert")>
                    {Text::live(message)}
                </div>
            </div>
        };
        (view.into_any(), judge)
    }
}
