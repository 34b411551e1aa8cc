//! A box over the page.

use super::boxes::live_block;
use super::controls::Button;
use crate::browser::lifetime::{effect, listen, while_shown};
use crate::language::{Label, Text, labels};
use leptos::prelude::*;

/// It opens when `is_open` is set, and clears that when it closes. The contents are built afresh each time, and are
/// given a way to close it.
pub fn dialog_while(
    is_open: RwSignal<bool>,
    title: Text,
    contents: Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>,
) -> AnyView {
    let element: NodeRef<leptos::html::Dialog> = NodeRef::new();
    let close = Callback::new(move |()| {
        if let Some(dialog) = element.get_untracked() {
            dialog.close();
        }
    });
    effect(move || {
        if let Some(dialog) = element.get().filter(|_| is_open.get()) {
            let _ = dialog.show_modal();
        }
    });
    listen("hashchange", move |_| close.run(()));
    let heading = title.clone().view();
    view! {
    <dialog node_ref=element aria-label=move || title.plain() on:close=while_shown(move |_| is_open.set(false))>
        <div class="controls toolbar">
            <h2>{heading}</h2>
            {Button::new(labels::CLOSE, move || close.run(())).view()}
        </div>
        {live_block(move || is_open.get(), move |is_open| is_open.then(|| contents(close)).into_any())}
    </dialog>
    }
    .into_any()
}

/// The same, with a button that opens it.
pub fn dialog(
    opener: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> AnyView,
    title: Label,
    contents: impl Fn(Callback<()>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let is_open = RwSignal::new(false);
    vec![opener(Box::new(move || is_open.set(true))), dialog_while(is_open, title.into(), Box::new(contents))]
        .into_any()
}
