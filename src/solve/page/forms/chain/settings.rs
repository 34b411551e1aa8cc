//! What the form's link says. A preset supplies whatever the link leaves out.

use super::presets::{PRESET, Preset};
use crate::input::{self, InputError};
use crate::link::{ChoiceSetting, CountSetting, Query, Reader, Setting};
use crate::probability::fraction::Fraction;
use crate::solve::page::forms::entries::{self, Chance, Item};

pub const LEAST_STATES: usize = 2;
pub const MOST_STATES: usize = 8;
pub const STATES: &str = "states";
pub const START: &str = "start";
pub const TARGETS: &str = "at";
pub const ENDS: &str = "ends";
/// For a set with nothing in it.
const NO_STATES: &str = "none";

macro_rules! numbered {
    ($start:literal) => {
        [
            concat!($start, 1),
            concat!($start, 2),
            concat!($start, 3),
            concat!($start, 4),
            concat!($start, 5),
            concat!($start, 6),
            concat!($start, 7),
            concat!($start, 8),
        ]
    };
}

pub const NAME_KEYS: [&str; MOST_STATES] = numbered!("name");
/// By the state that a move is from, and the one that it is to.
pub const MOVE_KEYS: [[&str; MOST_STATES]; MOST_STATES] = [
    numbered!("p1-"),
    numbered!("p2-"),
    numbered!("p3-"),
    numbered!("p4-"),
    numbered!("p5-"),
    numbered!("p6-"),
    numbered!("p7-"),
    numbered!("p8-"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    AfterSteps,
    LongRun,
    WhichEnd,
}

pub const ASK: ChoiceSetting<Ask> =
    ChoiceSetting::new("ask", &[("steps", Ask::AfterSteps), ("long-run", Ask::LongRun), ("end", Ask::WhichEnd)]);

/// Its text goes into the link as it was typed.
#[derive(Clone, Copy)]
enum Field {
    Name(Preset, usize),
    Move(Preset, usize, usize),
}

/// An empty field is no arrow.
fn chance(typed: &str) -> Result<Chance, InputError> {
    match entries::chance(typed) {
        Err(InputError::Empty) => Ok(Chance::default()),
        read => read,
    }
}

impl Setting for Field {
    type Value = String;

    fn key(self) -> &'static str {
        match self {
            Self::Name(_, state) => NAME_KEYS[state],
            Self::Move(_, from, to) => MOVE_KEYS[from][to],
        }
    }

    fn default(self) -> String {
        match self {
            Self::Name(preset, state) => preset.name(state),
            Self::Move(preset, from, to) => preset.chance(from, to),
        }
    }

    fn parse(self, text: &str) -> Result<String, InputError> {
        match self {
            Self::Name(..) => entries::item(text).map(drop),
            Self::Move(..) => chance(text).map(drop),
        }?;
        Ok(text.trim().to_owned())
    }

    /// A link drops an empty value, which would bring the preset's arrow back.
    fn write(self, text: &String) -> String {
        if text.is_empty() && !self.default().is_empty() { "0".into() } else { text.clone() }
    }
}

/// Counting from 1, as a link does.
pub fn written_states(states: &[usize]) -> String {
    let numbers: Vec<String> = states.iter().map(|state| (state + 1).to_string()).collect();
    if numbers.is_empty() { NO_STATES.into() } else { numbers.join(",") }
}

fn states(reader: &mut Reader, key: &'static str, count: usize, usual: Vec<usize>) -> Vec<usize> {
    let parse = |text: &str| {
        let numbers =
            text.split(',').filter(|_| text != NO_STATES).map(|number| input::count(number, 1..=count as u64));
        let numbers: Vec<u64> = numbers.collect::<Result<_, _>>()?;
        Ok((0..count).filter(|state| numbers.contains(&(*state as u64 + 1))).collect())
    };
    reader.optional(key, &written_states(&usual), parse).unwrap_or(usual)
}

#[derive(Clone, PartialEq)]
pub struct Settings {
    pub preset: Preset,
    /// Whether the preset's own story still tells of these states and chances.
    pub is_as_preset: bool,
    pub names: Vec<Item>,
    pub moves: Vec<Vec<Chance>>,
    pub start: usize,
    pub ask: Ask,
    /// The states whose chances are added up. With none, each is asked about by itself.
    pub targets: Vec<usize>,
    pub ends: Vec<usize>,
}

impl Settings {
    pub fn read(reader: &mut Reader) -> Self {
        let preset = reader.get(PRESET);
        let first_read = reader.used.len();
        let count =
            reader.get(CountSetting::new(STATES, LEAST_STATES as u32..=MOST_STATES as u32, preset.states() as u32))
                as usize;
        let names = (0..count)
            .map(|state| entries::item(&reader.get(Field::Name(preset, state))).unwrap_or_default())
            .collect();
        let mut row = |from: usize| {
            (0..count).map(|to| chance(&reader.get(Field::Move(preset, from, to))).unwrap_or_default()).collect()
        };
        let moves: Vec<Vec<Chance>> = (0..count).map(&mut row).collect();
        let is_as_preset = reader.used[first_read..].iter().all(|used| used.is_default);

        let usual_start = if preset.start() < count { preset.start() } else { 0 };
        let start = reader.get_follower(CountSetting::new(START, 1..=count as u32, usual_start as u32 + 1), STATES)
            as usize
            - 1;
        let ask = reader.get(ChoiceSetting { default: if preset == Preset::Ruin { 2 } else { 0 }, ..ASK });
        let usual_targets = Some(preset.target()).filter(|target| *target < count && ask != Ask::LongRun);
        let targets = states(reader, TARGETS, count, usual_targets.into_iter().collect());
        let ends =
            states(reader, ENDS, count, (0..count).filter(|state| moves[*state][*state].value.is_one()).collect());
        Self { preset, is_as_preset, names, moves, start, ask, targets, ends }
    }

    /// A name for one more state, which none has yet.
    pub fn spare_name(&self) -> String {
        let mut offers = (self.count()..MOST_STATES).chain(0..MOST_STATES).map(|state| self.preset.name(state));
        offers.find(|offer| self.names.iter().all(|name| name.shown() != *offer)).unwrap_or_default()
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, state: usize) -> String {
        self.names[state].shown()
    }

    /// Rewrites the link without one state, so that those after it move up.
    pub fn write_without(&self, removed: usize, query: &mut Query) {
        let kept: Vec<usize> = (0..self.count()).filter(|state| *state != removed).collect();
        let moved = |states: &[usize]| -> Vec<usize> {
            (0..kept.len()).filter(|place| states.contains(&kept[*place])).collect()
        };
        let mut write = |field: Field, text: String| {
            if text == field.default() { query.remove(field.key()) } else { query.set(field.key(), field.write(&text)) }
        };
        for (from, old_from) in kept.iter().enumerate() {
            write(Field::Name(self.preset, from), self.name(*old_from));
            for (to, old_to) in kept.iter().enumerate() {
                write(Field::Move(self.preset, from, to), self.moves[*old_from][*old_to].written.clone());
            }
        }
        let last = kept.len();
        for key in
            (0..=last).flat_map(|other| [MOVE_KEYS[last][other], MOVE_KEYS[other][last]]).chain([NAME_KEYS[last]])
        {
            query.remove(key);
        }
        query.set(STATES, last);
        query.set(START, moved(&[self.start]).first().unwrap_or(&0) + 1);
        query.set(TARGETS, written_states(&moved(&self.targets)));
        if query.get(ENDS).is_some() {
            query.set(ENDS, written_states(&moved(&self.ends)));
        }
    }

    /// What a row lacks of 1, written as its first chance is. It is negative if the row has too much.
    pub fn rest(&self, from: usize, leaving_out: Option<usize>) -> Chance {
        let others = self.moves[from]
            .iter()
            .enumerate()
            .filter(|(to, chance)| Some(*to) != leaving_out && !chance.value.is_zero());
        Chance::rest(&others.map(|(_, chance)| chance.clone()).collect::<Vec<_>>())
    }

    /// The first row that does not add up to 1.
    pub fn faulty_row(&self) -> Option<usize> {
        (0..self.count()).find(|from| self.rest(*from, None).value != Fraction::ZERO)
    }
}
