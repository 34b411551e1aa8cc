//! Files that are chosen with a button, or dropped anywhere on the page.

use super::text::{import, sheet};
use crate::browser::lifetime::{Timer, listen, while_shown};
use crate::language::say;
use crate::widgets::{block, live_block};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileList};

/// While a file is held over the page, browsers say so more often than this.
const DRAG_PAUSE: Duration = Duration::from_millis(500);

fn take_each(files: Option<FileList>, take: Callback<File>) {
    let Some(files) = files else { return };
    for file in (0..files.length()).filter_map(|place| files.get(place)) {
        take.run(file);
    }
}

pub fn chooser(take: Callback<File>) -> AnyView {
    let open = move |event: web_sys::Event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        take_each(input.files(), take);
        // So that the same file can be chosen again once it has been mended.
        input.set_value("");
    };
    view! {
        <label class="button file">
            {say!(sheet::open_file).view()}
            <input type="file" multiple accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/csv,text/plain" on:change=while_shown(open) />
        </label>
        {say!(sheet::or_drop).styled("hint").view()}
    }
    .into_any()
}

pub fn drop_zone(take: Callback<File>) -> AnyView {
    let is_held_over = RwSignal::new(false);
    let pause = Timer::new();
    let carried_files = |event: &web_sys::Event| {
        let carried = event.dyn_ref::<DragEvent>()?.data_transfer()?;
        carried.types().includes(&"Files".into(), 0).then_some(carried)
    };
    listen("dragover", move |event| {
        if carried_files(&event).is_some() {
            event.prevent_default();
            is_held_over.set(true);
            pause.start(DRAG_PAUSE, move || is_held_over.set(false));
        }
    });
    listen("drop", move |event| {
        if let Some(carried) = carried_files(&event) {
            event.prevent_default();
            is_held_over.set(false);
            take_each(carried.files(), take);
        }
    });
    let sign = || block("drop-sign", [say!(import::drop_here).view()]);
    live_block(move || is_held_over.get(), move |is_held_over| is_held_over.then(sign).into_any())
}
