//! One cell of the recurrence, in players: who has three alike after two rolls.

use super::parts::diagram::diagram;
use super::parts::matrix::entry;
use super::parts::{pictured_state, state};
use super::text::{self, second_roll};
use crate::figures::{Arrow, ArrowLook};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::decimal::{fixed, percent};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::yahtzee::{Moves, Player, Rules};
use crate::widgets::{Cell, Reveal, Row, Table, block, drawing, table};

/// The state with three alike. A stage shows the way in from each state up to it, and the last stage adds them.
const TARGET: usize = 2;
const ADDED: u32 = TARGET as u32 + 2;

/// The mean number of players who come to the target from this state.
fn arrivals(moves: &Moves, from: usize) -> Fraction {
    moves.chance(from, TARGET) * Fraction::from(moves.ways(0, from))
}

fn way_in(moves: &Moves, from: usize) -> Text {
    let arrive = fixed(&arrivals(moves, from), 1);
    say!(
        second_roll::way_in,
        players = moves.ways(0, from),
        size = state(from),
        chance = entry(moves, from, TARGET),
        arrive
    )
}

fn ways_in(moves: &Moves, stage: u32) -> Table {
    let total = (0..=TARGET).fold(Fraction::ZERO, |sum, from| sum + arrivals(moves, from));
    let all = moves.all_ways(0);
    let sum =
        say!(second_roll::sum, total = fixed(&total, 1), all, chance = percent(&(&total / Fraction::from(all)), 3));
    let row = |from: usize| {
        let arrive = Cell::new(fixed(&arrivals(moves, from), 1)).explained(way_in(moves, from), [(from, 1), (from, 2)]);
        let [chance, arrive] =
            [Cell::new(entry(moves, from, TARGET)), arrive].map(|cell| cell.shown_from(from as u32 + 1, stage));
        Row::new([Cell::heading(pictured_state(from)), Cell::new(moves.ways(0, from)), chance, arrive])
    };
    let added = Cell::new(fixed(&total, 1)).explained(sum.clone(), (0..=TARGET).map(|from| (from, 3)));
    let foot = Row::new([Cell::heading(labels::TOTAL).spanning(3).class("trailing"), added.shown_from(ADDED, stage)]);
    let headings = [say!(second_roll::from), say!(text::players), say!(second_roll::chance), say!(second_roll::arrive)];
    Table {
        name: say!(second_roll::arrive),
        head: vec![Row::new(headings.map(Cell::heading))],
        body: (0..=TARGET).map(row).chain([foot.class("total")]).collect(),
        narration: Some(match stage {
            0 => say!(second_roll::start),
            ADDED => sum,
            _ => way_in(moves, stage as usize - 1),
        }),
    }
}

fn arrows_in(moves: &Moves, stage: u32) -> Text {
    let restyle = |arrow: &mut Arrow| {
        let own_stage = arrow.from as u32 + 1;
        if stage < own_stage {
            arrow.look = ArrowLook::NotYetShown;
        } else if stage == own_stage || stage == ADDED {
            arrow.look = ArrowLook::Flowing;
        }
    };
    diagram(moves, |_, to| to == TARGET, &restyle, &|at| to_f64(&moves.chance(0, at)))
}

pub fn page(link: Link) -> Page {
    let moves = || Rules::CLASSIC.moves(Player::Flexible);
    let reveal = Reveal::new(link, ADDED);
    let picture = drawing(labels::DIAGRAM, move || arrows_in(&moves(), reveal.stage()));
    let linked = block("linked", [picture, table("crowd-table", move || ways_in(&moves(), reveal.stage()))]);
    Page::new(say!(second_roll::body, all = moves().all_ways(0)), block("stack", [linked, reveal.controls()]))
}
