//! Builds a figure up a stage at a time. The link's `show` says how far.

use super::beats::{self, Beats, Direction, Phase};
use super::boxes::block;
use super::controls::Button;
use super::table::{Table, table};
use crate::browser::OnShow;
use crate::input;
use crate::language::{Text, is_covered, labels};
use crate::navigation::Link;
use leptos::prelude::*;
use std::sync::Arc;

static ON_SHOW: OnShow<Reveal> = OnShow::new();

#[derive(Clone, Copy)]
pub struct Reveal {
    link: Link,
    last: u32,
    stage: Memo<u32>,
    ending_key: Option<&'static str>,
}

impl Reveal {
    pub fn new(link: Link, last: u32) -> Self {
        Self::allowing(link, last, last)
    }

    /// For a figure whose stages change as it is edited. A link may then name one as late as `most`, which means all.
    pub fn allowing(link: Link, last: u32, most: u32) -> Self {
        let parse = move |text: &str| {
            input::choice(text, &[("all", last.into())]).or_else(|_| input::count(text, 0..=most.into()))
        };
        let stage =
            link.read(move |reader| reader.optional("show", "0", parse).map_or(0, |stage| last.min(stage as u32)));
        Self { link, last, stage, ending_key: None }
    }

    /// The one whose controls are on the page.
    pub fn on_show() -> Option<Self> {
        ON_SHOW.get()
    }

    /// For a figure on paper, which stays at its last stage.
    pub fn whole(link: Link, last: u32) -> Self {
        Self { link, last, stage: Memo::new(move |_| last), ending_key: None }
    }

    /// For a figure whose story ends with a choice, which the link holds under `key`. Building it again undoes the choice.
    pub fn with_ending(self, key: &'static str) -> Self {
        Self { ending_key: Some(key), ..self }
    }

    /// While answers are covered, nothing has been built up.
    pub fn stage(self) -> u32 {
        if is_covered() { 0 } else { self.stage.get() }
    }

    pub fn is_complete(self) -> bool {
        self.stage() == self.last
    }

    pub fn go_to(self, stage: u32) {
        self.link.edit(&|query| {
            match stage {
                0 => query.remove("show"),
                _ if stage >= self.last => query.set("show", "all"),
                _ => query.set("show", stage),
            }
            if let Some(key) = self.ending_key.filter(|_| stage < self.last || !untrack(|| self.is_complete())) {
                query.remove(key);
            }
            // Showing a stage is a way of revealing the answers.
            if stage > 0 && untrack(is_covered) {
                query.set("reveal", 1);
            }
        });
    }

    pub fn complete(self) {
        self.go_to(self.last);
    }

    /// A table that is built up, over these controls.
    pub fn table(self, class: &'static str, describe: impl Fn(u32) -> Table + Send + Sync + 'static) -> AnyView {
        block("stack", [table(class, move || describe(self.stage())), self.controls()])
    }

    pub fn controls(self) -> AnyView {
        ON_SHOW.set(self);
        beats::add(Phase::Figure, Arc::new(self));
        let back = Button::new(labels::REVEAL_BACK, move || self.go_to(self.stage() - 1))
            .enabled_when(move || self.stage() > 0);
        let next = Button::new(labels::REVEAL_NEXT, move || self.go_to(self.stage() + 1))
            .enabled_when(move || !self.is_complete());
        let either_end = Button::showing(
            Text::live(move || Text::from(if self.is_complete() { labels::REVEAL_NONE } else { labels::REVEAL_ALL })),
            move || self.go_to(if self.is_complete() { 0 } else { self.last }),
        );
        let pips = Text::live(move || {
            Text::joined(
                (1..=self.last).map(|stage| Text::NONE.styled(if stage <= self.stage() { "pip on" } else { "pip" })),
            )
        });
        block(
            "controls",
            [
                back.class("button one-stage").view(),
                next.class("button one-stage").view(),
                either_end.view(),
                block("pips", [pips]),
            ],
        )
    }
}

impl Beats for Reveal {
    fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => !self.is_complete(),
            Direction::Back => self.stage() > 0,
        }
    }

    fn go(&self, direction: Direction) {
        self.go_to(if direction == Direction::Forward { self.stage() + 1 } else { self.stage() - 1 });
    }
}
