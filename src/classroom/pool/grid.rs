//! The pool's rows as a grid to type into.

use super::files::choice_name;
use super::rows::{Pool, Row, RowId};
use crate::classroom::text;
use crate::context::{Text, browser, labels, messages, say};
use crate::input::{self, GroupTally, InputError, MAX_GROUP_TRIALS};
use crate::widgets::{Button, block, live_block, menu, status, text_field};
use leptos::prelude::*;

const ROWS_TO_A_PAGE: usize = 40;

type Setter = fn(&mut GroupTally, &str) -> Result<(), InputError>;
type Getter = fn(&GroupTally) -> String;

fn set_name(tally: &mut GroupTally, text: &str) -> Result<(), InputError> {
    tally.name = if text.trim().is_empty() { String::new() } else { input::name(text)? };
    Ok(())
}

fn columns() -> [(Text, Getter, Setter); 3] {
    [
        (say!(text::group), |tally| tally.name.clone(), set_name),
        (
            say!(text::trials),
            |tally| tally.trials.to_string(),
            |tally, text| input::count(text, 1..=MAX_GROUP_TRIALS).map(|trials| tally.trials = trials),
        ),
        (
            say!(text::successes),
            |tally| tally.successes.to_string(),
            |tally, text| input::count(text, 0..=MAX_GROUP_TRIALS).map(|hits| tally.successes = hits),
        ),
    ]
}

fn check(tally: &GroupTally) -> Result<(), InputError> {
    if tally.successes > tally.trials { Err(InputError::MoreThanTrials) } else { Ok(()) }
}

fn choice_menu(chosen: Signal<usize>, choose: Callback<usize>) -> AnyView {
    menu(say!(text::choice), vec![choice_name(0), choice_name(1)], chosen, choose)
}

fn saved_row(pool: Pool, id: RowId, has_choices: bool) -> AnyView {
    let id = StoredValue::new(id);
    let row = Memo::new(move |last: Option<&Row>| {
        let found = pool.rows().iter().find(|(known, _)| *known == *id.read_value()).map(|(_, row)| row.clone());
        found.or(last.cloned()).unwrap_or(Row { tally: GroupTally::default(), player: None })
    });
    // The column being typed in, and how many actions there were once that had begun.
    let typing = StoredValue::new(None);
    let edit = move |column: usize, change: &dyn Fn(&mut GroupTally) -> Result<(), InputError>| {
        let mut edited = row.get();
        change(&mut edited.tally).and_then(|()| check(&edited.tally))?;
        if edited != row.get() {
            let change = vec![(id.get_value(), Some(edited))];
            if typing.get_value() == Some((column, pool.actions())) {
                pool.amend(&change)
            } else {
                pool.change(&change)
            }
            typing.set_value(Some((column, pool.actions())));
        }
        Ok(())
    };
    let field = |(column, (name, get, set)): (usize, (Text, Getter, Setter))| {
        let accept = Callback::new(move |text: String| untrack(|| edit(column, &|tally| set(tally, &text))));
        text_field(name, Signal::derive(move || get(&row.read().tally)), accept)
    };
    let choose = Callback::new(move |arm| {
        let _ = edit(3, &|tally| {
            tally.arm = arm;
            Ok(())
        });
    });
    let choice = match row.get().player {
        // A code's two rows are told apart by their choices.
        Some(_) => choice_name(row.get().tally.arm).view(),
        None => choice_menu(Signal::derive(move || row.read().tally.arm), choose),
    };
    let name = Text::live(move || Text::symbol("✕", say!(text::remove, name = row.read().tally.name.as_str())));
    let remove = Button::showing(name, move || {
        browser::focus(browser::find(".pool-tools button"));
        pool.change(&vec![(id.get_value(), None)]);
    });
    let fields: Vec<AnyView> = columns().into_iter().enumerate().map(field).collect();
    block(
        "group-row saved",
        [fields.into_any(), has_choices.then_some(choice).into_any(), remove.class("button quiet").view()],
    )
}

fn new_row(pool: Pool, has_choices: bool) -> AnyView {
    let (typed, arm, error) =
        ([(); 3].map(|()| RwSignal::new(String::new())), RwSignal::new(0), RwSignal::new(Text::NONE));
    let add = move || {
        let mut tally = GroupTally { arm: arm.get(), ..GroupTally::default() };
        let read = columns()
            .into_iter()
            .zip(typed)
            .try_for_each(|((name, _, set), text)| set(&mut tally, &text.get()).map_err(|error| (name, error)));
        match read.and_then(|()| check(&tally).map_err(|error| (say!(text::successes), error))) {
            Err((name, cause)) => error.set(labels::COLUMN.with([name, messages::cause(&cause)])),
            Ok(()) => {
                pool.change(&pool.new_ids().zip([Some(Row { tally, player: None })]).collect());
                error.set(Text::NONE);
                typed.iter().for_each(|text| text.set(String::new()));
                browser::focus(browser::find(".group-row.new input"));
            }
        }
    };
    let field = |((name, ..), text): ((Text, Getter, Setter), RwSignal<String>)| {
        let key = move |event: web_sys::KeyboardEvent| _ = browser::is_enter(&event).then(add);
        view! {
            <label>
                {name.view()}
                <input type="text" autocomplete="off" prop:value=text on:input=move |event| text.set(event_target_value(&event)) on:keydown=key />
            </label>
        }
    };
    let fields = columns().into_iter().zip(typed).map(field).collect_view().into_any();
    let choice = has_choices.then(|| choice_menu(arm.into(), Callback::new(move |chosen| arm.set(chosen))));
    let row = block(
        "group-row new",
        [fields, choice.into_any(), Button::new(say!(text::add), add).class("button primary").view()],
    );
    block("stack tight", [row, status("error", move || error.get())])
}

pub fn view(pool: Pool, has_choices: bool) -> AnyView {
    let (wanted, pages) = (RwSignal::new(0), Memo::new(move |_| pool.rows().len().div_ceil(ROWS_TO_A_PAGE)));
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
    let rows = live_block(ids, move |ids| {
        ids.into_iter().map(|id| saved_row(pool, id, has_choices)).collect::<Vec<_>>().into_any()
    });
    let paging = move || {
        let newer = Button::new(say!(text::newer_rows), move || wanted.set(page() - 1)).when(move || page() > 0);
        let older =
            Button::new(say!(text::older_rows), move || wanted.set(page() + 1)).when(move || page() + 1 < pages.get());
        let place = Text::live(move || labels::OUT_OF.with([(page() as u64 + 1).into(), (pages.get() as u64).into()]));
        block("controls", [newer.view(), place, older.view()])
    };
    let paging = live_block(move || pages.get() > 1, move |is_long| is_long.then(paging).into_any());
    block(
        if has_choices { "stack tight group-grid with-choices" } else { "stack tight group-grid" },
        [new_row(pool, has_choices), rows, paging],
    )
}
