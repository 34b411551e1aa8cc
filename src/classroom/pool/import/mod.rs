//! Pasted tables and files, taken one at a time. The code that reads them is fetched only when one may come.

mod adding;
mod decoding;
mod draft;
mod opening;
mod preview;
mod vocabulary;
mod wording;
mod workbook;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use decoding::DECODE_TEXT;
pub use workbook::READ_WORKBOOK;

use super::store::Pool;
use super::text::import as text;
use crate::browser::lifetime::{Timer, listen};
use crate::language::{Text, say};
use crate::part::part;
use crate::widgets::{block, live_block, once_loaded};
use leptos::prelude::*;
use std::collections::VecDeque;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileList};

/// While a file is held over the page, browsers say so more often than this.
const DRAG_PAUSE: Duration = Duration::from_millis(500);

pub enum Source {
    /// What the paste box holds.
    Pasted,
    File(File),
}

#[derive(Clone, Copy)]
pub struct Inbox {
    pub pool: Pool,
    pub pasted: RwSignal<String>,
    /// What became of the last sources that came together.
    pub outcome: RwSignal<Text>,
    waiting: RwSignal<VecDeque<Source>, LocalStorage>,
    is_wanted: RwSignal<bool>,
}

impl Inbox {
    pub fn new(pool: Pool, pasted: RwSignal<String>, outcome: RwSignal<Text>) -> Self {
        Self { pool, pasted, outcome, waiting: RwSignal::new_local(VecDeque::new()), is_wanted: RwSignal::new(false) }
    }

    pub fn get_ready(self) {
        self.is_wanted.set(true);
    }

    pub fn add(self, source: Source) {
        self.get_ready();
        self.outcome.set(Text::NONE);
        self.waiting.update(|waiting| waiting.push_back(source));
    }

    pub fn add_files(self, files: Option<FileList>) {
        let Some(files) = files else { return };
        for file in (0..files.length()).filter_map(|place| files.get(place)) {
            self.add(Source::File(file));
        }
    }

    /// Takes the files that are dropped anywhere on the page.
    fn drop_zone(self) -> AnyView {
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
                self.add_files(carried.files());
            }
        });
        let sign = || block("drop-sign", [say!(text::drop_here).view()]);
        live_block(move || is_held_over.get(), move |is_held_over| is_held_over.then(sign).into_any())
    }

    pub fn view(self) -> AnyView {
        let reader = move || {
            once_loaded(part!(pool_import: fn(Inbox) -> AnyView = &(opening::view as _)), move |view| view(self))
        };
        let reader = live_block(move || self.is_wanted.get(), move |is_wanted| is_wanted.then(reader).into_any());
        [self.drop_zone(), reader].into_any()
    }
}
