//! The question, and the learner's guess.

use super::parts::{GUESS, arena, side_names};
use super::text::predict;
use crate::language::say;
use crate::lessons::Page;
use crate::lessons::dice::DICE;
use crate::navigation::Link;
use crate::probability::dice::Duel;
use crate::widgets::block;

pub fn page(_: Link) -> Page {
    let sides = Duel::ordinary(DICE[0], DICE[1]).0;
    let names = side_names();
    let captions = [0, 1].map(|side| {
        let totals = say!(predict::totals, low = sides[side].lowest(), high = sides[side].highest());
        names[side].clone().then(totals.styled("caption"))
    });
    Page::new(
        say!(predict::body),
        block("stack", [arena::still_life(captions).view(), GUESS.ask(say!(predict::prompt))]),
    )
}
