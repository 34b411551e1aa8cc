//! The chain as a table of fields, and the way to mend a row that does not add up to 1.

use super::model::total;
use super::settings::{MOVE_KEYS, NAME_KEYS, Settings};
use super::{Editor, text};
use crate::figures::narrow_characters;
use crate::language::{Text, say};
use crate::probability::fraction::{Fraction, ratio};
use crate::widgets::{Button, block, live_block, scroller};
use leptos::prelude::*;

fn row_sum(settings: &Settings, from: usize) -> Text {
    if settings.rest(from, None).value.is_zero() {
        Text::symbol("✓", say!(text::adds_up)).styled("counts")
    } else {
        Text::from(total(settings, from)).styled("error")
    }
}

fn grid(editor: Editor, count: usize) -> AnyView {
    // The settings may lose a state a moment before the grid does.
    let live = move |state: usize, words: fn(&Settings, usize) -> Text| {
        Text::live(move || {
            if state < editor.settings.read().count() { words(&editor.settings.read(), state) } else { Text::NONE }
        })
    };
    let heading = |to: usize| block("column-name", [live(to, |settings, to| settings.name(to).into())]);
    let row = |from: usize| {
        let number = |state: usize| state as u64 + 1;
        let name = editor.field(NAME_KEYS[from], say!(text::name_of, number = number(from)), "setting cell state-name");
        let cell = |to: usize| {
            editor.field(MOVE_KEYS[from][to], say!(text::cell, from = number(from), to = number(to)), "setting cell")
        };
        let sum = live(from, row_sum);
        view! { {name}{(0..count).map(cell).collect_view()}{block("row-sum", [sum])} }
    };
    // A field that cut off the end of a fraction would show a wrong number.
    let longest =
        move || editor.settings.read().moves.iter().flatten().map(|chance| chance.written.len()).max().unwrap_or(0);
    let longest_name =
        move || editor.settings.read().names.iter().map(|name| narrow_characters(&name.shown())).max().unwrap_or(0);
    let grid = view! {
        <div class="matrix-fields" style=move || format!("--states:{count};--longest:{};--longest-name:{}", longest(), longest_name())>
            {block("column-name corner", [say!(text::from_to).view()])}
            {(0..count).map(heading).collect_view()}
            {block("column-name corner", [say!(text::sum).view()])}
            {(0..count).map(row).collect_view()}
        </div>
    };
    scroller(Signal::derive(|| say!(text::matrix).plain()), grid.into_any())
}

pub fn matrix(editor: Editor) -> AnyView {
    live_block(move || editor.settings.read().count(), move |count| grid(editor, count))
}

/// A button for each arrow that could take up the difference.
pub fn mending(editor: Editor) -> AnyView {
    live_block(
        move || editor.settings.read().faulty_row().map(|from| (from, editor.settings.get())),
        move |faulty| {
            let Some((from, settings)) = faulty else { return ().into_any() };
            let rest = settings.rest(from, None);
            let button = |to: usize| {
                let mended = Some(settings.rest(from, Some(to))).filter(|mended| mended.value >= Fraction::ZERO)?;
                let label =
                    if to == from { say!(text::staying, name = settings.name(to)) } else { settings.name(to).into() };
                let written = if mended.value.is_zero() { String::new() } else { mended.written };
                Some(Button::new(label, move || editor.form.set(MOVE_KEYS[from][to], &written)).view())
            };
            let buttons: Vec<AnyView> = (0..settings.count()).filter_map(button).collect();
            let offer = if rest.value > Fraction::ZERO {
                say!(text::give_the_rest, rest = rest.written.clone())
            } else {
                say!(text::take_the_excess, excess = rest.written.trim_start_matches(['-', '−']))
            };
            let offer = (!buttons.is_empty()).then(|| offer.view());
            let is_nearly_right = rest.value.sqr() <= ratio(2u8, 100u8).sqr() && !rest.written.contains('/');
            let hint = is_nearly_right.then(|| say!(text::use_fractions).styled("hint").view());
            view! { <div class="mending">{offer}{buttons}{hint}</div> }.into_any()
        },
    )
}
