//! Takes each source in turn to grids of cells, and then straight into the pool or to the preview.

use super::adding::Addition;
use super::decoding::{self, DECODE_TEXT, Decoded};
use super::draft::Draft;
use super::workbook::{self, MAX_WORKBOOK_BYTES, READ_WORKBOOK, Refusal, Sheets};
use super::{Inbox, Source, preview, text};
use crate::browser::lifetime::{Tasks, effect};
use crate::classroom::pool::merge::Overlap;
use crate::input::tallies::{Grid, MAX_TALLIES_BYTES, TooLarge};
use crate::language::{Text, say};
use crate::widgets::{live_block, status};
use crate::worker::Errands;
use leptos::prelude::*;
use std::collections::VecDeque;
use std::sync::Arc;
use wasm_bindgen_futures::JsFuture;

/// A source as cells.
#[derive(Clone, Default, PartialEq)]
pub struct Opened {
    /// Empty for a paste.
    pub file_name: String,
    /// Each with its name. Text is one sheet.
    pub sheets: Vec<(String, Grid)>,
    /// The file, and the guess at its encoding, if it does not say how it is encoded.
    pub encoded: Option<(Arc<[u8]>, String)>,
}

#[derive(Clone, PartialEq)]
enum State {
    Idle,
    Opening,
    Previewing(Arc<Opened>),
}

#[derive(Clone, Copy)]
struct Opener {
    inbox: Inbox,
    state: RwSignal<State>,
    tasks: Tasks,
    errands: Errands,
}

pub fn sheet_of_text(text: &str) -> Result<Vec<(String, Grid)>, TooLarge> {
    Ok(vec![(String::new(), Grid::parse(text)?)])
}

impl Opener {
    /// Adds to what has been said of the sources before it, and goes on to the next.
    fn finish(self, file_name: &str, said: Text) {
        if said != Text::NONE {
            let name = if file_name.is_empty() { Text::NONE } else { Text::from(file_name).styled("file-name") };
            self.inbox.outcome.update(|outcome| *outcome = outcome.clone().then(name.then(said).styled("of-source")));
        }
        self.state.set(State::Idle);
    }

    /// Says what became of the rows, unless they must be previewed.
    fn add_if_plain(self, opened: &Opened) -> Result<Option<Text>, TooLarge> {
        let ([(_, grid)], None) = (&opened.sheets[..], &opened.encoded) else {
            return Ok(opened.sheets.is_empty().then(|| say!(text::no_rows)));
        };
        let draft = Draft::new(grid, None, self.inbox.pool.experiment())?.with_remembered_columns();
        if draft.sheet.tables.is_empty() {
            return Ok(Some(say!(text::no_rows)));
        }
        let reading = draft.read(&draft.plan);
        if !draft.plan.is_plain || !reading.is_plain() {
            return Ok(None);
        }
        let addition = Addition::new(self.inbox.pool, &reading, Overlap::SameGames);
        let is_own_again = |doubt| reading.is_export() && Addition::repeats_only(doubt);
        let is_clear = addition.merger.doubt.as_ref().is_none_or(is_own_again) && !addition.has_several_classes;
        Ok(is_clear.then(|| addition.make(self.inbox, &draft, &reading, opened.file_name.is_empty())))
    }

    fn take(self, mut opened: Opened, sheets: Result<Vec<(String, Grid)>, TooLarge>) {
        let said = sheets.and_then(|sheets| {
            opened.sheets = sheets;
            self.add_if_plain(&opened)
        });
        match said.unwrap_or_else(|TooLarge| Some(say!(text::too_many_cells))) {
            Some(said) => self.finish(&opened.file_name, said),
            None => self.state.set(State::Previewing(Arc::new(opened))),
        }
    }

    fn take_workbook(self, opened: Opened, read: Option<Result<Sheets, Refusal>>) {
        let sheets = match read {
            Some(Ok(sheets)) => sheets,
            Some(Err(Refusal::TooLarge)) => return self.finish(&opened.file_name, say!(text::too_large)),
            Some(Err(Refusal::Unreadable)) => return self.finish(&opened.file_name, say!(text::not_a_workbook)),
            None => return self.finish(&opened.file_name, say!(text::reader_failed)),
        };
        let has_counts = |(_, grid): &(String, Grid)| {
            Draft::new(grid, None, self.inbox.pool.experiment()).is_ok_and(|draft| draft.has_counts())
        };
        let grids: Result<Vec<_>, _> =
            sheets.into_iter().map(|(name, rows)| Ok((name, Grid::new(rows.into_iter())?))).collect();
        self.take(opened, grids.map(|grids| grids.into_iter().filter(has_counts).collect()));
    }

    fn take_bytes(self, opened: Opened, bytes: Arc<[u8]>) {
        if workbook::is_workbook(&bytes) {
            return self.errands.start(READ_WORKBOOK.0, &bytes, move |read| self.take_workbook(opened, read));
        }
        if bytes.len() > MAX_TALLIES_BYTES {
            return self.finish(&opened.file_name, say!(text::too_large));
        }
        // No spreadsheet writes a zero byte in UTF-8, so a file with one needs the menu of encodings.
        if let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) {
            return self.take(opened, sheet_of_text(text));
        }
        self.errands.start(DECODE_TEXT.0, &decoding::request("", &bytes), move |decoded| match decoded {
            Some(Decoded { text, encoding, is_marked }) => {
                self.take(
                    Opened { encoded: (!is_marked).then_some((bytes, encoding)), ..opened },
                    sheet_of_text(&text),
                );
            }
            None => self.finish(&opened.file_name, say!(text::reader_failed)),
        });
    }

    fn open(self, source: Source) {
        self.state.set(State::Opening);
        let file = match source {
            _ if self.inbox.pool.class().is_none() => return self.finish("", say!(text::needs_class)),
            Source::Pasted if self.inbox.pasted.read().len() > MAX_TALLIES_BYTES => {
                return self.finish("", say!(text::too_large));
            }
            Source::Pasted => return self.take(Opened::default(), sheet_of_text(&self.inbox.pasted.get())),
            Source::File(file) => file,
        };
        let opened = Opened { file_name: file.name(), ..Opened::default() };
        if file.size() > MAX_WORKBOOK_BYTES as f64 {
            return self.finish(&opened.file_name, say!(text::too_large));
        }
        self.tasks.spawn(JsFuture::from(file.array_buffer()), move |buffer| match buffer {
            Ok(buffer) => self.take_bytes(opened, js_sys::Uint8Array::new(&buffer).to_vec().into()),
            Err(_) => self.finish(&opened.file_name, say!(text::not_opened)),
        });
    }
}

pub fn view(inbox: Inbox) -> AnyView {
    let opener = Opener { inbox, state: RwSignal::new(State::Idle), tasks: Tasks::new(), errands: Errands::new() };
    // A timer, so that each source is opened outside the effect that noticed it.
    let next = crate::browser::lifetime::Timer::new();
    effect(move || {
        if *opener.state.read() == State::Idle && !inbox.waiting.read().is_empty() {
            next.start(std::time::Duration::ZERO, move || {
                untrack(|| inbox.waiting.try_update(VecDeque::pop_front).flatten().map(|source| opener.open(source)));
            });
        }
    });
    let previewed = move |state: State| {
        let State::Previewing(opened) = state else { return ().into_any() };
        let file_name = opened.file_name.clone();
        preview::view(inbox, opened, Callback::new(move |said| opener.finish(&file_name, said)))
    };
    let busy =
        status("hint", move || if *opener.state.read() == State::Opening { say!(text::opening) } else { Text::NONE });
    [busy, live_block(move || opener.state.get(), previewed)].into_any()
}
