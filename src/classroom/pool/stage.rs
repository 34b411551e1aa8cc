//! The two beats of a projected experiment: the class joins, and then sees its results.

use super::text::stages as text;
use crate::language::say;
use crate::link::ChoiceSetting;
use crate::navigation::{DisplayMode, Link};
use crate::widgets::{live_block, option_buttons, walk_through};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Joining,
    Results,
}

const STAGE: ChoiceSetting<Stage> =
    ChoiceSetting::new("show", &[("join", Stage::Joining), ("results", Stage::Results)]);

impl Stage {
    /// There is none unless the page is projected: it then has room for both.
    pub fn follow(link: Link) -> Memo<Option<Self>> {
        let stage = link.get(STAGE);
        Memo::new(move |_| DisplayMode::now().present.then(|| stage.get()))
    }
}

pub fn buttons(link: Link, stage: Memo<Option<Stage>>) -> AnyView {
    let build = move || {
        walk_through(link, STAGE);
        option_buttons(link, STAGE, "segments", say!(text::name), vec![say!(text::joining), say!(text::results)])
    };
    live_block(move || stage.read().is_some(), move |is_projected| is_projected.then(build).into_any())
}
