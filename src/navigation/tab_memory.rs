//! What a page leaves behind, so that coming back to it loses nothing. It lasts until the tab is closed or reloaded.

use super::route::{LEFT, route};
use crate::link::Place;
use leptos::prelude::*;
use std::any::Any;
use std::cell::RefCell;

struct Entry {
    place: Place,
    name: String,
    value: Box<dyn Any>,
}

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };

}

fn take(place: &Place, name: &str) -> Option<Box<dyn Any>> {
    ENTRIES.with_borrow_mut(|entries| {
        let found = entries.iter().position(|entry| entry.place == *place && entry.name == name)?;
        Some(entries.swap_remove(found).value)
    })
}

/// A signal that starts as the page last left the one of this name, or else as `fresh`.
pub fn remembered<T: Clone + Send + Sync + 'static>(name: impl Into<String>, fresh: T) -> RwSignal<T> {
    remembered_at(untrack(route).place, name.into(), fresh)
}

/// The same, for several pages that share it.
pub fn remembered_everywhere<T: Clone + Send + Sync + 'static>(name: &str, fresh: T) -> RwSignal<T> {
    remembered_at(Place::new("", "everywhere"), name.into(), fresh)
}

fn remembered_at<T: Clone + Send + Sync + 'static>(place: Place, name: String, fresh: T) -> RwSignal<T> {
    let signal =
        RwSignal::new(take(&place, &name).and_then(|value| value.downcast().ok()).map_or(fresh, |value| *value));
    on_cleanup(move || {
        let value = Box::new(signal.get_untracked());
        ENTRIES.with_borrow_mut(|entries| entries.push(Entry { place, name, value }));
    });
    signal
}

pub fn forget(place: &Place) {
    ENTRIES.with_borrow_mut(|entries| entries.retain(|entry| entry.place != *place));
}

pub fn forget_all() {
    ENTRIES.take();
    LEFT.take();
}
