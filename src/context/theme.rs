//! Light and dark. The colours themselves are CSS variables.

use super::lasting::lasting;
use super::{browser, storage};
use leptos::prelude::*;
use std::sync::LazyLock;
use wasm_bindgen::{JsCast, closure::Closure};

static DARK: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| lasting(Default::default()));

pub fn is_dark() -> bool {
    DARK.get()
}

fn apply(dark: bool) -> &'static str {
    let name = if dark { "dark" } else { "light" };
    browser::set_root_attribute("data-theme", name);
    DARK.set(dark);
    name
}

pub fn toggle() {
    storage::set("theme", Some(apply(!DARK.get_untracked())));
}

/// Uses the last choice, and until there is one follows the device.
pub fn start() {
    let Ok(Some(device)) = window().match_media("(prefers-color-scheme: dark)") else { return };
    let follow = {
        let device = device.clone();
        move || {
            apply(storage::get("theme").map_or(device.matches(), |name| name == "dark"));
        }
    };
    follow();
    let _ = device
        .add_event_listener_with_callback("change", Closure::<dyn Fn()>::new(follow).into_js_value().unchecked_ref());
}
