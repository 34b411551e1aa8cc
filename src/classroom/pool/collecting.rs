//! The ways in for results, a tab each, and the tools under them.

use super::import::Inbox;
use super::stage::Stage;
use super::store::Pool;
use super::text::collecting as text;
use super::{camera, codes, export, grid, sheet};
use crate::browser::lifetime::effect;
use crate::language::{Text, labels, say};
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::navigation::tab_memory::remembered;
use crate::part::part;
use crate::widgets::{Button, block, live_block, once_loaded, option_buttons, status};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Codes,
    Camera,
    Table,
    Sheet,
}

const WAY: ChoiceSetting<Way> = ChoiceSetting::new(
    "view",
    &[("codes", Way::Codes), ("camera", Way::Camera), ("table", Way::Table), ("sheet", Way::Sheet)],
);

/// What has been typed or pasted and not yet added. It outlasts its tab.
#[derive(Clone, Copy)]
pub struct Drafts {
    codes: RwSignal<String>,
    sheet: RwSignal<String>,
}

impl Drafts {
    pub fn new() -> Self {
        Self { codes: remembered("codes", String::new()), sheet: remembered("sheet", String::new()) }
    }
}

fn tools(pool: Pool, outcome: RwSignal<Text>) -> AnyView {
    let has_rows = move || !pool.rows().is_empty();
    let undo = move || {
        outcome.set(Text::NONE);
        pool.undo();
    };
    let save = move || {
        if export::results(pool).is_err() {
            outcome.set(labels::DOWNLOAD_FAILED.into());
        }
    };
    let remove_all = move || {
        outcome.set(Text::NONE);
        pool.remove_all();
    };
    let buttons = [
        Button::new(say!(text::undo), undo).enabled_when(move || pool.can_undo()).view(),
        Button::new(say!(text::export), save).enabled_when(has_rows).view(),
        Button::new(say!(text::remove_all), remove_all)
            .enabled_when(move || has_rows() && pool.class().is_some())
            .class("button quiet")
            .view(),
        Text::live(move || match pool.rows().len() as u64 {
            0 => say!(text::no_rows).styled("hint"),
            rows => say!(text::row_count, rows).styled("hint"),
        }),
    ];
    block("controls pool-tools", buttons)
}

pub fn view(link: Link, pool: Pool, drafts: Drafts, stage: Memo<Option<Stage>>) -> AnyView {
    let outcome = RwSignal::new(Text::NONE);
    let class = Memo::new(move |_| pool.class());
    let way = link.get(WAY);
    effect(move || {
        class.track();
        outcome.set(Text::NONE);
    });
    let inbox = Inbox::new(pool, drafts.sheet, outcome);
    let open = move |way: Way| match way {
        Way::Codes => codes::view(pool, drafts.codes, outcome),
        Way::Camera => camera::view(Callback::new(move |code: String| codes::add_scanned(pool, &code))),
        Way::Table => once_loaded(part!(pool_grid: fn(Pool) -> AnyView = &(grid::view as _)), move |view| view(pool)),
        Way::Sheet => sheet::view(inbox),
    };
    let tabs = move |has_class: bool| {
        if !has_class {
            return block("narration hint", [say!(text::choose_a_class).view()]);
        }
        let names = vec![say!(text::codes), say!(text::camera), say!(text::table), say!(text::sheet)];
        block(
            "stack",
            [option_buttons(link, WAY, "tabs", labels::VIEW.into(), names), live_block(move || way.get(), open)],
        )
    };
    // Out of sight it is kept, so that the camera goes on reading while the class watches its results.
    let is_out_of_sight = move || stage.get() == Some(Stage::Results);
    let panel = view! {
        <div class="stack collecting" class:unseen=is_out_of_sight inert=is_out_of_sight>
            {live_block(move || class.read().is_some(), tabs)}
            {status("report", move || outcome.get())}
            {tools(pool, outcome)}
        </div>
    };
    [panel.into_any(), inbox.view()].into_any()
}
