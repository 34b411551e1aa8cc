//! The state diagram and the transition matrix, linked.

use super::parts::diagram::diagram;
use super::parts::matrix::{ZEROS, matrix_table, row_stage};
use super::parts::state;
use super::text::matrix;
use crate::figures::{Arrow, ArrowLook, choosing_arrows};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::yahtzee::{Player, Rules};
use crate::widgets::{CellPosition, Reveal, block, drawing, table_choosing};
use leptos::prelude::*;

const RULES: Rules = Rules::CLASSIC;

fn narration(stage: u32) -> Text {
    match (0..=RULES.goal()).find(|from| row_stage(RULES, *from) == stage) {
        None if stage == ZEROS => say!(matrix::never_shrinks),
        None => say!(matrix::start),
        Some(0) => say!(matrix::first_row),
        Some(from) if from == RULES.goal() => say!(matrix::finished),
        Some(from) => say!(
            matrix::row,
            size = state(from),
            rolled = (RULES.goal() - from) as u64,
            all = RULES.moves(Player::Flexible).all_ways(from)
        ),
    }
}

pub fn page(link: Link) -> Page {
    let reveal = Reveal::new(link, row_stage(RULES, 0));
    let chosen: RwSignal<Option<CellPosition>> = RwSignal::new(None);
    let moves = RULES.moves(Player::Flexible);
    let picture = drawing(labels::DIAGRAM, move || {
        let restyle = |arrow: &mut Arrow| {
            let stage = row_stage(RULES, arrow.from);
            let is_lit = match chosen.get() {
                // The row's total, in the last column, lights all its arrows.
                Some((row, column)) => row == arrow.from && [arrow.to + 1, moves.states() + 1].contains(&column),
                None => stage == reveal.stage(),
            };
            if reveal.stage() < stage {
                arrow.look = ArrowLook::NotYetShown;
            } else if is_lit {
                arrow.look = ArrowLook::Lit;
            }
        };
        diagram(&moves, |_, _| true, &restyle, &|_| 0.0)
    });
    let choose = Callback::new(move |arrow: Option<(usize, usize)>| chosen.set(arrow.map(|(from, to)| (from, to + 1))));
    let grid = table_choosing(
        "matrix",
        chosen,
        Box::new(move || matrix_table(RULES, reveal.stage(), Some(narration(reveal.stage())))),
    );
    let linked = block("linked", [choosing_arrows(picture, choose), grid]);
    Page::new(say!(matrix::body), block("stack", [linked, reveal.controls()]))
}
