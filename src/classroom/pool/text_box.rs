//! A box for pasted text, with the button that adds it.

use crate::browser;
use crate::browser::lifetime::while_shown;
use crate::language::Text;
use crate::widgets::{Button, block};
use leptos::prelude::*;

pub struct TextBox {
    pub label: Text,
    pub typed: RwSignal<String>,
    pub action: Text,
    pub submit: Callback<()>,
    /// Only Shift+Enter then starts a line.
    pub submits_on_enter: bool,
}

impl TextBox {
    pub fn view(self) -> AnyView {
        let Self { label, typed, action, submit, submits_on_enter } = self;
        // Adding empties the box, and a second press must not replace the report with a complaint.
        let has_text = move || !typed.read().trim().is_empty();
        let key = move |event: web_sys::KeyboardEvent| {
            if submits_on_enter && browser::is_enter(&event) && !event.shift_key() {
                event.prevent_default();
                if has_text() {
                    submit.run(());
                }
            }
        };
        let field = view! {
            <label class="text-box">
                {label.view()}
                <textarea
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=typed
                    on:input=while_shown(move |event| typed.set(event_target_value(&event)))
                    on:keydown=while_shown(key)
                ></textarea>
            </label>
        };
        let button = Button::new(action, move || submit.run(())).enabled_when(has_text).class("button primary");
        block("entry", [field.into_any(), button.view()])
    }
}
