//! The wheel, and the learner's guess.

use super::parts::GUESS;
use super::parts::wheel::wheel;
use super::text::predict;
use crate::language::say;
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::ruin::wheel::red;
use crate::widgets::{block, chance};
use leptos::prelude::IntoAny;

pub fn page(_: Link) -> Page {
    let one_spin = say!(predict::one_spin, win = chance(red().value()).given());
    let wheel = [block("large-wheel", [wheel().view()]), block("one-spin", [one_spin.view()])];
    Page::new(say!(predict::body), block("stack", [wheel.into_any(), GUESS.ask(say!(predict::prompt))]))
}
