//! A goal of 4, solved a line at a time.

use super::parts::chain::chain_diagram;
use super::text::{self, small};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::lessons::ruin::settings;
use crate::link::ChanceSetting;
use crate::navigation::Link;
use crate::probability::fraction::{Fraction, Probability, given, ratio};
use crate::probability::ruin::{flat, wheel};
use crate::widgets::{
    Cell, CellPosition, Form, Reveal, Row, Table, block, chance, drawing, probability_buttons, table_choosing,
};
use leptos::prelude::*;

const GOAL: u32 = 4;
/// The two ends come first. Then each equation brings the next multiple of x, and last come the values.
const EQUATIONS: u32 = 2;
const SOLVED: u32 = EQUATIONS + GOAL + 1;
/// The wheel's own 18/37 gives fractions too long for a first try.
const WIN_CHANCE: ChanceSetting =
    ChanceSetting { default: || Probability::clamped(ratio(1, 3u8)), ..settings::WIN_CHANCE };

fn describe(p: &Probability, stage: u32) -> Table {
    let win = p.value();
    let lose = &p.complement();
    let value = |purse: u32| flat::success(purse, GOAL, p);
    // There is none if no bet is ever won, since x is then 0.
    let multiple = |purse: u32| given(&value(purse), &value(1));
    let in_x = |purse: u32| match multiple(purse) {
        Some(times) if times.is_zero() => Text::from(0u32),
        Some(times) if times == Fraction::ONE => say!(small::x),
        Some(times) => Text::from(times).then(say!(small::x)),
        None => "–".into(),
    };
    let multiple_story = |purse: u32| match purse {
        _ if win.is_zero() => say!(small::never),
        0 => say!(small::ends),
        1 => say!(small::name_it),
        _ => say!(
            small::next,
            purse,
            from = purse - 1,
            here = in_x(purse - 1),
            below = in_x(purse - 2),
            win,
            lose,
            result = in_x(purse)
        ),
    };
    let last_story = || match multiple(GOAL) {
        Some(_) => say!(small::solved, top = in_x(GOAL), x = value(1)),
        None => say!(small::never),
    };
    let row = |purse: u32| {
        let is_end = purse.is_multiple_of(GOAL);
        let at = purse as usize;
        let near = |offsets: [isize; 2]| offsets.map(|offset| (purse as usize).wrapping_add_signed(offset));
        let equation = if is_end {
            Cell::new(say!(small::known, purse, value = value(purse))).explained(say!(small::ends), [])
        } else {
            Cell::new(say!(small::equation, purse, win, lose, up = purse + 1, down = purse - 1)).explained(
                say!(small::split, purse, up = purse + 1, down = purse - 1),
                near([-1, 1]).map(|row| (row, 0)),
            )
        };
        let sources = (purse > 1).then(|| [(at - 1, 1), (at - 1, 2), (at - 2, 2)]);
        let multiple = Cell::new(in_x(purse)).explained(multiple_story(purse), sources.into_iter().flatten());
        let result = Cell::new(chance(&value(purse))).named(format!("from-{purse}"), Some(&value(purse)));
        Row::new([
            Cell::heading(purse).class("purse"),
            equation.shown_from(if is_end { 1 } else { EQUATIONS }, stage),
            multiple.shown_from(EQUATIONS + purse.max(1), stage),
            result.explained(last_story(), [(at, 2), (GOAL as usize, 2)]).shown_from(SOLVED, stage),
        ])
    };
    let narration = match stage {
        0 => say!(small::start),
        1 => say!(small::ends),
        EQUATIONS => say!(small::split, purse = 2u32, up = 3u32, down = 1u32),
        SOLVED => last_story(),
        _ => multiple_story(stage - EQUATIONS),
    };
    let headings = [say!(text::purse), say!(small::equations), say!(small::in_x), labels::CHANCE.into()];
    Table {
        name: say!(small::equations),
        head: vec![Row::new(headings.map(Cell::heading))],
        body: (0..=GOAL).map(row).collect(),
        narration: Some(narration),
    }
}

pub fn page(link: Link) -> Page {
    let (p, form) = Form::linked(link, |reader| reader.get(WIN_CHANCE));
    let reveal = Reveal::new(link, SOLVED);
    let chosen: RwSignal<Option<CellPosition>> = RwSignal::new(None);
    // The purse whose equation is in use.
    let lit = move || match (chosen.get(), reveal.stage()) {
        (Some((row, column)), _) => (row as u32).checked_sub((column == 2).into()).filter(|_| column < 3),
        (None, EQUATIONS) => Some(2),
        (None, stage) => stage.checked_sub(EQUATIONS + 1),
    };
    let figure = [
        drawing(labels::DIAGRAM, move || chain_diagram(GOAL, lit())),
        table_choosing("small-chain", chosen, Box::new(move || describe(&p.read(), reveal.stage()))),
        reveal.controls(),
    ];
    let presets = vec![ratio(1, 3u8), ratio(1, 2u8), wheel::red().value().clone()];
    let presets = probability_buttons(form, WIN_CHANCE, say!(text::win_chance), presets);
    let settings = [form.field(WIN_CHANCE.key, say!(text::win_chance)).view(), block("controls", [presets])];
    Page::new(say!(small::body), block("stack", figure)).with_aside(block("stack tight", settings))
}
