//! Progress, answers and tallies. They stay on the device and out of shared links.
//!
//! Each note has a stored key of its own, so that two tabs never write over each other's.
//! A note that cannot be stored lasts as long as the page.

use super::checksummed::{checked_text, with_checksum};
use super::local::{self, Trouble};
use crate::browser::GlobalSignal;
use crate::browser::lifetime::listen;
use wasm_bindgen::JsCast;

const FOLDER: &str = "note.";

struct Note {
    key: String,
    text: String,
    is_stored: bool,
}

/// In the order of their keys.
static NOTES: GlobalSignal<Vec<Note>> = GlobalSignal::new(Vec::new());

fn remember(key: &str, text: &str, is_stored: bool) {
    NOTES.update(|notes| {
        notes.retain(|note| note.key != key);
        if !text.is_empty() || !is_stored {
            let place = notes.partition_point(|note| note.key.as_str() < key);
            notes.insert(place, Note { key: key.to_owned(), text: text.to_owned(), is_stored });
        }
    });
}

/// Empty for a note that is not there, and none for one that cannot be read.
fn stored(key: &str) -> Option<String> {
    let Some(stored) = local::get(&format!("{FOLDER}{key}")) else { return Some(String::new()) };
    let text = checked_text(&stored).map(String::from);
    if text.is_none() {
        local::report(Trouble::Unreadable);
    }
    text
}

fn load(stored_key: &str) {
    if let Some(key) = stored_key.strip_prefix(FOLDER) {
        remember(key, &stored(key).unwrap_or_default(), true);
    }
}

/// Reads what is stored, and from then on follows other tabs.
pub fn start() {
    for key in local::keys() {
        load(&key);
    }
    listen("storage", |event| match event.unchecked_into::<web_sys::StorageEvent>().key() {
        Some(name) => {
            if let Some(key) = local::key_of(&name) {
                load(&key);
            }
        }
        None => NOTES.update(|notes| notes.retain(|note| !note.is_stored)),
    });
}

pub fn read(key: &str) -> Option<String> {
    NOTES.read().iter().find(|note| note.key == key && !note.text.is_empty()).map(|note| note.text.clone())
}

/// Every key that starts with `prefix`, in order, with its note.
pub fn read_all(prefix: &str) -> Vec<(String, String)> {
    NOTES
        .read()
        .iter()
        .filter(|note| note.key.starts_with(prefix))
        .map(|note| (note.key.clone(), note.text.clone()))
        .collect()
}

pub fn has_any(prefix: &str) -> bool {
    NOTES.read().iter().any(|note| note.key.starts_with(prefix) && !note.text.is_empty())
}

/// Changes a note as it stands now, whichever tab wrote it last. An empty note is no note.
pub fn update(key: &str, change: &dyn Fn(&str) -> String) {
    let stored = stored(key);
    let unstored =
        NOTES.read_untracked().iter().find(|note| note.key == key && !note.is_stored).map(|note| note.text.clone());
    let text = change(unstored.as_deref().or(stored.as_deref()).unwrap_or_default());
    // What cannot be read is left as it is.
    let is_stored = stored.is_some()
        && local::set(&format!("{FOLDER}{key}"), (!text.is_empty()).then(|| with_checksum(&text)).as_deref());
    remember(key, &text, is_stored);
}

pub fn write(key: &str, text: &str) {
    update(key, &|_| text.to_owned());
}

pub fn clear(key: &str) {
    write(key, "");
}

/// Removes everything that the app keeps on this device.
pub fn clear_all() {
    local::clear();

    NOTES.set(Vec::new());
}

fn parse_tally(note: &str) -> (u64, u64) {
    let parts =
        note.split_once('/').and_then(|(hits, tries)| Some((hits.parse::<u32>().ok()?, tries.parse::<u32>().ok()?)));
    parts.filter(|(hits, tries)| hits <= tries).map_or((0, 0), |(hits, tries)| (hits.into(), tries.into()))
}

/// Successes and tries.
pub fn tally(key: &str) -> (u64, u64) {
    parse_tally(&read(key).unwrap_or_default())
}

pub fn count(key: &str, hit: bool) {
    update(key, &|note| {
        let (hits, tries) = parse_tally(note);
        format!("{}/{}", hits + u64::from(hit), tries + 1)
    });
}
