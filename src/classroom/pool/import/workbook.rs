//! The sheets of an `.xlsx`, `.xls` or `.ods` file. A worker reads them, so that no file can stop the page.

use crate::input::tallies::MAX_TALLIES_BYTES;
use crate::part::{Part, part};
use crate::worker::Errand;
use calamine::{Data, Reader, SheetVisible};
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Read};

pub const READ_WORKBOOK: (&str, Part<Errand>) = ("read-workbook", part!(read_workbook: Errand = &(run as _)));

/// A workbook is larger than its cells, and may hold pictures.
pub const MAX_WORKBOOK_BYTES: usize = 10 << 20;
const MAX_UNPACKED_BYTES: u64 = 30 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Unreadable,
    TooLarge,
}

/// Each sheet's name, and its rows with their numbers.
pub type Sheets = Vec<(String, Vec<(u64, Vec<String>)>)>;

/// By how a zip archive starts, and the older kind of Office file.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Each part is unpacked to find out, since an archive can misstate its sizes.
fn unpacks_too_large(bytes: &[u8]) -> bool {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return false };
    let mut size = 0;
    (0..archive.len()).any(|place| {
        if let Ok(part) = archive.by_index(place) {
            size += std::io::copy(&mut part.take(MAX_UNPACKED_BYTES + 1), &mut std::io::sink()).unwrap_or_default();
        }
        size > MAX_UNPACKED_BYTES
    })
}

fn written(cell: &Data) -> String {
    match cell {
        // Its number of days would pass for a count.
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => other.to_string(),
    }
}

/// Hidden sheets are left out.
pub fn read(bytes: &[u8]) -> Result<Sheets, Refusal> {
    if unpacks_too_large(bytes) {
        return Err(Refusal::TooLarge);
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Refusal::Unreadable)?;
    let listed = workbook.sheets_metadata().to_vec();
    let mut sheets = Sheets::new();
    let mut size = 0;
    for sheet in listed.into_iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
        let range = workbook.worksheet_range(&sheet.name).map_err(|_| Refusal::Unreadable)?;
        let first = range.start().map_or(1, |(row, _)| u64::from(row) + 1);
        let mut rows = Vec::new();
        for (number, cells) in (first..).zip(range.rows()) {
            let Some(last) = cells.iter().rposition(|cell| *cell != Data::Empty) else { continue };
            let texts: Vec<String> = cells[..=last].iter().map(written).collect();
            size += texts.iter().map(|text| text.len() + 1).sum::<usize>();
            if size > MAX_TALLIES_BYTES {
                return Err(Refusal::TooLarge);
            }
            rows.push((number, texts));
        }
        sheets.push((sheet.name, rows));
    }
    Ok(sheets)
}

fn run(bytes: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&read(bytes)).ok()
}
