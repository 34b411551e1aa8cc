//! Word of prose or code that is still on its way.

use super::beats;
use super::boxes::{failure, live_block};
use super::controls::Button;
use crate::browser::download::{Download, Progress};
use crate::browser::lifetime::{effect, listen};
use crate::browser::priority::next_paint;
use crate::input::{ERROR_BOOK, InputError};
use crate::language::{Language, Text, labels};
use crate::link::Warning;
use crate::part::{Loading, Part, part};
use leptos::prelude::*;

/// Nothing, unless the download is slow or has failed. `retry` is notified when the user asks for another attempt,
/// or the network is back.
pub fn loading_notice(download: Download, retry: Trigger) -> AnyView {
    listen("online", move |_| {
        if matches!(download.progress(), Progress::Stuck | Progress::Failed) {
            retry.notify();
        }
    });
    let notice = move |progress: Progress| {
        let words = match progress {
            Progress::Begun | Progress::Done => return ().into_any(),
            Progress::Failed => return failure(labels::LOAD_FAILED, retry),
            Progress::Slow => labels::LOADING,
            Progress::Stuck => labels::STILL_LOADING,
        };
        let again = (progress == Progress::Stuck).then(|| Button::new(labels::RETRY, move || retry.notify()).view());
        view! { <div class="loading"><progress aria-label=labels::LOADING.live()></progress>{words.view()}{again}</div> }
            .into_any()
    };
    view! { <div class="download" role="status">{live_block(move || download.progress(), notice)}</div> }.into_any()
}

/// What `build` makes of a part, once that has been fetched.
pub fn once_loaded<T: Sync>(part: Part<T>, build: impl Fn(&'static T) -> AnyView + Send + Sync + 'static) -> AnyView {
    once_fetched(Box::new(move || Vec::from_iter(part.missing())), Box::new(move || build(part.get())))
}

/// The same for a large part of a figure, which is not to hold up what the page already has. Next waits for it.
pub fn loaded_next<T: Sync>(part: Part<T>, build: impl Fn(&'static T) -> AnyView + Send + Sync + 'static) -> AnyView {
    fn after_paint(loading: Loading) -> Loading {
        Box::pin(async {
            next_paint().await;
            loading.await
        })
    }
    let is_waiting = RwSignal::new(true);
    beats::keep_press_while(is_waiting.into());
    let build = move || {
        is_waiting.set(false);
        build(part.get())
    };
    once_fetched(Box::new(move || Vec::from_iter(part.missing().map(after_paint))), Box::new(build))
}

/// The code that words errors. Like the words themselves, it is fetched only when something is wrong.
pub struct ErrorWording {
    pub error: fn(&InputError) -> Text,
    pub warning: fn(&Warning) -> Text,
}

/// What `build` makes, once errors can be worded in the language on screen.
pub fn with_error_wording(build: impl Fn(&'static ErrorWording) -> AnyView + Send + Sync + 'static) -> AnyView {
    const WORDING: Part<ErrorWording> =
        part!(error_wording: ErrorWording = &ErrorWording { error: InputError::text, warning: Warning::text });
    let missing = || [WORDING.missing(), ERROR_BOOK.missing(Language::shown())].into_iter().flatten().collect();
    once_fetched(Box::new(missing), Box::new(move || build(WORDING.get())))
}

/// `missing` gives the fetches that are still needed, and is asked again when a signal that it reads changes.
pub fn once_fetched(missing: Box<dyn Fn() -> Vec<Loading>>, build: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let download = Download::new();
    let retry = Trigger::new();
    let has_arrived = RwSignal::new(untrack(&missing).is_empty());
    let on_arrival = Callback::new(move |()| has_arrived.set(true));
    effect(move || {
        retry.track();
        let files = missing();
        has_arrived.set(files.is_empty());
        download.start(files, on_arrival);
    });
    live_block(
        move || has_arrived.get(),
        move |has_arrived| if has_arrived { build() } else { loading_notice(download, retry) },
    )
}
