//! Pasted tables and files, taken one at a time. The code that reads them is fetched only when one may come.

mod adding;
mod decoding;
mod draft;
mod opening;
mod preview;
mod text_reader;
mod vocabulary;
mod wording;
mod workbook;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use decoding::DECODE_TEXT;
pub use text_reader::TextReader;
pub use workbook::READ_WORKBOOK;

use super::file_input::drop_zone;
use super::store::Pool;
use super::text::import as text;
use crate::language::Text;
use crate::part::part;
use crate::widgets::{live_block, once_loaded};
use leptos::prelude::*;
use std::collections::VecDeque;
use web_sys::File;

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
        // A double click can come before the box has been read and emptied.
        let is_paste = |source: &Source| matches!(source, Source::Pasted);
        if is_paste(&source) && self.waiting.read_untracked().iter().any(is_paste) {
            return;
        }
        self.get_ready();
        self.outcome.set(Text::NONE);
        self.waiting.update(|waiting| waiting.push_back(source));
    }

    pub fn add_file(self) -> Callback<File> {
        Callback::new(move |file| self.add(Source::File(file)))
    }

    pub fn view(self) -> AnyView {
        let reader = move || {
            once_loaded(part!(pool_import: fn(Inbox) -> AnyView = &(opening::view as _)), move |view| view(self))
        };
        let reader = live_block(move || self.is_wanted.get(), move |is_wanted| is_wanted.then(reader).into_any());
        [drop_zone(self.add_file()), reader].into_any()
    }
}
