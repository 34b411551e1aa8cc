//! The tab for tallies that are pasted from a spreadsheet, or opened from a file.

use super::export;
use super::file_input::chooser;
use super::import::{Inbox, Source};
use super::text::sheet as text;
use super::text_box::TextBox;
use crate::exercises::Choices;
use crate::language::{labels, say};
use crate::widgets::{Button, block};
use leptos::prelude::*;

pub fn view(inbox: Inbox) -> AnyView {
    inbox.get_ready();
    let experiment = inbox.pool.experiment();
    let label = match experiment.choices {
        Some(&Choices { names: [first, second], either, .. }) => {
            say!(text::label_with_choices, choices = either, first, second)
        }
        None => say!(text::label),
    };
    let template = Button::new(say!(text::template), move || {
        if export::template(&experiment).is_err() {
            inbox.outcome.set(labels::DOWNLOAD_FAILED.into());
        }
    });
    let submit = Callback::new(move |()| inbox.add(Source::Pasted));
    let files = [chooser(inbox.add_file()), template.class("button quiet").view()];
    let entry = TextBox { label, typed: inbox.pasted, action: say!(text::add), submit, submits_on_enter: false };
    block("stack", [entry.view(), block("controls", files)])
}
