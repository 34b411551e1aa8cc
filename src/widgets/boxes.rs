//! The boxes that hold a figure's parts.

use super::controls::Button;
use crate::browser;
use crate::browser::lifetime::{Timer, while_shown};
use crate::browser::priority::Priority;
use crate::language::{Label, Text, labels};
use leptos::either::Either;
use leptos::prelude::*;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub fn block<const N: usize>(class: &'static str, children: [AnyView; N]) -> AnyView {
    fn erased(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    erased(class, children.into())
}

/// A part that is built afresh whenever `key` changes, and only then.
pub fn live_block<Key: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> Key + Send + Sync + 'static,
    build: impl Fn(Key) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    // Alternates between Left and Right, so that Leptos rebuilds the view. It would otherwise patch the old
    // elements, which would keep their focus, scroll position and typed text.
    fn erased(
        has_changed: Box<dyn Fn() -> bool + Send + Sync>,
        build: Box<dyn Fn() -> AnyView + Send + Sync>,
    ) -> AnyView {
        let is_left = Memo::new(move |last: Option<&bool>| last.copied().unwrap_or_default() != has_changed());
        let refocus = Timer::new();
        let mut is_rebuild = false;
        let part = move || {
            if std::mem::replace(&mut is_rebuild, true) {
                refocus.start(Duration::ZERO, browser::note_focus());
            }
            if is_left.get() { Either::Left(untrack(&build)) } else { Either::Right(untrack(&build)) }
        };
        part.into_any()
    }
    let latest: Arc<Mutex<Option<Key>>> = Arc::default();
    let watched = Arc::clone(&latest);
    let has_changed = move || {
        let now = key();
        watched.lock().is_ok_and(|mut last| last.replace(now.clone()) != Some(now))
    };
    let build_latest = move || {
        let key = latest.lock().ok().and_then(|key| key.clone());
        key.map_or_else(|| ().into_any(), &build)
    };
    erased(Box::new(has_changed), Box::new(build_latest))
}

/// Text that screen readers announce when it changes.
pub fn status(class: &'static str, text: impl Fn() -> Text + Send + Sync + 'static) -> AnyView {
    fn erased(class: &'static str, text: AnyView) -> AnyView {
        view! { <div class=class role="status">{text}</div> }.into_any()
    }
    erased(class, Text::live(text))
}

/// A note that explains a result. It would give the result away, so it is covered with the answers.
pub fn result_note(text: impl Fn() -> Text + Send + Sync + 'static) -> AnyView {
    fn erased(text: Arc<dyn Fn() -> Text + Send + Sync>) -> AnyView {
        let note = move || {
            Priority::Numbers.give_to_view();
            let text = Arc::clone(&text);
            status("note result", move || text().answer())
        };
        note.into_any()
    }
    erased(Arc::new(text))
}

/// Lets a wide table scroll alone, by keyboard too.
pub fn scroller(name: Signal<String>, content: AnyView) -> AnyView {
    let element: NodeRef<leptos::html::Div> = NodeRef::new();
    // Elsewhere these two keys turn the page.
    let keep_arrow_keys = move |event: web_sys::KeyboardEvent| {
        let scrolls_sideways = element.get().is_some_and(|area| area.scroll_width() > area.client_width());
        if scrolls_sideways && matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight") {
            event.stop_propagation();
        }
    };
    view! {
        <div node_ref=element class="scroller" role="group" tabindex="0" aria-label=name on:keydown=while_shown(keep_arrow_keys)>
            {content}
        </div>
    }
.into_any()
}

/// Something that has gone wrong, and a way to try again.
pub fn failure(message: Label, retry: Trigger) -> AnyView {
    let again = Button::new(labels::RETRY, move || retry.notify()).view();
    view! { <div class="alert" role="alert">{message.view()}{again}</div> }.into_any()
}

/// For a page that brings its own rules with its code, so that no other page has to fetch them.
pub fn style_sheet(rules: &'static str) -> AnyView {
    view! { <style inner_html=rules></style> }.into_any()
}
