//! The boxes that hold a figure's parts.

use super::controls::Button;
use crate::context::{Label, Text, labels};
use crate::part::Part;
use leptos::either::Either;
use leptos::prelude::*;
use std::sync::{Arc, Mutex};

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
    // It changes sides each time. A plain closure would patch the old part's elements and keep their state.
    fn erased(
        has_changed: Box<dyn Fn() -> bool + Send + Sync>,
        build: Box<dyn Fn() -> AnyView + Send + Sync>,
    ) -> AnyView {
        let side = Memo::new(move |last: Option<&bool>| last.copied().unwrap_or_default() != has_changed());
        let part = move || if side.get() { Either::Left(untrack(&build)) } else { Either::Right(untrack(&build)) };
        part.into_any()
    }
    let latest = Arc::new(Mutex::new(None));
    let (watched, seen) = (Arc::clone(&latest), move || latest.lock().ok()?.clone());
    let has_changed = move || {
        let now = key();
        watched.lock().is_ok_and(|mut last| last.replace(now.clone()) != Some(now))
    };
    erased(Box::new(has_changed), Box::new(move || seen().map_or_else(|| ().into_any(), &build)))
}

/// What `build` makes of a part, once that has been fetched.
pub fn once_loaded<T: Sync>(part: Part<T>, build: impl Fn(&'static T) -> AnyView + Send + Sync + 'static) -> AnyView {
    let loading = part.missing();
    let arrived = RwSignal::new(loading.is_none().then_some(true));
    if let Some(loading) = loading {
        leptos::task::spawn_local(async move { _ = arrived.try_set(Some(loading.await)) });
    }
    let show = move |arrived: Option<bool>| match arrived {
        Some(true) => build(part.get()),
        Some(false) => status("error", || labels::PART_FAILED.into()),
        None => labels::LOADING.view(),
    };
    live_block(move || arrived.get(), show)
}

/// Text that screen readers announce when it changes.
pub fn status(class: &'static str, text: impl Fn() -> Text + Send + Sync + 'static) -> AnyView {
    fn erased(class: &'static str, text: AnyView) -> AnyView {
        view! { <div class=class role="status">{text}</div> }.into_any()
    }
    // A note explains a result, and would give it away.
    let is_answer = class.split(' ').any(|class| class == "result");
    erased(class, Text::live(move || if is_answer { text().answer() } else { text() }))
}

/// Lets a wide table scroll alone, by keyboard too.
pub fn scroller(name: Signal<String>, content: AnyView) -> AnyView {
    view! { <div class="scroller" role="group" tabindex="0" aria-label=name>{content}</div> }.into_any()
}

/// Something that has gone wrong, and a way to try again.
pub fn failure(message: Label, retry: Trigger) -> AnyView {
    let again = Button::new(labels::RETRY, move || retry.notify()).view();
    view! { <div class="alert" role="alert">{message.view()}{again}</div> }.into_any()
}
