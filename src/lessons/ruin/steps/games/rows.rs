//! The games that are compared, as the link holds them, and the fields that edit them.

use crate::context::{Link, Text, labels, say};
use crate::input;
use crate::lessons::ruin::text::{self, games};
use crate::link::Reader;
use crate::probability::fraction::{Probability, ratio};
use crate::probability::ruin::wheel;
use crate::widgets::{Button, block, live_block, menu, probability_field, text_field};
use leptos::prelude::*;

/// Its red pockets and all its pockets, of which two are zeros.
pub const AMERICAN_WHEEL: (u8, u8) = (18, 38);
const USUAL_ROWS: u32 = 6;
const CHANCE_KEYS: [&str; 12] = ["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9", "p10", "p11", "p12"];
const NAME_KEYS: [&str; 12] =
    ["name1", "name2", "name3", "name4", "name5", "name6", "name7", "name8", "name9", "name10", "name11", "name12"];

#[derive(Clone, PartialEq)]
pub struct Game {
    pub name: Text,
    pub p: Probability,
    /// The game is not really a row of even-money bets.
    pub is_rough: bool,
}

fn usual(row: usize) -> Game {
    let chance = |over: u8, under: u8| Probability::clamped(ratio(over, under));
    let (name, p, is_rough) = match row {
        0 => (say!(text::coin), Probability::half(), false),
        1 => (say!(games::blackjack), chance(49, 100), true),
        2 => (say!(text::roulette), wheel::red(), false),
        3 => (say!(games::american), chance(AMERICAN_WHEEL.0, AMERICAN_WHEEL.1), false),
        4 => (say!(games::pachinko), chance(45, 100), true),
        5 => (say!(games::horses), chance(40, 100), true),
        _ => (say!(games::own, number = row as u32 + 1 - USUAL_ROWS), chance(51, 100), false),
    };
    Game { name, p, is_rough }
}

pub fn read(reader: &mut Reader) -> Vec<Game> {
    let rows = reader.count("rows", USUAL_ROWS..=CHANCE_KEYS.len() as u32, USUAL_ROWS) as usize;
    let game = |row: usize| {
        let usual = usual(row);
        let name = reader.optional(NAME_KEYS[row], &"–", input::name).map(Text::from);
        let p = reader.probability(CHANCE_KEYS[row], usual.p);
        Game { is_rough: usual.is_rough && name.is_none(), name: name.unwrap_or(usual.name), p }
    };
    (0..rows).map(game).collect()
}

pub fn editor(link: Link, games: Memo<Vec<Game>>) -> AnyView {
    let (wanted, count) = (RwSignal::new(1), move || games.read().len());
    let row = Memo::new(move |_| wanted.get().min(count() - 1));
    let names = move || games.read().iter().map(|game| game.name.clone()).collect::<Vec<_>>();
    let chooser = live_block(names, move |names| {
        menu(say!(games::edit), names, row.into(), Callback::new(move |row| wanted.set(row)))
    });
    let fields = move |row: usize| {
        let game = move || games.read().get(row).cloned().unwrap_or_else(|| usual(row));
        let rename = Callback::new(move |text: String| input::name(&text).map(|name| link.set(NAME_KEYS[row], name)));
        let name = text_field(say!(games::name), Signal::derive(move || game().name.plain()), rename);
        let chance =
            probability_field(link, CHANCE_KEYS[row], say!(text::win_chance), Signal::derive(move || game().p));
        block("game-fields", [name, chance])
    };
    let add = Button::new(say!(games::add), move || {
        wanted.set(count());
        link.set("rows", count() + 1);
    });
    let reset = Button::new(labels::RESET, move || {
        link.edit(&|query| {
            *query = query.only(|key| key != "rows" && !CHANCE_KEYS.contains(&key) && !NAME_KEYS.contains(&key))
        });
    });
    let buttons = [add.when(move || count() < CHANCE_KEYS.len()).view(), reset.class("button quiet").view()];
    block("game-editor", [chooser, block("button-row", buttons), live_block(move || row.get(), fields)])
}
