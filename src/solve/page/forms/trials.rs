//! One trial, repeated: so many times, until it first succeeds, or until one side has won enough.

use super::controls::Controls;
use super::entries::{self, Chance, Entry, Item, Start, repeated, written_with_chances};
use super::game::{Game, Values};
use super::items::{Acts, Items, Unit};
use super::pictures::{ball, blanks, drawing};
use super::question::Relation;
use super::text::trials as text;
use super::{Frame, Kind};
use crate::language::{Text, say};
use crate::link::{ChoiceSetting, CountSetting, Reader};
use crate::widgets::block;
use leptos::prelude::*;

pub const KIND: Kind =
    Kind { frame: Frame { title: || say!(text::title), purpose: || say!(text::purpose) }, game, fields };

#[derive(Clone, Copy, PartialEq)]
enum Length {
    Fixed,
    UntilSuccess,
    Race,
}

const LENGTH: ChoiceSetting<Length> =
    ChoiceSetting::new("how", &[("fixed", Length::Fixed), ("until", Length::UntilSuccess), ("race", Length::Race)]);
const CHANCE: Entry<Chance> = Entry { key: "p", start: Start::Text("2/3"), parse: entries::chance };
const TIMES: CountSetting = CountSetting::new("times", 1..=1000, 5);
const WINS: [CountSetting; 2] = [CountSetting::new("wins1", 1..=50, 3), CountSetting::new("wins2", 1..=50, 3)];
const SIDE_KEYS: [&str; 2] = ["side1", "side2"];

/// The two results of a trial.
fn sides(length: Length) -> [Entry<Item>; 2] {
    let starts = if length == Length::Race {
        [Start::Text("A"), Start::Text("B")]
    } else {
        [Start::Words(|| say!(text::success_label)), Start::Words(|| say!(text::failure_label))]
    };
    [0, 1].map(|side| Entry { key: SIDE_KEYS[side], start: starts[side], parse: entries::label })
}

fn picture(sides: &[Item; 2], chance: &Chance, then: Vec<Text>) -> Text {
    let chances = [chance.clone(), Chance::rest(std::slice::from_ref(chance))];
    let side = |side: usize| ball(&sides[side], side).then(chances[side].written.as_str()).styled("counted");
    drawing(
        "scene",
        [drawing("stack tight", [0, 1].map(side)), Text::from("→").styled("arrow-sign"), drawing("taken", then)],
    )
}

fn until_success(game: &mut Game, trial: &str, success: &Item) {
    let tries = game.set(say!(text::tries), "0");
    let result = game.name(say!(text::result_name));
    game.lines.extend([
        format!("repeat until {result} = {}:", success.written()),
        format!("  {result} = pick({trial})"),
        format!("  {tries} = {tries} + 1"),
    ]);
    game.offer_name("tries", say!(text::tries), &tries, Values::Numbers(3));
}

fn race(game: &mut Game, trial: &str, sides: &[Item; 2], wins: [u32; 2]) {
    let wins_of = |side: usize| say!(text::wins_of, side = sides[side].shown());
    let [one, other] = [0, 1].map(|side| game.set(wins_of(side), "0"));
    let result = game.name(say!(text::result_name));
    game.lines.extend([
        format!("repeat until {one} = {} or {other} = {}:", wins[0], wins[1]),
        format!("  {result} = pick({trial})"),
        format!("  if {result} = {}: {one} = {one} + 1", sides[0].written()),
        format!("  else: {other} = {other} + 1"),
    ]);
    game.offer("winner", say!(text::winner), &result, Values::of(sides));
    game.offer(
        "games",
        say!(text::games),
        &format!("{one} + {other}"),
        Values::Numbers((wins[0] + wins[1] - 1).into()),
    );
    game.offer_name("wins-1", wins_of(0), &one, Values::Numbers(1));
    game.offer_name("wins-2", wins_of(1), &other, Values::Numbers(1));
}

fn game(reader: &mut Reader) -> Game {
    let length = reader.get(LENGTH);
    let sides = sides(length).map(|side| side.read(reader));
    let chance = CHANCE.read(reader);
    let mut game = Game::new(&sides, Text::NONE);
    game.fault = repeated(&sides);
    let trial = game.set(say!(text::trial_name), &written_with_chances(&sides, std::slice::from_ref(&chance)));
    let [one, other] = sides.each_ref().map(Item::shown);
    let each = say!(text::told_trial, one = one.clone(), other = other.clone(), chance = chance.written.clone());
    let on_and_on = || [blanks(3), vec![Text::from("…").styled("ellipsis")]].concat();
    let then = match length {
        Length::Fixed => {
            let times = reader.get(TIMES);
            let acts = if times == 1 {
                Acts::OneByOne(vec![format!("pick({trial})")])
            } else {
                Acts::Together(format!("pick({trial}, {times})"))
            };
            let sources = vec![(sides.to_vec(), times as usize)];
            Items {
                acts,
                count: times as usize,
                is_ordered: true,
                unit: Unit::Turn,
                list_name: say!(text::list_name),
                sources,
            }
            .add_to(&mut game, reader);
            game.ask(0, "count-1", Relation::Exactly, 3);
            game.givens = say!(text::told_fixed, each, times);
            blanks(times)
        }
        Length::UntilSuccess => {
            until_success(&mut game, &trial, &sides[0]);
            game.givens = say!(text::told_until, each, one);
            [on_and_on(), vec![ball(&sides[0], 0)]].concat()
        }
        Length::Race => {
            let wins = WINS.map(|wins| reader.get(wins));
            race(&mut game, &trial, &sides, wins);
            game.givens = say!(text::told_race, each, one, other, wins = wins[0], other_wins = wins[1]);
            on_and_on()
        }
    };
    game.picture = picture(&sides, &chance, then);
    game
}

fn fields(controls: Controls) -> AnyView {
    let own = controls.depending_on(LENGTH, move |length| {
        let [one, other, chance] = if length == Length::Race {
            [say!(text::first_side), say!(text::second_side), say!(text::first_side_chance)]
        } else {
            [say!(text::success), say!(text::failure), say!(text::success_chance)]
        };
        let counts = match length {
            Length::Fixed => controls.field(TIMES.key, say!(text::times)),
            Length::UntilSuccess => ().into_any(),
            Length::Race => [
                controls.field(WINS[0].key, say!(text::first_needs)),
                controls.field(WINS[1].key, say!(text::second_needs)),
            ]
            .into_iter()
            .collect_view()
            .into_any(),
        };
        let names = block("field-row even", [controls.field(SIDE_KEYS[0], one), controls.field(SIDE_KEYS[1], other)]);
        block("stack tight", [names, block("field-row even", [controls.field(CHANCE.key, chance), counts])])
    });
    let lengths = vec![say!(text::fixed), say!(text::until), say!(text::race)];
    block("stack tight", [controls.buttons(LENGTH, say!(text::how), lengths), own])
}
