//! The choices that come before the columns: the encoding, the sheet, and which way the table lies.

use super::{open_menu, text};
use crate::classroom::pool::import::decoding::{self, DECODE_TEXT, Decoded};
use crate::classroom::pool::import::draft::Draft;
use crate::classroom::pool::import::opening::{Opened, sheet_of_text};
use crate::classroom::pool::import::{Inbox, text as import};
use crate::classroom::pool::text::encodings;
use crate::input::tallies::{Grid, TooLarge};
use crate::language::{Text, say};
use crate::widgets::{block, choices, live_block, menu, status};
use crate::worker::Errands;
use leptos::prelude::*;
use std::sync::Arc;

type Sheets = Result<Arc<Vec<(String, Grid)>>, TooLarge>;

/// Each by its standard name, with what it is used for.
fn usual_encodings() -> Vec<(String, Text)> {
    let listed = [
        ("Shift_JIS", say!(encodings::japanese)),
        ("EUC-JP", say!(encodings::japanese)),
        ("windows-1252", say!(encodings::western)),
        ("macintosh", say!(encodings::western)),
        ("windows-1250", say!(encodings::central)),
        ("windows-1251", say!(encodings::cyrillic)),
        ("GBK", say!(encodings::chinese)),
        ("Big5", say!(encodings::chinese)),
        ("EUC-KR", say!(encodings::korean)),
        ("UTF-8", say!(encodings::unicode)),
        ("UTF-16LE", say!(encodings::unicode)),
        ("UTF-16BE", say!(encodings::unicode)),
    ];
    listed.into_iter().map(|(name, used_for)| (name.to_owned(), used_for.then(format!(" ({name})")))).collect()
}

fn encoding_menu(bytes: Arc<[u8]>, guess: &str, sheets: RwSignal<Sheets>) -> AnyView {
    let mut encodings = usual_encodings();
    let place = encodings.iter().position(|(name, _)| name == guess).unwrap_or_else(|| {
        encodings.push((guess.to_owned(), guess.into()));
        encodings.len() - 1
    });
    let (names, labels): (Vec<String>, Vec<Text>) = encodings.into_iter().unzip();
    let chosen = RwSignal::new(place);
    let has_failed = RwSignal::new(false);
    let errands = Errands::new();
    let choose = Callback::new(move |place: usize| {
        chosen.set(place);
        errands.start(DECODE_TEXT.0, &decoding::request(&names[place], &bytes), move |decoded: Option<Decoded>| {
            has_failed.set(decoded.is_none());
            if let Some(decoded) = decoded {
                sheets.set(sheet_of_text(&decoded.text).map(Arc::new));
            }
        });
    });
    let hint = move || if has_failed.get() { say!(import::reader_failed) } else { say!(text::encoding_help) };
    block("stack tight", [menu(say!(text::encoding), labels, chosen.into(), choose), status("hint", hint)])
}

/// The sheet to start on, or the place after the last for all of them. Of several, one may repeat another.
fn first_choice(inbox: Inbox, sheets: &[(String, Grid)]) -> Option<usize> {
    let is_for_one_choice = |sheet: &(String, Grid)| {
        let draft = Grid::stacked(std::slice::from_ref(sheet))
            .and_then(|grid| Draft::new(&grid, Some(false), inbox.pool.experiment()));
        draft.is_ok_and(|draft| draft.is_under_choice())
    };
    match sheets {
        [_] => Some(0),
        [one, other] if is_for_one_choice(one) && is_for_one_choice(other) => Some(2),
        _ => None,
    }
}

fn grid_of(sheets: &[(String, Grid)], chosen: usize) -> Result<Grid, TooLarge> {
    match sheets {
        [(_, grid)] => Ok(grid.clone()),
        // A sheet's name may say which choice it is for.
        _ => Grid::stacked(sheets.get(chosen..=chosen).unwrap_or(sheets)),
    }
}

/// `build` makes the rest of the preview, afresh for each of these choices.
pub fn view(inbox: Inbox, opened: &Opened, build: Callback<Draft, AnyView>) -> AnyView {
    let sheets: RwSignal<Sheets> = RwSignal::new(Ok(Arc::new(opened.sheets.clone())));
    let chosen = RwSignal::new(first_choice(inbox, &opened.sheets));
    let wanted_turn: RwSignal<Option<bool>> = RwSignal::new(None);
    let is_turned = RwSignal::new(false);
    let sheet_menu = (opened.sheets.len() > 1).then(|| {
        let names = opened.sheets.iter().map(|(name, _)| name.as_str().into()).chain([say!(text::all_sheets)]);
        open_menu(say!(text::sheet), names.collect(), chosen.into(), Callback::new(move |place| chosen.set(place)))
    });
    let turn = choices(
        "segments",
        say!(text::turn),
        vec![say!(text::turn)],
        Signal::derive(move || is_turned.get().then_some(0)),
        Callback::new(move |_| wanted_turn.set(Some(!is_turned.get()))),
    );
    let controls = [
        Text::from(opened.file_name.as_str()).styled("file-name").view(),
        opened.encoded.clone().map(|(bytes, guess)| encoding_menu(bytes, &guess, sheets)).into_any(),
        sheet_menu.into_any(),
        turn,
    ];
    let rest = move |(sheets, chosen, turn): (Sheets, Option<usize>, Option<bool>)| {
        let Some(chosen) = chosen else { return block("narration", [say!(text::choose_sheet).view()]) };
        let draft = sheets.and_then(|sheets| Draft::new(&grid_of(&sheets, chosen)?, turn, inbox.pool.experiment()));
        is_turned.set(draft.as_ref().map_or(turn == Some(true), |draft| draft.is_turned));
        match draft {
            Ok(draft) if draft.sheet.tables.is_empty() => block("narration", [say!(import::no_rows).view()]),
            Ok(draft) => build.run(draft.with_remembered_columns()),
            Err(TooLarge) => block("narration", [say!(import::too_many_cells).view()]),
        }
    };
    [block("preview-source", controls), live_block(move || (sheets.get(), chosen.get(), wanted_turn.get()), rest)]
        .into_any()
}
