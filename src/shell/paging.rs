//! Turns the page from the keyboard or a presenter's clicker.

use crate::context::navigation;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// -1 for back and 1 for forward, unless the key is needed for something else.
fn direction(event: &web_sys::KeyboardEvent) -> Option<isize> {
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    let target = event.target()?.dyn_into::<web_sys::Element>().ok()?;
    if modified || event.default_prevented() || target.closest("input, select, textarea").ok()?.is_some() {
        return None;
    }
    let scrolls_sideways =
        target.closest(".scroller").ok()?.is_some_and(|area| area.scroll_width() > area.client_width());
    let root = document().document_element()?;
    let below = root.scroll_height() - root.client_height() - root.scroll_top();
    match event.key().as_str() {
        "ArrowLeft" if !scrolls_sideways => Some(-1),
        "ArrowRight" if !scrolls_sideways => Some(1),
        // These scroll a long page first.
        "PageUp" if root.scroll_top() <= 1 => Some(-1),
        "PageDown" if below <= 1 => Some(1),
        _ => None,
    }
}

pub fn listen(neighbour: impl Fn(isize) -> Option<String> + 'static) {
    let listener = window_event_listener(leptos::ev::keydown, move |event| {
        if let Some(link) = direction(&event).and_then(&neighbour) {
            event.prevent_default();
            navigation::go(&link);
        }
    });
    on_cleanup(move || listener.remove());
}
