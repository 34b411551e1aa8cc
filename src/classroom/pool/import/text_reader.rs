//! Reads files one after another as plain text, for a page that only searches them for codes.

use super::decoding::{self, DECODE_TEXT, Decoded};
use super::text;
use super::workbook::{self, MAX_WORKBOOK_BYTES, READ_WORKBOOK, Refusal, Sheets};
use crate::browser::lifetime::Tasks;
use crate::input::tallies::MAX_TALLIES_BYTES;
use crate::language::{Text, say};
use crate::worker::Errands;
use leptos::prelude::*;
use std::collections::VecDeque;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// A file's name, and its text or why it has none.
type Read = (String, Result<String, Text>);

#[derive(Clone, Copy)]
pub struct TextReader {
    /// The first is being read.
    waiting: StoredValue<VecDeque<File>, LocalStorage>,
    done: StoredValue<Vec<Read>>,
    tasks: Tasks,
    errands: Errands,
    take: Callback<Vec<Read>>,
}

impl TextReader {
    /// `take` is given all the files that came together.
    pub fn new(take: Callback<Vec<Read>>) -> Self {
        let waiting = StoredValue::new_local(VecDeque::new());
        Self { waiting, done: StoredValue::default(), tasks: Tasks::new(), errands: Errands::new(), take }
    }

    pub fn add(self, file: File) {
        self.waiting.write_value().push_back(file);
        if self.waiting.read_value().len() == 1 {
            self.read_first();
        }
    }

    fn read_first(self) {
        let Some(file) = self.waiting.read_value().front().cloned() else {
            let done = std::mem::take(&mut *self.done.write_value());
            return self.take.run(done);
        };
        if file.size() > MAX_WORKBOOK_BYTES as f64 {
            return self.finish(Err(say!(text::too_large)));
        }
        self.tasks.spawn(JsFuture::from(file.array_buffer()), move |buffer| match buffer {
            Ok(buffer) => self.read_bytes(&js_sys::Uint8Array::new(&buffer).to_vec()),
            Err(_) => self.finish(Err(say!(text::not_opened))),
        });
    }

    fn read_bytes(self, bytes: &[u8]) {
        if workbook::is_workbook(bytes) {
            self.errands.start(READ_WORKBOOK.0, bytes, move |read| self.finish(cells_as_lines(read)));
        } else if bytes.len() > MAX_TALLIES_BYTES {
            self.finish(Err(say!(text::too_large)));
        } else {
            self.errands.start(DECODE_TEXT.0, &decoding::request("", bytes), move |decoded: Option<Decoded>| {
                self.finish(decoded.map(|decoded| decoded.text).ok_or(say!(text::reader_failed)));
            });
        }
    }

    fn finish(self, text: Result<String, Text>) {
        let name = self.waiting.write_value().pop_front().map(|file| file.name()).unwrap_or_default();
        self.done.write_value().push((name, text));
        self.read_first();
    }
}

fn cells_as_lines(read: Option<Result<Sheets, Refusal>>) -> Result<String, Text> {
    match read.ok_or(say!(text::reader_failed))? {
        Ok(sheets) => Ok(sheets
            .into_iter()
            .flat_map(|(_, rows)| rows)
            .flat_map(|(_, cells)| cells)
            .collect::<Vec<_>>()
            .join("\n")),
        Err(Refusal::TooLarge) => Err(say!(text::too_large)),
        Err(Refusal::Unreadable) => Err(say!(text::not_a_workbook)),
    }
}
