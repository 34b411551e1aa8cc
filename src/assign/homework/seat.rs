//! Asks for the student's seat number.

use super::desk::Desk;
use super::text;
use crate::browser;
use crate::browser::lifetime::while_shown;
use crate::classroom::problem_set::ProblemSet;
use crate::input::{self, MAX_SEAT};
use crate::language::{Text, say};
use crate::widgets::{Button, block, dialog_while, status};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
struct SeatField {
    typed: RwSignal<String>,
    error: RwSignal<Text>,
}

impl SeatField {
    fn new() -> Self {
        Self { typed: RwSignal::default(), error: RwSignal::new(Text::NONE) }
    }

    /// If there is none, the field says why.
    fn seat(self) -> Option<u32> {
        let seat = input::seat(&self.typed.read()).ok();
        self.error.set(if seat.is_some() { Text::NONE } else { say!(text::bad_seat, most = MAX_SEAT) });
        seat
    }

    fn view(self, on_enter: Callback<()>) -> AnyView {
        let edit = move |event: web_sys::Event| {
            self.typed.set(event_target_value(&event));
            self.error.set(Text::NONE);
        };
        let key = move |event: web_sys::KeyboardEvent| {
            if browser::is_enter(&event) {
                event.prevent_default();
                on_enter.run(());
            }
        };
        view! {
            <label class="seat-field">
                {say!(text::seat).view()}
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-invalid=move || (self.error.get() != Text::NONE).then_some("true")
                    on:input=while_shown(edit)
                    on:keydown=while_shown(key)
                />
            </label>
            {status("error", move || self.error.get())}
        }
        .into_any()
    }
}

pub fn first_form(set: Arc<ProblemSet>) -> AnyView {
    let field = SeatField::new();
    let about = say!(text::about, count = set.items.len() as u64);
    let start = Callback::new(move |()| drop(field.seat().map(|seat| Desk::take(&set, seat))));
    let button = Button::new(say!(text::start), move || start.run(())).class("button primary");
    block("stack seat-form", [about.view(), field.view(start), button.view()])
}

/// For another student at the same device, or a number that was mistyped.
pub fn change_button(set: Arc<ProblemSet>, desk: Desk) -> AnyView {
    let is_open = RwSignal::new(false);
    let label = say!(text::change_seat, seat = desk.seat);
    let set = StoredValue::new(set);
    let desk = StoredValue::new(desk);
    let form = move |close: Callback<()>| {
        let field = SeatField::new();
        let change = move |brings_work: bool| {
            let (Some(seat), set, old) = (field.seat(), set.get_value(), desk.get_value()) else { return };
            let brings_work = brings_work && seat != old.seat;
            if brings_work && Desk::has_work(&set, seat) {
                return field.error.set(say!(text::seat_has_work, seat));
            }
            close.run(());
            let new = Desk::take(&set, seat);
            if brings_work {
                old.move_to(&new);
            }
        };
        // Under another seat's numbers, the answers would be to other problems.
        let can_move = !set.read_value().varies_by_seat && Desk::has_work(&set.read_value(), desk.read_value().seat);
        let buttons = [
            Button::new(say!(text::use_seat), move || change(false)).class("button primary").view(),
            can_move.then(|| Button::new(say!(text::move_work), move || change(true)).view()).into_any(),
        ];
        let enter = Callback::new(move |()| change(false));
        block("stack seat-form", [say!(text::change_help).view(), field.view(enter), block("controls", buttons)])
    };
    let button = Button::new(label, move || is_open.set(true)).class("button quiet");
    [button.view(), dialog_while(is_open, say!(text::seat), Box::new(form))].into_any()
}
