//! The question, and the learner's guess.

use super::parts::{GUESS, arena, side_names};
use super::text::predict;
use crate::language::say;
use crate::lessons::Page;
use crate::lessons::dice::DICE;
use crate::navigation::Link;
use crate::widgets::block;

const FACES: u32 = 6;

pub fn page(_: Link) -> Page {
    let names = side_names();
    let captions = [0, 1].map(|side| {
        let totals = say!(predict::totals, low = DICE[side], high = DICE[side] * FACES);
        names[side].clone().then(totals.styled("caption"))
    });
    Page::new(
        say!(predict::body),
        block("stack", [arena::still_life(captions).view(), GUESS.ask(say!(predict::prompt))]),
    )
}
