//! Tallies to and from CSV files.

use super::rows::{Row, RowId};
use crate::classroom::text;
use crate::context::{Text, browser, say};
use crate::csv_file::{self, quoted};
use crate::input::{GroupTally, MAX_TALLIES_BYTES};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, TextDecoder, TextDecoderOptions};

pub fn choice_name(arm: usize) -> Text {
    if arm == 0 { say!(text::stay) } else { say!(text::switch) }
}

fn save(name: &str, rows: impl Iterator<Item = [String; 4]>, has_choices: bool) -> Result<(), JsValue> {
    let header = [say!(text::group), say!(text::trials), say!(text::successes), say!(text::choice)]
        .map(|name| quoted(&name.plain()));
    let lines = [header].into_iter().chain(rows).map(|cells| cells[..3 + usize::from(has_choices)].to_vec());
    browser::download_text(name, csv_file::MEDIA_TYPE, &csv_file::write(lines))
}

pub fn export(rows: &[(RowId, Row)], has_choices: bool) -> Result<(), JsValue> {
    let cells = |(_, row): &(RowId, Row)| {
        let GroupTally { name, arm, trials, successes } = &row.tally;
        [quoted(name), trials.to_string(), successes.to_string(), quoted(&choice_name(*arm).plain())]
    };
    save("kakuritsu-class.csv", rows.iter().map(cells), has_choices)
}

/// Eight groups, with their counts left to fill in.
pub fn template(has_choices: bool) -> Result<(), JsValue> {
    let rows = (1..=8).flat_map(|group: u32| {
        (0..=usize::from(has_choices))
            .map(move |arm| [group.to_string(), String::new(), String::new(), quoted(&choice_name(arm).plain())])
    });
    save("kakuritsu-template.csv", rows, has_choices)
}

/// A CSV file does not say how it is encoded, and Excel in Japan saves Shift_JIS. So the first that fits is taken.
fn decode(bytes: &[u8]) -> Option<String> {
    let encodings: &[&str] = match (bytes, bytes.iter().position(|byte| *byte == 0)) {
        ([b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..], _) => &[],
        ([0xFF, 0xFE, ..], _) => &["utf-16le"],
        ([0xFE, 0xFF, ..], _) => &["utf-16be"],
        (_, Some(zero)) => [&["utf-16be"], &["utf-16le"]][zero % 2],
        (_, None) => &["utf-8", "shift_jis", "windows-1252"],
    };
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    encodings
        .iter()
        .find_map(|name| TextDecoder::new_with_label_and_options(name, &strict).ok()?.decode_with_u8_array(bytes).ok())
}

pub async fn read(file: File) -> Result<String, Text> {
    if file.size() > MAX_TALLIES_BYTES as f64 {
        return Err(say!(text::too_large));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.ok();
    buffer.and_then(|buffer| decode(&js_sys::Uint8Array::new(&buffer).to_vec())).ok_or(say!(text::not_text))
}
