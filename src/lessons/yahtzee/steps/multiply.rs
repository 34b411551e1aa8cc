//! Three rolls, one at a time: first as a recurrence, then as a vector times the matrix.

use super::parts::diagram::diagram;
use super::parts::matrix::entry;
use super::parts::{classic, recall, state};
use super::text::{self, matrix, multiply};
use crate::charts::Tone;
use crate::figures::{Arrow, ArrowLook};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::decimal::{percent, significant};
use crate::probability::fraction::to_f64;
use crate::probability::yahtzee::{ROLLS, TurnAnalysis};
use crate::widgets::{Cell, CellPosition, Reveal, Row, Tab, Table, block, drawing, tab_group, table};
use leptos::prelude::*;

fn amount(analysis: &TurnAnalysis, rolls: u32, at: usize) -> Text {
    significant(&analysis.after_rolls[rolls as usize].chance(at), 3).into()
}

/// The states from which this roll can arrive at `to`.
fn sources(analysis: &TurnAnalysis, roll: u32, to: usize) -> impl Iterator<Item = usize> {
    (0..=to).filter(move |from| !analysis.after_rolls[roll as usize - 1].chance(*from).is_zero())
}

fn result(analysis: &TurnAnalysis, roll: u32, to: usize, lit: impl Iterator<Item = CellPosition>) -> Cell {
    let term = |from: usize| {
        Text::from(analysis.after_rolls[roll as usize - 1].chance(from)).then(" × ").then(entry(
            &analysis.moves,
            from,
            to,
        ))
    };
    let terms = Text::join(sources(analysis, roll, to).map(term), " + ");
    let why =
        say!(multiply::sum, size = state(to), roll, terms, value = analysis.after_rolls[roll as usize].chance(to));
    let shown = if to == analysis.rules.goal() {
        Tone::ACCENT.paint(amount(analysis, roll, to))
    } else {
        amount(analysis, roll, to)
    };
    Cell::new(shown).explained(why, lit)
}

fn ending(analysis: &TurnAnalysis) -> Text {
    say!(
        multiply::end,
        exact = analysis.success(),
        percent = Text::number(percent(&analysis.success(), 5).text).answer()
    )
}

fn recurrence(stage: u32) -> Table {
    let analysis = classic();
    let states = 0..analysis.moves.states();
    let row = |roll: u32| {
        let cell = |to: usize| match roll {
            0 => Cell::new(amount(&analysis, 0, to)),
            _ => result(&analysis, roll, to, sources(&analysis, roll, to).map(|from| (roll as usize - 1, from + 1)))
                .shown_from(roll, stage),
        };
        let name = if roll == 0 { say!(multiply::start_row) } else { say!(text::roll_number, number = roll) };
        Row::new([Cell::heading(name)].into_iter().chain(states.clone().map(cell)))
    };
    let names = states.clone().map(|to| Cell::heading(say!(text::alike, size = state(to))));
    Table {
        name: say!(multiply::recurrence),
        head: vec![Row::new([Cell::blank()].into_iter().chain(names))],
        body: (0..=ROLLS).map(row).collect(),
        narration: Some(match stage {
            0 => say!(multiply::start),
            ROLLS => ending(&analysis),
            _ => say!(multiply::flowing, roll = stage),
        }),
    }
}

fn product(stage: u32) -> Table {
    let analysis = classic();
    let roll = stage.max(1);
    let size = analysis.moves.states();
    let moves = &analysis.moves;
    let row = |from: usize| {
        let entries = (0..size)
            .map(|to| Cell::new(entry(moves, from, to)).class_if(to == 0, "margin").class_if(to < from, "zero"));
        Row::new([Cell::heading(state(from)), Cell::new(amount(&analysis, roll - 1, from))].into_iter().chain(entries))
    };
    let results = (0..size).map(|to| {
        result(&analysis, roll, to, (0..size).flat_map(move |from| [(from, 1), (from, to + 2)])).shown_from(roll, stage)
    });
    let results = Row::new([Cell::heading(say!(multiply::after, roll)).spanning(2)].into_iter().chain(results));
    let names = [Cell::heading(say!(matrix::from)), Cell::heading(say!(multiply::before, roll))]
        .into_iter()
        .chain((0..size).map(|to| Cell::heading(state(to))));
    Table {
        name: say!(multiply::product),
        head: vec![Row::new(names)],
        body: (0..size).map(row).chain([results.class("outcome-row")]).collect(),
        narration: Some(if stage == ROLLS {
            say!(multiply::same_sum).then(" ").then(ending(&analysis))
        } else {
            say!(multiply::same_sum)
        }),
    }
}

fn flow(stage: usize) -> Text {
    let TurnAnalysis { moves, after_rolls, .. } = classic();
    let restyle = |Arrow { from, to, weight, look, .. }: &mut Arrow| {
        let moved = |before: usize| to_f64(&(after_rolls[before].chance(*from) * moves.chance(*from, *to)));
        *weight = stage.checked_sub(1).map_or(0.0, moved).sqrt();
        if *weight > 0.0 {
            *look = ArrowLook::Flowing;
        }
    };
    diagram(&moves, |_, _| true, &restyle, &|at| after_rolls[stage].to_f64(at))
}

pub fn page(link: Link) -> Page {
    let reveal = Reveal::new(link, ROLLS);
    let by_recurrence = move || {
        let diagram = drawing(labels::DIAGRAM, move || flow(reveal.stage() as usize));
        let linked = block("linked", [diagram, table("flow", move || recurrence(reveal.stage()))]);
        block("stack", [linked, reveal.controls()])
    };
    let tabs = vec![
        Tab::new("recurrence", say!(multiply::recurrence), by_recurrence),
        Tab::new("matrix", say!(multiply::product), move || reveal.table("matrix product", product)),
    ];
    Page::new(say!(multiply::body), tab_group(link, tabs))
        .with_aside(recall(Signal::derive(move || reveal.is_complete())))
}
