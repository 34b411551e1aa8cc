//! A box for pasted text.

use crate::browser;
use crate::browser::lifetime::while_shown;
use crate::language::Text;
use leptos::prelude::*;

/// With `on_enter`, only Shift+Enter starts a line.
pub fn text_box(label: Text, typed: RwSignal<String>, on_enter: Option<Callback<()>>) -> AnyView {
    let key = move |event: web_sys::KeyboardEvent| {
        if let Some(submit) = on_enter.filter(|_| browser::is_enter(&event) && !event.shift_key()) {
            event.prevent_default();
            submit.run(());
        }
    };
    view! {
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
    }
    .into_any()
}
