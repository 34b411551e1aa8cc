//! The address bar and the browser's history.
//!
//! An entry that the app has shown is stamped with the display choices made up to then, such as `&lang=ja&hide=`.
//! Back and Forward can then tell an old entry from a fresh link, and bring it up to date.

use crate::browser::priority::delay_for_slider;
use crate::link::Route;
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// Safari refuses more than 100 address changes in 30 seconds, and a slider makes more.
/// So after a burst, one change is written each interval.
const WRITE_INTERVAL_MS: f64 = 450.0;
const WRITE_BURST: f64 = 20.0;

/// A change that is waiting to be written.
struct Unwritten {
    /// What the entry says meanwhile.
    stale: Route,
    latest: Route,
}

thread_local! {
    /// When the writes so far will have been paid off.
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
    static UNWRITTEN: RefCell<Option<Unwritten>> = const { RefCell::new(None) };
    static IS_WAITING: Cell<bool> = const { Cell::new(false) };
    static CHOICES: RefCell<String> = RefCell::new(stamp().unwrap_or_default());
}

pub fn address() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

fn stamp() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn replace(route: &Route) {
    let link = (*route != address()).then(|| route.to_string());
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&CHOICES.with_borrow(String::clone).into(), "", link.as_deref());
    }
}

/// Notes a display choice, which entries that are already in the history will take up. No value removes the key.
pub fn note_choice(key: &str, value: Option<&str>) {
    CHOICES.with_borrow_mut(|choices| *choices += &format!("&{key}={}", value.unwrap_or_default()));
}

/// The route of the entry that has just become the current one.
pub fn arrive() -> Route {
    let mut route = address();
    if let Some(stamp) = stamp() {
        if let Some(unwritten) = UNWRITTEN.with_borrow_mut(|unwritten| unwritten.take_if(|it| it.stale == route)) {
            route = unwritten.latest;
        }
        let choices = CHOICES.with_borrow(String::clone);
        let made_since = choices.strip_prefix(&stamp).unwrap_or_default();
        for (key, value) in made_since.split('&').filter_map(|choice| choice.split_once('=')) {
            if value.is_empty() { route.query.remove(key) } else { route.query.set(key, value) }
        }
    }
    replace(&route);
    route
}

/// Rewrites the current entry, at once or as soon as the browser allows and no slider is moving.
pub fn write(route: Route) {
    let stale = address();
    // The address may already be another page's, with its event still on the way.
    if stale.place == route.place {
        UNWRITTEN.set(Some(Unwritten { stale, latest: route }));
        write_when_allowed();
    }
}

fn write_when_allowed() {
    let now = js_sys::Date::now();
    let busy_until = BUSY_UNTIL.get().max(now);
    let overdrawn = busy_until - now - WRITE_BURST * WRITE_INTERVAL_MS;
    let wait = (overdrawn >= 0.0).then(|| Duration::from_millis(overdrawn as u64 + 1)).or_else(delay_for_slider);
    let Some(wait) = wait else {
        // If the entry has been left, the change waits for a return to it.
        if let Some(unwritten) = UNWRITTEN.with_borrow_mut(|unwritten| unwritten.take_if(|it| it.stale == address())) {
            BUSY_UNTIL.set(busy_until + WRITE_INTERVAL_MS);
            replace(&unwritten.latest);
        }
        return;
    };
    if !IS_WAITING.replace(true) {
        let retry = || {
            IS_WAITING.set(false);
            write_when_allowed();
        };
        #[expect(clippy::disallowed_methods, reason = "the address belongs to no view")]
        leptos::prelude::set_timeout(retry, wait);
    }
}
