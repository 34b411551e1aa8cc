//! The finish line: what has been done, and the hand-in code.

use super::desk::Desk;
use super::text;
use crate::assign::marks;
use crate::figures::cheer;
use crate::input::hand_in::Outcome;
use crate::language::{Text, labels, say};
use crate::widgets::{block, copy_button, qr_code};
use leptos::prelude::*;

pub fn view(desk: Desk) -> AnyView {
    let hand_in = Memo::new(move |_| desk.hand_in());
    let code = Signal::derive(move || hand_in.read().to_string());
    let summary = move || match hand_in.read().marks.iter().filter(|mark| mark.outcome == Outcome::NotDone).count() {
        0 => cheer(say!(text::finished)).styled("finish-word"),
        left => say!(text::unfinished, count = left as u64),
    };
    let written = view! {
        <p class="hand-in-code">
            <span class="hint">{Text::live(move || say!(text::your_code, seat = hand_in.read().seat))}</span>
            <code translate="no">{move || code.get()}</code>
        </p>
    };
    // The words come first, so that on a phone nobody takes the QR code for proof that the work has been sent.
    let words = [say!(text::how_to_hand_in).view(), written.into_any(), copy_button(labels::COPY.into(), code)];
    let card = block("hand-in", [block("stack tight", words), Text::live(move || qr_code(&code.get()))]);
    block("stack finish", [Text::live(summary), card, marks::key().view()])
}
