//! The header's controls for showing a page to a room.

use super::paging::turn;
use crate::context::showing::{self, Showing};
use crate::context::{Text, labels, navigation};
use crate::widgets::{Button, block, live_block};
use leptos::prelude::*;

/// An iPhone has no full screen, and a call that it lacks would throw.
fn full_screen(wanted: bool) {
    if !document().fullscreen_enabled() || wanted == document().fullscreen_element().is_some() {
        return;
    }
    match document().document_element() {
        Some(root) if wanted => drop(root.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

fn present(wanted: bool) {
    navigation::edit(&|query| if wanted { query.set("present", 1) } else { query.remove("present") });
    full_screen(wanted);
}

fn cover() {
    navigation::edit(&|query| {
        query.set("hide", 1);
        query.remove("reveal");
    });
}

fn quiet(label: impl Into<Text>, press: fn()) -> AnyView {
    Button::new(label, press).class("button quiet").view()
}

/// Reveals this step's answers, or covers them.
pub fn cover_button() -> AnyView {
    let withheld = || Showing::now().withholds_answers();
    let label = Text::live(move || if withheld() { labels::REVEAL_ANSWERS } else { labels::COVER_ANSWERS }.into());
    Button::showing(label, move || if withheld() { showing::uncover() } else { cover() })
        .class("button cover-switch")
        .view()
}

pub fn controls() -> AnyView {
    let presenting = || {
        let stop_covering = || quiet(labels::STOP_COVERING, || navigation::edit(&|query| query.remove("hide")));
        let buttons = [
            quiet(Text::symbol("←", labels::BACK.into()), || _ = turn(false)),
            quiet(Text::symbol("→", labels::NEXT.into()), || _ = turn(true)),
            live_block(|| Showing::now().hide, move |is_hiding| is_hiding.then(stop_covering).into_any()),
            Button::new(labels::FULL_SCREEN, || full_screen(true)).class("button quiet if-windowed").view(),
            quiet(labels::STOP_PRESENTING, || present(false)),
        ];
        block("button-row", buttons)
    };
    let start = || Button::new(labels::PRESENT, || present(true)).class("button quiet if-roomy").view();
    live_block(|| Showing::now().present, move |is_on| if is_on { presenting() } else { start() })
}
