//! Builds a figure up a stage at a time. The link's `show` says how far.

use super::controls::{Button, block};
use crate::context::{Link, Text, labels};
use crate::input;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Reveal {
    link: Link,
    last: u32,
    stage: Memo<u32>,
}

impl Reveal {
    pub fn new(link: Link, last: u32) -> Self {
        let parse = move |text: &str| {
            input::choice(text, &[("all", last.into())]).or_else(|_| input::count(text, 0..=last.into()))
        };
        let stage = link.read(move |reader| reader.optional("show", &0, parse).unwrap_or(0) as u32);
        Self { link, last, stage }
    }

    pub fn stage(self) -> u32 {
        self.stage.get()
    }

    pub fn is_complete(self) -> bool {
        self.stage() == self.last
    }

    pub fn go_to(self, stage: u32) {
        self.link.edit(&|query| match stage {
            0 => query.remove("show"),
            _ if stage >= self.last => query.set("show", "all"),
            _ => query.set("show", stage),
        });
    }

    pub fn complete(self) {
        self.go_to(self.last);
    }

    pub fn controls(self) -> AnyView {
        let back =
            Button::new(labels::REVEAL_BACK, move || self.go_to(self.stage() - 1)).when(move || self.stage() > 0);
        let next =
            Button::new(labels::REVEAL_NEXT, move || self.go_to(self.stage() + 1)).when(move || !self.is_complete());
        let either_end = Button::showing(
            Text::live(move || if self.is_complete() { labels::REVEAL_NONE } else { labels::REVEAL_ALL }.into()),
            move || self.go_to(if self.is_complete() { 0 } else { self.last }),
        );
        let pips = Text::live(move || {
            Text::joined(
                (1..=self.last).map(|stage| Text::NONE.styled(if stage <= self.stage() { "pip on" } else { "pip" })),
            )
        });
        block("controls", [back.view(), next.class("button primary").view(), either_end.view(), block("pips", [pips])])
    }
}
