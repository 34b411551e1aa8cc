//! Balls, lots or cards, taken from a bag.

use super::controls::Controls;
use super::entries::{
    self, Entry, Item, Start, repeated, told_counts, told_items, written_as_bag, written_with_counts,
};
use super::game::Game;
use super::items::{Acts, Items, Unit, counted};
use super::pictures::{balls, blanks, drawing};
use super::question::Relation;
use super::text::bag as text;
use super::{Frame, Kind};
use crate::language::{Text, say};
use crate::link::{ChoiceSetting, CountSetting, Reader};
use crate::widgets::{block, count_stops};
use leptos::prelude::*;

pub const KIND: Kind =
    Kind { frame: Frame { title: || say!(text::title), purpose: || say!(text::purpose) }, game, fields };

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Kinds,
    Numbers,
    Deck,
}

#[derive(Clone, Copy, PartialEq)]
enum Taking {
    InTurn,
    Together,
    PutBack,
}

const CONTENTS: ChoiceSetting<Contents> = ChoiceSetting::new(
    "holds",
    &[("kinds", Contents::Kinds), ("numbers", Contents::Numbers), ("deck", Contents::Deck)],
);
const TAKING: ChoiceSetting<Taking> = ChoiceSetting::new(
    "how",
    &[("in-turn", Taking::InTurn), ("together", Taking::Together), ("put-back", Taking::PutBack)],
);
const KINDS: CountSetting = CountSetting::new("kinds", 1..=6, 2);
const TAKEN: CountSetting = CountSetting::new("take", 1..=100, 2);
const NUMBERS: Entry<Vec<Item>> = Entry { key: "numbers", start: Start::Text("1-9"), parse: entries::numbers };
/// More can be typed.
const MOST_SLID: u32 = 13;
const DECK_SIZE: u32 = 52;
/// So many draws each get a line of their own.
const FEW: u32 = 4;

const fn kind(keys: [&'static str; 2], name: fn() -> Text, count: u32) -> (Entry<Item>, CountSetting) {
    (
        Entry { key: keys[0], start: Start::Words(name), parse: entries::item },
        CountSetting::new(keys[1], 0..=1_000_000, count),
    )
}

const KIND_FIELDS: [(Entry<Item>, CountSetting); 6] = [
    kind(["kind1", "count1"], || say!(text::kind1), 3),
    kind(["kind2", "count2"], || say!(text::kind2), 2),
    kind(["kind3", "count3"], || say!(text::kind3), 1),
    kind(["kind4", "count4"], || say!(text::kind4), 1),
    kind(["kind5", "count5"], || say!(text::kind5), 1),
    kind(["kind6", "count6"], || say!(text::kind6), 1),
];

/// Each different item with its count, and the bag in the notation.
fn contents(reader: &mut Reader) -> (Vec<(Item, u32)>, String) {
    match reader.get(CONTENTS) {
        Contents::Deck => (Vec::new(), "deck".into()),
        Contents::Numbers => {
            let numbers = NUMBERS.read(reader);
            (counted(&numbers), written_as_bag(&numbers))
        }
        Contents::Kinds => {
            let fields = &KIND_FIELDS[..reader.get(KINDS) as usize];
            let counts: Vec<(Item, u32)> =
                fields.iter().map(|(name, count)| (name.read(reader), reader.get(*count))).collect();
            let written = written_with_counts(&counts);
            (counts, written)
        }
    }
}

/// A deck has no list of counts.
fn size_of(counts: &[(Item, u32)]) -> u32 {
    if counts.is_empty() { DECK_SIZE } else { counts.iter().map(|(_, count)| count).sum() }
}

fn picture(counts: &[(Item, u32)], taken: u32, taking: Taking) -> Text {
    let card = |(face, class): (&str, &str)| Text::from(face).styled(format!("playing-card {class}"));
    let source = if counts.is_empty() {
        drawing("fanned", [("♠", ""), ("♥", "red"), ("♦", "red"), ("♣", "")].map(card))
    } else {
        drawing("sack", balls(counts))
    };
    let arrow = Text::from(if taking == Taking::PutBack { "⇄" } else { "→" }).styled("arrow-sign");
    drawing(
        "scene",
        [source, arrow, drawing(if taking == Taking::Together { "taken handful" } else { "taken" }, blanks(taken))],
    )
}

fn game(reader: &mut Reader) -> Game {
    let (counts, written) = contents(reader);
    let (taken, taking) = (reader.get(TAKEN), reader.get(TAKING));
    let items: Vec<Item> = counts.iter().map(|(item, _)| item.clone()).collect();
    let is_deck = items.is_empty();
    let size = size_of(&counts);
    let mut game = Game::new(&items, picture(&counts, taken, taking));
    game.fault = match size {
        0 => Some(say!(text::empty)),
        _ if taken > size && taking != Taking::PutBack => Some(say!(text::too_few, taken, size)),
        _ => repeated(&items),
    };
    let source = match reader.get(CONTENTS) {
        Contents::Kinds => say!(text::told_bag, contents = told_counts(&counts)),
        Contents::Numbers => say!(text::told_numbers, numbers = told_items(&NUMBERS.read(reader))),
        Contents::Deck => say!(text::told_deck),
    };
    game.givens = match taking {
        _ if taken == 1 => say!(text::told_one, source),
        Taking::InTurn => say!(text::told_in_turn, source, taken),
        Taking::Together => say!(text::told_together, source, taken),
        Taking::PutBack => say!(text::told_put_back, source, taken),
    };
    let bag = if is_deck { written } else { game.set(say!(text::bag_name), &written) };
    let act = if taking == Taking::PutBack { "pick" } else { "draw" };
    let acts = match (taking, taken) {
        (_, 1) | (Taking::InTurn, ..=FEW) | (Taking::PutBack, 2) => {
            Acts::OneByOne(vec![format!("{act}({bag})"); taken as usize])
        }
        _ => Acts::Together(format!("{act}({bag}, {taken})")),
    };
    let sources = if is_deck { Vec::new() } else { vec![(items, taken as usize)] };
    let is_ordered = taking != Taking::Together;
    Items { acts, count: taken as usize, is_ordered, unit: Unit::Thing, list_name: say!(text::list_name), sources }
        .add_to(&mut game, reader);
    game.ask(0, "hearts", Relation::AtLeast, 1);
    game.ask(0, "count-1", Relation::Exactly, 2);
    game.ask(0, "sum", Relation::Even, 10);
    game
}

fn fields(controls: Controls) -> AnyView {
    let kind_row = move |place: usize| {
        let ((name, count), number) = (KIND_FIELDS[place], place as u64 + 1);
        block(
            "field-row",
            [controls.field(name.key, say!(text::kind, number)), controls.field(count.key, say!(text::count, number))],
        )
    };
    let stops = Signal::derive(move || {
        let size = size_of(&controls.read(contents).0);
        count_stops(1..=if controls.get(TAKING) == Taking::PutBack { MOST_SLID } else { size.clamp(2, MOST_SLID) })
    });
    let contents = controls.depending_on(CONTENTS, move |contents| match contents {
        Contents::Kinds => controls.rows(KINDS, say!(text::add_kind), kind_row),
        Contents::Numbers => controls.field(NUMBERS.key, say!(text::numbers_field)),
        Contents::Deck => say!(text::deck_note).styled("hint").view(),
    });
    block(
        "stack tight",
        [
            controls.buttons(
                CONTENTS,
                say!(text::contents),
                vec![say!(text::kinds), say!(text::numbers), say!(text::deck)],
            ),
            contents,
            controls.form.field(TAKEN.key, say!(text::take)).sliding(stops).view(),
            controls.buttons(
                TAKING,
                say!(text::how),
                vec![say!(text::in_turn), say!(text::together), say!(text::put_back)],
            ),
        ],
    )
}
