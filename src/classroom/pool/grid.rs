//! The pool's rows as a grid to type into.

use super::rows::{PoolRow, RowId};
use super::store::{Change, Pool};
use super::text::{columns as headers, grid as text};
use crate::browser;
use crate::browser::lifetime::while_shown;
use crate::input::tallies::{Counts, MAX_GROUP_TRIALS};
use crate::input::{self, InputError};
use crate::language::{Text, labels, say};
use crate::link::{ChoiceSetting, CountSetting, Query, Reader, Setting, TextSetting, Warning};
use crate::navigation::tab_memory::remembered;
use crate::widgets::{Button, Form, Source, block, live_block, menu, single_taps, status};
use leptos::prelude::*;

const ROWS_TO_A_PAGE: usize = 40;

const NAME: TextSetting<String> = TextSetting { key: "name", parse: input::name };
const TRIALS: CountSetting = CountSetting::new("trials", 1..=MAX_GROUP_TRIALS as u32, 1);
const SUCCESSES: CountSetting = CountSetting::new("successes", 0..=MAX_GROUP_TRIALS as u32, 0);
const ARM: ChoiceSetting<usize> = ChoiceSetting::new("arm", &[("0", 0), ("1", 1)]);

/// Each typed column's key and heading.
fn columns() -> [(&'static str, Text); 3] {
    [(NAME.key, say!(headers::group)), (TRIALS.key, say!(headers::trials)), (SUCCESSES.key, say!(headers::successes))]
}

fn read_tally(reader: &mut Reader) -> PoolRow {
    let name = reader.get(NAME).unwrap_or_default();
    let trials = reader.get(TRIALS);
    let successes = reader.get(SUCCESSES);
    if successes > trials {
        reader.reject(SUCCESSES.key, &[TRIALS.key], InputError::MoreThanTrials, String::new());
    }
    let counts = Counts { successes: successes.into(), trials: trials.into() };
    PoolRow { name, arm: reader.get(ARM), counts, player: None }
}

fn settings_of(tally: &PoolRow) -> Query {
    let mut settings = Query::default();
    settings.set(NAME.key, &tally.name);
    settings.set(TRIALS.key, tally.counts.trials);
    settings.set(SUCCESSES.key, tally.counts.successes);
    settings.set(ARM.key, ARM.write(&tally.arm));
    settings
}

/// A code has a row for each arm, and the two keep one name.
fn with_other_arm(pool: Pool, id: RowId, row: PoolRow) -> Change {
    let rows = pool.rows();
    let others = rows.iter().filter(|(other, it)| *other != id && row.player.is_some() && it.player == row.player);
    let mut change: Change =
        others.map(|(other, it)| (other.clone(), Some(PoolRow { name: row.name.clone(), ..it.clone() }))).collect();
    change.push((id, Some(row)));
    change
}

/// A row's fields are one form, so a finished edit is stored whole, and one undo takes it back.
fn row_form(pool: Pool, id: StoredValue<RowId>) -> Form {
    let stored = Memo::new(move |_| pool.stored_row(&id.read_value()));
    // There is none if nothing differs, or if another tab has removed the row.
    let edited = move |settings: &Query| {
        let row = stored.get()?;
        let edited = PoolRow { player: row.player, ..read_tally(&mut Reader::new(settings)) };
        (edited != row).then(|| (id.get_value(), edited))
    };
    Form::new(Source {
        read: Box::new(|reader| drop(read_tally(reader))),
        current: Box::new(move || stored.get().map(|row| settings_of(&row)).unwrap_or_default()),
        preview: Box::new(move |settings| pool.preview(edited(settings))),
        save: Box::new(move |settings| {
            pool.preview(None);
            if let Some((id, row)) = edited(settings) {
                pool.change(with_other_arm(pool, id, row));
            }
        }),
    })
}

fn saved_row(pool: Pool, id: RowId) -> AnyView {
    let is_from_code = pool.stored_row(&id).is_some_and(|row| row.player.is_some());
    let id = StoredValue::new(id);
    let form = row_form(pool, id);
    let fields = columns().map(|(key, heading)| form.field(key, heading).compact().view());
    // A code's two rows are told apart by their choices.
    let choice = pool.experiment().choices.map(|choices| {
        if is_from_code {
            Text::from(choices.names[form.read(read_tally).arm]).view()
        } else {
            form.menu(ARM.key, say!(headers::choice), pool.experiment().choice_names())
        }
    });
    let name = Text::live(move || Text::symbol("✕", say!(text::remove, name = form.read(read_tally).name)));
    let remove = Button::showing(name, move || pool.change(vec![(id.get_value(), None)]));
    block("group-row saved", [Vec::from(fields).into_any(), choice.into_any(), remove.class("button quiet").view()])
}

/// Nothing in it is judged or used until it is added.
fn new_row(pool: Pool) -> AnyView {
    let typed = columns().map(|(key, _)| remembered(format!("new-{key}"), String::new()));
    let arm = remembered("new-arm", 0);
    let error = RwSignal::new(Text::NONE);
    let inputs: [NodeRef<leptos::html::Input>; 3] = std::array::from_fn(|_| NodeRef::new());
    let add = move || {
        let mut settings = Query::default();
        for ((key, _), text) in columns().into_iter().zip(typed) {
            settings.set(key, text.get());
        }
        let mut reader = Reader::new(&settings);
        let tally = PoolRow { arm: arm.get(), ..read_tally(&mut reader) };
        if let Some(Warning::Value { key, cause, .. }) = reader.warnings.first() {
            let heading = columns().into_iter().find(|(column, _)| column == key).map_or(Text::NONE, |(_, name)| name);
            return error.set(say!(labels::name_and_value, name = heading, value = cause.text()));
        }
        pool.replace(&[], &Vec::from_iter(pool.class().map(|class| (class, tally))));
        error.set(Text::NONE);
        for text in typed {
            text.set(String::new());
        }
        browser::focus(inputs[0].get().map(Into::into));
    };
    let field = |(index, (_, heading)): (usize, (&str, Text))| {
        let text = typed[index];
        let pressed = move |event: web_sys::KeyboardEvent| {
            if browser::is_enter(&event) {
                add();
            }
        };
        view! {
            <label>
                {heading.view()}
                <input
                    type="text"
                    node_ref=inputs[index]
                    autocomplete="off"
                    prop:value=text
                    on:input=while_shown(move |event| text.set(event_target_value(&event)))
                    on:keydown=while_shown(pressed)
                />
            </label>
        }
    };
    let fields = columns().into_iter().enumerate().map(field).collect_view().into_any();
    let choose = Callback::new(move |chosen| arm.set(chosen));
    let choice = pool
        .experiment()
        .choices
        .map(|_| menu(say!(headers::choice), pool.experiment().choice_names(), arm.into(), choose));
    let row = block(
        "group-row new",
        [fields, choice.into_any(), Button::new(say!(text::add), add).class("button primary").view()],
    );
    block("stack tight", [row, status("error", move || error.get())])
}

pub fn view(pool: Pool) -> AnyView {
    let wanted = RwSignal::new(0);
    let pages = Memo::new(move |_| pool.rows().len().div_ceil(ROWS_TO_A_PAGE));
    let page = move || wanted.get().min(pages.get().saturating_sub(1));
    let ids = move || {
        pool.rows()
            .iter()
            .rev()
            .skip(page() * ROWS_TO_A_PAGE)
            .take(ROWS_TO_A_PAGE)
            .map(|(id, _)| id.clone())
            .collect::<Vec<_>>()
    };
    let rows = live_block(ids, move |ids| ids.into_iter().map(|id| saved_row(pool, id)).collect::<Vec<_>>().into_any());
    let paging = move || {
        let newer =
            Button::new(say!(text::newer_rows), move || wanted.set(page() - 1)).enabled_when(move || page() > 0);
        let older = Button::new(say!(text::older_rows), move || wanted.set(page() + 1))
            .enabled_when(move || page() + 1 < pages.get());
        let place = Text::live(move || say!(labels::out_of, part = page() as u64 + 1, whole = pages.get() as u64));
        block("controls", [newer.view(), place, older.view()])
    };
    let paging = live_block(move || pages.get() > 1, move |is_long| is_long.then(paging).into_any());
    // A removed row's neighbour moves under the pointer.
    single_taps(
        if pool.experiment().choices.is_some() {
            "stack tight group-grid with-choices"
        } else {
            "stack tight group-grid"
        },
        vec![new_row(pool), rows, paging],
    )
}
