//! What a state is: where the first roll leaves a crowd of players.

use super::parts::diagram::diagram;
use super::parts::matrix::{entry, explanation};
use super::parts::{pictured_state, state};
use super::text::{self, states};
use crate::figures::{Arrow, ArrowLook};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::fraction::to_f64;
use crate::probability::yahtzee::{Moves, Player, Rules};
use crate::widgets::{Cell, Reveal, Row, Table, block, drawing, table};

const RULES: Rules = Rules::CLASSIC;

/// The first stage shows the first state, and so on.
fn stage_of(state: usize) -> u32 {
    state as u32 + 1
}

fn narration(moves: &Moves, stage: u32) -> Text {
    let all = moves.all_ways(0);
    let Some(to) = (stage as usize).checked_sub(1) else { return say!(states::start, all) };
    let players = moves.ways(0, to);
    match to {
        0 => say!(states::none_alike, players, all),
        _ if to == RULES.goal() => say!(states::all_alike, players, all),
        _ => say!(states::some_alike, players, all, size = state(to), chance = entry(moves, 0, to)),
    }
}

fn crowd(moves: &Moves, stage: u32) -> Table {
    let row = |to: usize| {
        let players = Cell::new(moves.ways(0, to)).explained(explanation(RULES, moves, 0, to), [(to, 0)]);
        let [players, chance] =
            [players, Cell::new(entry(moves, 0, to))].map(|cell| cell.shown_from(stage_of(to), stage));
        Row::new([Cell::heading(pictured_state(to)), players, chance])
    };
    let headings = [say!(states::after), say!(text::players), labels::CHANCE.into()];
    Table {
        name: say!(states::after),
        head: vec![Row::new(headings.map(Cell::heading))],
        body: (0..moves.states()).map(row).collect(),
        narration: Some(narration(moves, stage)),
    }
}

fn first_roll(moves: &Moves, stage: u32) -> Text {
    let restyle = |arrow: &mut Arrow| {
        if stage < stage_of(arrow.to) {
            arrow.look = ArrowLook::NotYetShown;
        } else if stage == stage_of(arrow.to) {
            arrow.look = ArrowLook::Lit;
        }
    };
    diagram(moves, |from, _| from == 0, &restyle, &|at| {
        if stage < stage_of(at) { 0.0 } else { to_f64(&moves.chance(0, at)) }
    })
}

pub fn page(link: Link) -> Page {
    let moves = || RULES.moves(Player::Flexible);
    let reveal = Reveal::new(link, stage_of(RULES.goal()));
    let picture = drawing(labels::DIAGRAM, move || first_roll(&moves(), reveal.stage()));
    let linked = block("linked", [picture, table("crowd-table", move || crowd(&moves(), reveal.stage()))]);
    Page::new(say!(states::body, all = moves().all_ways(0)), block("stack", [linked, reveal.controls()]))
}
