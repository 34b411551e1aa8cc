//! The chain as a diagram that is edited by tapping.

use super::settings::{LEAST_STATES, MOVE_KEYS, Settings};
use super::{Editor, text};
use crate::browser::lifetime::{Tasks, while_shown};
use crate::charts::Tone;
use crate::figures::{Arrow, ArrowLook, RingDiagram, State, Tapped};
use crate::language::{Text, say};
use crate::probability::fraction::to_f64;
use crate::widgets::{Button, block, live_block};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// The matrix has a longer chance in full.
const MOST_LABEL_BYTES: usize = 11;

pub fn picture(settings: &Settings, chosen: Option<Tapped>) -> Text {
    let state = |state: usize| State {
        name: settings.name(state),
        picture: None,
        tone: (chosen == Some(Tapped::State(state))).then_some(Tone::ACCENT),
        fill: if state == settings.start { 1.0 } else { 0.0 },
    };
    let mut arrows = Vec::new();
    for (from, row) in settings.moves.iter().enumerate() {
        for (to, chance) in row.iter().enumerate() {
            let is_chosen = chosen == Some(Tapped::Arrow(from, to));
            let label = match &chance.written {
                _ if chance.value.is_zero() && !is_chosen => continue,
                _ if chance.value.is_zero() => "?",
                written if written.len() > MOST_LABEL_BYTES => "…",
                written => written,
            };
            let look = if is_chosen { ArrowLook::Lit } else { ArrowLook::Plain };
            arrows.push(Arrow { from, to, label: label.into(), weight: to_f64(&chance.value), look });
        }
    }
    let states = (0..settings.count()).map(state).collect();
    RingDiagram { states, arrows, may_be_a_row: false, description: say!(text::diagram) }.draw()
}

fn panel(editor: Editor, chosen: Option<Tapped>, choose: WriteSignal<Option<Tapped>>) -> AnyView {
    let name = move |state: usize| editor.settings.read().name(state);
    match chosen {
        None => say!(text::how_to_tap).styled("hint").view(),
        Some(Tapped::State(state)) => {
            let remove = Button::new(say!(text::remove_state), move || {
                editor.remove_state(state);
                choose.set(None);
            });
            let remove =
                remove.enabled_when(move || editor.settings.read().count() > LEAST_STATES).class("button quiet");
            block("field-row tapped", [say!(text::tap_the_next).styled("hint").view(), remove.view()])
        }
        Some(Tapped::Arrow(from, to)) => {
            let remove = Button::new(say!(text::remove_arrow), move || {
                editor.form.set(MOVE_KEYS[from][to], "");
                choose.set(None);
            });
            let label = say!(text::chance_of_move, from = name(from), to = name(to));
            block(
                "field-row tapped",
                [editor.field(MOVE_KEYS[from][to], label, "setting stacked"), remove.class("button quiet").view()],
            )
        }
    }
}

/// This is a short cut for pointers. The matrix offers all of it to the keyboard.
pub fn diagram(editor: Editor) -> AnyView {
    let (tapped, choose) = signal(None);
    let chosen = Memo::new(move |_| {
        let count = editor.settings.read().count();
        tapped.get().filter(|tapped| match *tapped {
            Tapped::State(state) => state < count,
            Tapped::Arrow(from, to) => from.max(to) < count,
        })
    });
    let element: NodeRef<leptos::html::Div> = NodeRef::new();
    let tasks = Tasks::new();
    let tap = move |event: web_sys::MouseEvent| {
        let next = match (chosen.get_untracked(), Tapped::by(&event)) {
            (Some(Tapped::State(from)), Some(Tapped::State(to))) => Some(Tapped::Arrow(from, to)),
            (_, next) => next,
        };
        choose.set(next);
        // Not a timer: a busy browser handles waiting keys before it, and the first digits would be lost.
        tasks.spawn(leptos::task::tick(), move |()| {
            let field = element.get().and_then(|panel| panel.query_selector("input").ok().flatten());
            if let (Some(Tapped::Arrow(..)), Some(field)) =
                (next, field.as_ref().and_then(JsCast::dyn_ref::<web_sys::HtmlInputElement>))
            {
                _ = field.focus();
                field.select();
            }
        });
    };
    view! {
        <div class="form-picture chain-picture tappable" on:click=while_shown(tap)>
            {Text::live(move || picture(&editor.settings.read(), chosen.get()).given())}
        </div>
        <div class="tap-panel" node_ref=element>{live_block(move || chosen.get(), move |chosen| panel(editor, chosen, choose))}</div>
    }
    .into_any()
}
