//! A table whose cells explain themselves when chosen by pointer, touch or keyboard.

mod description;

pub use description::{Cell, CellPosition, Row, Table};

use super::boxes::{scroller, status};
use super::export::{Subject, export_button};
use crate::browser;
use crate::browser::lifetime::{effect, while_shown};
use crate::language::{Text, is_covered, labels};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Head,
    Body,
}

type Describe = Box<dyn Fn() -> Table + Send + Sync>;
pub(super) type SharedDescribe = Arc<dyn Fn() -> Table + Send + Sync>;

/// While answers are covered, so are its cells.
pub fn table(class: &'static str, describe: impl Fn() -> Table + Send + Sync + 'static) -> AnyView {
    table_choosing(class, RwSignal::new(None), Box::new(describe))
}

/// A table whose chosen cell another part of the figure can follow.
pub fn table_choosing(class: &'static str, chosen: RwSignal<Option<CellPosition>>, describe: Describe) -> AnyView {
    exportable(class, chosen, Arc::new(move || if is_covered() { describe().covered() } else { describe() }))
}

/// A table of what happened. It stays on show while answers are covered, but for any answers within its cells.
pub fn observed_table(class: &'static str, describe: impl Fn() -> Table + Send + Sync + 'static) -> AnyView {
    exportable(class, RwSignal::new(None), Arc::new(describe))
}

/// A table with no button to copy or save it, since it is on paper or is part of another figure.
pub fn plain_table(class: &'static str, describe: impl Fn() -> Table + Send + Sync + 'static) -> AnyView {
    table_view(class, RwSignal::new(None), Arc::new(describe), ().into_any())
}

fn exportable(class: &'static str, chosen: RwSignal<Option<CellPosition>>, describe: SharedDescribe) -> AnyView {
    let button = export_button(Subject::Table { class, describe: Arc::clone(&describe) });
    table_view(class, chosen, describe, button)
}

fn table_view(
    class: &'static str,
    chosen: RwSignal<Option<CellPosition>>,
    describe: SharedDescribe,
    button: AnyView,
) -> AnyView {
    let table = Memo::new(move |_| describe());
    let element: NodeRef<leptos::html::Table> = NodeRef::new();

    // A new stage has its own story to tell, but a moved slider leaves the chosen cell explained.
    let narration = Memo::new(move |_| table.read().narration.clone());
    let stage = Memo::new(move |_| {
        (narration.get().and_then(|text| text.passage_line()), table.read().explained_cells().count())
    });
    effect(move || {
        stage.track();
        chosen.set(None);
    });

    let rows = move |section: Section| {
        let in_head = section == Section::Head;
        let table = table.read();
        let chosen_now = chosen.get();
        let sources = chosen_now.and_then(|position| table.cell(position)).map_or(&[][..], |cell| &cell.0.sources);
        let tab_stop = chosen_now.or_else(|| table.explained_cells().next());
        let row_view = |(row, Row { cells, class }): (usize, &Row)| {
            let cell_view = |(column, cell): (usize, &Cell)| {
                let position = (row, column);
                let content = if cell.0.explanation.is_some() {
                    explained_content(cell, position, chosen, tab_stop == Some(position))
                } else {
                    view! { <div inner_html=cell.0.text.html()></div> }.into_any()
                };
                let lit = if !in_head && sources.contains(&position) { " source" } else { "" };
                wrap(cell, format!("{}{lit}", cell.0.class), in_head, content)
            };
            view! { <tr class=*class>{cells.iter().enumerate().map(cell_view).collect_view()}</tr> }
        };
        let rows = if in_head { &table.head } else { &table.body };
        rows.iter().enumerate().map(row_view).collect_view()
    };

    let key = move |event: web_sys::KeyboardEvent| {
        let place = event_target::<web_sys::Element>(&event).get_attribute("data-cell").unwrap_or_default();
        let from = place.split_once('-').and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()));
        let Some(from) = from.filter(|_| event.key().starts_with("Arrow") && !event.alt_key()) else { return };
        event.prevent_default();
        if let Some((row, column)) = table.read_untracked().neighbour(from, &event.key()) {
            chosen.set(Some((row, column)));
            let button = element
                .get_untracked()
                .and_then(|table| table.query_selector(&format!("[data-cell='{row}-{column}']")).ok()?);
            browser::focus(button.map(JsCast::unchecked_into));
        }
    };
    let note = move || {
        let table = table.read();
        let explanation = chosen.get().and_then(|position| table.cell(position)?.0.explanation.clone());
        let hint = || table.explained_cells().next().map(|_| Text::from(labels::CHOOSE_CELL).styled("hint"));
        explanation.or_else(|| narration.get()).or_else(hint).unwrap_or(Text::NONE)
    };

    let grid = view! {
        <table node_ref=element on:keydown=while_shown(key)>
            <thead>{move || rows(Section::Head)}</thead>
            <tbody>{move || rows(Section::Body)}</tbody>
        </table>
    };
    let name = Signal::derive(move || table.read().name.plain());
    let button = view! { <div class="table-export" hidden=move || table.read().body.is_empty()>{button}</div> };
    view! { <div class=format!("table result {class}")>{button}{scroller(name, grid.into_any())}{status("note", note)}</div> }
        .into_any()
}

/// A button that chooses its cell. Only one in a table is a tab stop: the arrow keys reach the rest.
fn explained_content(
    cell: &Cell,
    position: CellPosition,
    chosen: RwSignal<Option<CellPosition>>,
    is_tab_stop: bool,
) -> AnyView {
    let (row, column) = position;
    let is_chosen = chosen.get() == Some(position);
    let html = cell.0.text.html();
    view! {
        <button
            type="button"
            data-cell=format!("{row}-{column}")
            tabindex=if is_tab_stop { "0" } else { "-1" }
            aria-label=html.contains("<math").then(|| cell.0.text.plain())
            aria-pressed=if is_chosen { "true" } else { "false" }
            on:click=while_shown(move |_| chosen.set((!is_chosen).then_some(position)))
            inner_html=html.clone()
        ></button>
    }
    .into_any()
}

fn wrap(cell: &Cell, class: String, in_head: bool, content: AnyView) -> AnyView {
    let span = (cell.0.span > 1).then_some(cell.0.span);
    if cell.0.is_heading {
        return view! { <th class=class colspan=span scope=if in_head { "col" } else { "row" }>{content}</th> }
            .into_any();
    }
    let (name, exact) = cell.0.quantity.clone().unzip();
    let translate = name.is_some().then_some("no");
    view! { <td class=class colspan=span translate=translate data-q=name data-exact=exact.flatten()>{content}</td> }
        .into_any()
}
