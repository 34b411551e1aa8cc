//! Files: the samples in `tests/tallies`, the app's own exports, encodings and workbooks.

use super::{answered, draft, experiment, fate, totals};
use crate::classroom::pool::classes::ClassId;
use crate::classroom::pool::export;
use crate::classroom::pool::import::decoding::decode;
use crate::classroom::pool::import::draft::Draft;
use crate::classroom::pool::import::workbook::{self, Refusal};
use crate::classroom::pool::merge::{Fate, Merger, Overlap};
use crate::classroom::pool::rows::{Rows, rows_of_note};
use crate::input::ResultCode;
use crate::input::tallies::Answer::{No, Yes};
use crate::input::tallies::{Ask, Grid};
use std::io::{Cursor, Write};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/tallies/{name}")).unwrap()
}

#[test]
fn every_sample_comes_to_its_totals() {
    let cases: Vec<serde_json::Value> = serde_json::from_slice(&sample("expected.json")).unwrap();
    assert!(cases.len() >= 18);
    for case in cases {
        let file = case["file"].as_str().unwrap();
        let draft = draft(case["lesson"].as_str().unwrap(), &decode(b"", &sample(file)).text);
        let reading = draft.read(&draft.plan);
        let asks_of_total = reading.questions.iter().any(|question| matches!(question.ask, Ask::Total { .. }));
        assert_eq!(asks_of_total, case["ask"].is_string(), "{file}");
        let expected =
            case["pooled"].as_array().unwrap().iter().map(|arm| format!("{}/{}", arm["successes"], arm["trials"]));
        let found = if reading.is_ready() { totals(&reading) } else { answered(&draft, &[No]) };
        assert_eq!(found, expected.collect::<Vec<_>>().join(" "), "{file}");
        if let Some(names) = case["names"].as_array() {
            assert_eq!(
                &reading.arrivals("").into_iter().map(|arrival| arrival.name).collect::<Vec<_>>(),
                names,
                "{file}"
            );
        }
    }
}

#[test]
fn a_chosen_encoding_overrules_the_guess_and_a_byte_order_mark_overrules_both() {
    let shift_jis = b"1\x94\xc7,10,3";
    assert_eq!(decode(b"Shift_JIS", shift_jis).text, "1班,10,3");
    let marked = decode(b"Shift_JIS", b"\xff\xfeA\0\xed\x73");
    assert_eq!((marked.text.as_str(), marked.encoding.as_str(), marked.is_marked), ("A班", "UTF-16LE", true));
}

/// The rows that a file gives an empty pool, and what becomes of them in `pooled`.
fn reopen(file: &str, pooled: &Rows) -> (Merger, Merger) {
    let draft = draft("monty", file);
    let reading = draft.read(&draft.plan);
    assert!(draft.plan.is_plain && reading.is_plain(), "{:?}", reading.questions);
    let arrivals: Vec<_> = reading.arrivals("").into_iter().map(|arrival| (ClassId::first(), arrival)).collect();
    (Merger::new(&[], &arrivals, Overlap::SameGames), Merger::new(pooled, &arrivals, Overlap::SameGames))
}

#[test]
fn an_export_reopens_whole_and_is_questioned_in_another_experiment() {
    let note = "0\t9\t2\t5\t12 Ann\n1\t8\t6\t5\t12 Ann\n0\t10\t1\t\t\n0\t10\t1\t\t\n0\t20\t2\t\t\n0\t20\t3\t\t\n\
                1\t57\t9\t\tTotal\n1\t5\t5\t\t=1+1, \"x\"\n1\t5\t5\t\tStay";
    let pooled = rows_of_note(&ClassId::first(), "note", note);
    let file = export::write(&experiment("monty"), &pooled, |_| "2-A".into());
    assert!(file.contains("\"'=1+1, \"\"x\"\"\",5,5,\"Switch\",\"2-A\",\"Monty Hall ("), "{file}");
    let (fresh, again) = reopen(&file, &pooled);
    assert!(fresh.added.iter().map(|(_, row)| row).eq(pooled.iter().map(|(_, row)| row)), "{:?}", fresh.added);
    assert!(again.added.is_empty() && again.fates.iter().all(|fate| *fate == Fate::Repeat));

    let file = export::write(&experiment("dice"), &pooled[2..6], |_| "2-A".into());
    let elsewhere = draft("ruin", &file);
    assert_eq!(fate(&elsewhere), "held");
    assert_eq!(answered(&elsewhere, &[Yes]), "7/60");
    assert_eq!(fate(&draft("dice", &file.replace("v2-", "v3-"))), "held");
}

#[test]
fn an_export_in_the_first_format_opens_and_its_later_code_replaces() {
    let code = |counts| ResultCode { experiment: experiment("monty").number, player: 5, counts };
    let [early, late] = [code([(1, 4), (0, 0)]), code([(2, 9), (6, 8)])];
    let file = format!(
        "\u{feff}\"班\",\"試行回数\",\"成功回数\",\"選択\"\r\n\"{late}\",9,2,\"変えない\"\r\n\"{late}\",8,6,\"変える\"\r\n\"'=1\",10,3,\"変える\"\r\n"
    );
    let (fresh, later) = reopen(&file, &rows_of_note(&ClassId::first(), "note", &format!("0\t4\t1\t5\t{early}")));
    let written: Vec<String> = fresh.added.iter().map(|(_, row)| row.write()).collect();
    assert_eq!(written, [format!("0\t9\t2\t5\t{late}"), format!("1\t8\t6\t5\t{late}"), "1\t10\t3\t\t=1".into()]);
    assert_eq!((later.removed.len(), later.added), (1, fresh.added));
}

#[test]
fn a_workbook_is_read_with_its_dates_formulas_and_merged_cells() {
    for file in ["workbook.xlsx", "workbook.ods", "workbook.xls"] {
        let sheets = workbook::read(&sample(file)).unwrap();
        assert_eq!(sheets.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), ["Notes", "結果"], "{file}");
        let grid = Grid::new(sheets[1].1.iter().cloned()).unwrap();
        assert_eq!(fate(&Draft::new(&grid, None, experiment("monty")).unwrap()), "press 7/20 13/20", "{file}");
    }
}

#[test]
fn a_workbook_that_is_cut_short_or_unpacks_to_too_much_is_refused() {
    assert_eq!(workbook::read(&sample("workbook.xlsx")[..2000]), Err(Refusal::Unreadable));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(&vec![b' '; 31 << 20]).unwrap();
    assert_eq!(workbook::read(archive.finish().unwrap().get_ref()), Err(Refusal::TooLarge));
}
