//! A hidden cause and a clue to it, from their chances or from a two-way table of counts.

use super::controls::Controls;
use super::entries::{self, Chance, Entry, Item, Start, repeated, told, written_with_chances};
use super::game::{Game, Values};
use super::pictures::drawing;
use super::question::{CONDITION, Relation};
use super::text::causes as text;
use super::{Frame, Kind};
use crate::figures::{Patch, Strip, area_picture};
use crate::language::{Text, say};
use crate::link::{ChoiceSetting, CountSetting, Reader};
use crate::probability::fraction::Fraction;
use crate::widgets::{block, live_block};
use leptos::prelude::*;

pub const KIND: Kind =
    Kind { frame: Frame { title: || say!(text::title), purpose: || say!(text::purpose) }, game, fields };

const IS_TABLE: ChoiceSetting<bool> = ChoiceSetting::new("from", &[("chances", false), ("counts", true)]);
const CAUSES: CountSetting = CountSetting::new("causes", 2..=4, 2);
const CLUES: CountSetting = CountSetting::new("clues", 2..=3, 2);

const fn label(key: &'static str, start: fn() -> Text) -> Entry<Item> {
    Entry { key, start: Start::Words(start), parse: entries::label }
}

const fn chance(key: &'static str, start: &'static str) -> Entry<Chance> {
    Entry { key, start: Start::Text(start), parse: entries::chance }
}

const fn count(key: &'static str, start: u32) -> CountSetting {
    CountSetting::new(key, 0..=100_000_000, start)
}

const HIDDEN: Entry<Item> = label("hidden", || say!(text::hidden_name));
const SEEN: Entry<Item> = label("seen", || say!(text::seen_name));
const CAUSE_NAMES: [Entry<Item>; 4] = [
    label("cause1", || say!(text::cause1)),
    label("cause2", || say!(text::cause2)),
    label("cause3", || "C".into()),
    label("cause4", || "D".into()),
];
const CLUE_NAMES: [Entry<Item>; 3] =
    [label("clue1", || say!(text::clue1)), label("clue2", || say!(text::clue2)), label("clue3", || say!(text::clue3))];
/// The last cause, and the last clue, take what is left.
const PRIORS: [Entry<Chance>; 3] = [chance("p1", "4%"), chance("p2", "30%"), chance("p3", "10%")];
const LIKELIHOODS: [[Entry<Chance>; 2]; 4] = [
    [chance("p1-1", "90%"), chance("p1-2", "5%")],
    [chance("p2-1", "5%"), chance("p2-2", "90%")],
    [chance("p3-1", "10%"), chance("p3-2", "50%")],
    [chance("p4-1", "10%"), chance("p4-2", "50%")],
];
const COUNTS: [[CountSetting; 3]; 4] = [
    [count("n1-1", 9), count("n1-2", 1), count("n1-3", 0)],
    [count("n2-1", 18), count("n2-2", 72), count("n2-3", 0)],
    [count("n3-1", 0), count("n3-2", 0), count("n3-3", 0)],
    [count("n4-1", 0), count("n4-2", 0), count("n4-3", 0)],
];
const PATCHES: [&str; 3] = ["patch both", "patch", "patch given-only"];

#[derive(Clone, PartialEq)]
struct Labels {
    causes: Vec<Item>,
    clues: Vec<Item>,
}

fn labels(reader: &mut Reader) -> Labels {
    let mut read = |names: &[Entry<Item>], count: CountSetting| {
        let count = reader.get(count) as usize;
        names[..count].iter().map(|name| name.read(reader)).collect()
    };
    Labels { causes: read(&CAUSE_NAMES, CAUSES), clues: read(&CLUE_NAMES, CLUES) }
}

/// All but the last of so many.
fn typed_chances(reader: &mut Reader, fields: &[Entry<Chance>], count: usize) -> Vec<Chance> {
    fields[..count - 1].iter().map(|field| field.read(reader)).collect()
}

fn with_rest(chances: &[Chance]) -> Vec<Fraction> {
    chances.iter().cloned().chain([Chance::rest(chances)]).map(|chance| chance.value).collect()
}

/// Adds the lines, and gives the size of each cell.
fn from_chances(
    reader: &mut Reader,
    game: &mut Game,
    labels: &Labels,
    [hidden, seen]: &[String; 2],
) -> Vec<Vec<Fraction>> {
    let is_too_much = |chances: &[Chance]| Chance::rest(chances).value < Fraction::ZERO;
    let priors = typed_chances(reader, &PRIORS, labels.causes.len());
    if is_too_much(&priors) {
        game.fault = Some(say!(text::priors_too_large));
    }
    game.lines.push(format!("{hidden} = pick({})", written_with_chances(&labels.causes, &priors)));
    let mut cells = Vec::new();
    for (place, (cause, prior)) in labels.causes.iter().zip(with_rest(&priors)).enumerate() {
        let chances = typed_chances(reader, &LIKELIHOODS[place], labels.clues.len());
        if is_too_much(&chances) {
            game.fault = Some(say!(text::clues_too_large, cause = cause.shown()));
        }
        let own_prior = priors.get(place).cloned().unwrap_or_else(|| Chance::rest(&priors)).written;
        let clue = |(clue, chance): (&Item, &Chance)| {
            say!(text::told_amount, clue = clue.shown(), amount = chance.written.clone())
        };
        let clues = told(labels.clues.iter().zip(&chances).map(clue));
        game.givens = game
            .givens
            .clone()
            .then(say!(text::told_cause, cause = cause.shown(), prior = own_prior, clues).styled("sentence"));
        let test = match place {
            0 => format!("if {hidden} = {}", cause.written()),
            _ if place + 1 == labels.causes.len() => "else".into(),
            _ => format!("else if {hidden} = {}", cause.written()),
        };
        game.lines.push(format!("{test}: {seen} = pick({})", written_with_chances(&labels.clues, &chances)));
        cells.push(with_rest(&chances).into_iter().map(|chance| chance * &prior).collect());
    }
    cells
}

fn from_counts(
    reader: &mut Reader,
    game: &mut Game,
    labels: &Labels,
    [hidden, seen]: &[String; 2],
) -> Vec<Vec<Fraction>> {
    let mut entries = Vec::new();
    let mut cells = Vec::new();
    for (cause, fields) in labels.causes.iter().zip(COUNTS) {
        let counts: Vec<u32> = fields[..labels.clues.len()].iter().map(|field| reader.get(*field)).collect();
        entries.extend(
            labels
                .clues
                .iter()
                .zip(&counts)
                .map(|(clue, count)| format!("[{}, {}]: {count}", cause.written(), clue.written())),
        );
        let clue = |(clue, count): (&Item, &u32)| say!(text::told_amount, clue = clue.shown(), amount = *count);
        let clues = told(labels.clues.iter().zip(&counts).map(clue));
        game.givens = game.givens.clone().then(say!(text::told_row, cause = cause.shown(), clues).styled("sentence"));
        cells.push(counts.into_iter().map(Fraction::from).collect::<Vec<_>>());
    }
    if cells.iter().flatten().all(Fraction::is_zero) {
        game.fault = Some(say!(text::no_counts));
    }
    let everyone = game.set(say!(text::everyone_name), &format!("{{{}}}", entries.join(", ")));
    let one = game.set(say!(text::one_name), &format!("pick({everyone})"));
    game.lines.extend([format!("{hidden} = {one}[1]"), format!("{seen} = {one}[2]")]);
    cells
}

fn picture(labels: &Labels, cells: Vec<Vec<Fraction>>) -> Text {
    let strip = |(cause, cells): (&Item, Vec<Fraction>)| Strip {
        name: cause.shown().into(),
        patches: cells.into_iter().zip(PATCHES).map(|(chance, class)| Patch { chance, class }).collect(),
    };
    let key = |(clue, class): (&Item, &str)| Text::NONE.styled(class).then(clue.shown()).styled("area-key");
    let area = area_picture(labels.causes.iter().zip(cells).map(strip).collect());
    drawing("scene", [area.styled("small-area"), Text::joined(labels.clues.iter().zip(PATCHES).map(key)).styled("")])
}

fn game(reader: &mut Reader) -> Game {
    let labels = labels(reader);
    let mut game = Game::new(&[labels.causes.clone(), labels.clues.clone()].concat(), Text::NONE);
    game.fault = repeated(&labels.causes).or_else(|| repeated(&labels.clues));
    let words = [HIDDEN, SEEN].map(|entry| Text::from(entry.read(reader).shown()));
    let names = words.clone().map(|words| game.name(words));
    let add_lines = if reader.get(IS_TABLE) { from_counts } else { from_chances };
    let cells = add_lines(reader, &mut game, &labels, &names);
    if game.fault.is_none() {
        game.picture = picture(&labels, cells);
    }
    let [hidden, seen] = words;
    game.offer_name("cause", hidden, &names[0], Values::of(&labels.causes));
    game.offer_name("clue", seen, &names[1], Values::of(&labels.clues));
    game.ask(0, "cause", Relation::Is, 1);
    game.ask(CONDITION.slots.start, "clue", Relation::Is, 1);
    game
}

/// The fields for one cause's numbers, whose labels follow the names.
fn number_fields(controls: Controls, place: usize) -> AnyView {
    let shape = move || (controls.read(labels), controls.get(IS_TABLE));
    live_block(shape, move |(Labels { causes, clues }, is_table)| {
        let Some(cause) = causes.get(place).map(Item::shown) else { return ().into_any() };
        let clues: Vec<String> = clues.iter().map(Item::shown).collect();
        if is_table {
            let field = |(clue, count): (String, CountSetting)| {
                controls.field(count.key, say!(text::count, cause = cause.clone(), clue))
            };
            return clues.into_iter().zip(COUNTS[place]).map(field).collect_view().into_any();
        }
        let prior_name = say!(text::prior, cause = cause.clone());
        let prior = match PRIORS.get(place).filter(|_| place + 1 < causes.len()) {
            Some(prior) => controls.field(prior.key, prior_name),
            None => {
                let rest =
                    move || Chance::rest(&controls.read(|reader| typed_chances(reader, &PRIORS, place + 1))).written;
                block(
                    "the-rest",
                    [prior_name.styled("label").view(), Text::live(move || say!(text::rest, chance = rest()))],
                )
            }
        };
        let field = |(clue, chance): (&String, Entry<Chance>)| {
            controls.field(chance.key, say!(text::likelihood, cause = cause.clone(), clue = clue.clone()))
        };
        let likelihoods = clues[..clues.len() - 1].iter().zip(LIKELIHOODS[place]).map(field);
        [prior].into_iter().chain(likelihoods).collect_view().into_any()
    })
}

fn fields(controls: Controls) -> AnyView {
    let clue_names = controls.depending_on(CLUES, move |count| {
        let field = |place: usize| controls.field(CLUE_NAMES[place].key, say!(text::clue, number = place as u64 + 1));
        (0..count as usize).map(field).collect_view().into_any()
    });
    let cause_row = move |place: usize| {
        let name = controls.field(CAUSE_NAMES[place].key, say!(text::cause, number = place as u64 + 1));
        block("field-row even", [name, number_fields(controls, place)])
    };
    block(
        "stack tight",
        [
            controls.buttons(IS_TABLE, say!(text::from), vec![say!(text::chances), say!(text::counts)]),
            block(
                "field-row even",
                [controls.field(HIDDEN.key, say!(text::hidden)), controls.field(SEEN.key, say!(text::seen))],
            ),
            block("field-row even", [clue_names]),
            controls.more_or_fewer(CLUES, say!(text::add_clue)),
            controls.rows(CAUSES, say!(text::add_cause), cause_row),
        ],
    )
}
