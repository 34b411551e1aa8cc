//! The learner's own answers and tallies. They last as long as the tab, and stay out of shared links.

use super::storage::Store;
use leptos::prelude::*;
use std::sync::LazyLock;

static NOTES: LazyLock<ArcRwSignal<Vec<(String, String)>>> = LazyLock::new(ArcRwSignal::default);

pub fn read(key: &str) -> Option<String> {
    let noted = NOTES.read().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone());
    noted.or_else(|| Store::Tab.get(&format!("note.{key}")))
}

pub fn write(key: &str, value: &str) {
    Store::Tab.set(&format!("note.{key}"), value);
    NOTES.update(|notes| {
        notes.retain(|(known, _)| known != key);
        notes.push((key.to_owned(), value.to_owned()));
    });
}

/// Successes and tries.
pub fn tally(key: &str) -> (u64, u64) {
    let parse = |note: String| {
        let (hits, tries) = note.split_once('/')?;
        Some((hits.parse::<u32>().ok()?.into(), tries.parse::<u32>().ok()?.into()))
    };
    read(key).and_then(parse).filter(|(hits, tries)| hits <= tries).unwrap_or_default()
}

pub fn count(key: &str, hit: bool) {
    let (hits, tries) = untrack(|| tally(key));
    write(key, &format!("{}/{}", hits + u64::from(hit), tries + 1));
}

pub fn clear(key: &str) {
    write(key, "");
}
