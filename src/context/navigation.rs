//! Keeps the route and the address bar in step.

use super::lasting::lasting;
use crate::link::{Query, Route};
use leptos::prelude::*;
use std::cell::Cell;
use std::sync::LazyLock;
use std::time::Duration;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 address changes in 30 seconds, and a slider makes more.
/// So after a burst, one change is written each interval.
const WRITE_INTERVAL_MS: f64 = 450.0;
const WRITE_BURST: f64 = 20.0;

static ROUTE: LazyLock<ArcRwSignal<Route>> = LazyLock::new(|| lasting(from_address()));

thread_local! {
    /// When the writes so far will have been paid off.
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
    static WRITE_WAITING: Cell<bool> = const { Cell::new(false) };
    static PAGE_SEED: Cell<u64> = const { Cell::new(0) };
}

fn from_address() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub fn start() {
    let _kept_for_good = window_event_listener(leptos::ev::hashchange, |_| ROUTE.set(from_address()));
}

pub fn route() -> Route {
    ROUTE.get()
}

/// The seed of the page on show, for as long as its link has none.
pub fn page_seed() -> u64 {
    PAGE_SEED.get()
}

pub(super) fn draw_page_seed() {
    PAGE_SEED.set(super::browser::fresh_seed());
}

/// Goes to another page, as a click on a link would.
pub fn go(link: &str) {
    let _ = window().location().set_hash(link);
}

/// Changes the settings at once, without adding to the history.
pub fn edit(change: &dyn Fn(&mut Query)) {
    ROUTE.update(|route| {
        route.too_long = false;
        change(&mut route.query);
    });
    write_address();
}

fn write_address() {
    let now = js_sys::Date::now();
    let busy_until = BUSY_UNTIL.get().max(now);
    let wait = busy_until - now - WRITE_BURST * WRITE_INTERVAL_MS;
    if wait < 0.0 {
        BUSY_UNTIL.set(busy_until + WRITE_INTERVAL_MS);
        let route = ROUTE.get_untracked();
        // The address may already be another page's, with its event still on the way.
        if let Ok(history) = window().history()
            && from_address().place == route.place
        {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
        }
    } else if !WRITE_WAITING.replace(true) {
        let retry = || {
            WRITE_WAITING.set(false);
            write_address();
        };
        set_timeout(retry, Duration::from_millis(wait as u64 + 1));
    }
}
