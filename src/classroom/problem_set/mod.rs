//! A set of problems, as its link holds it. docs/links.md has the keys.

mod dealing;
pub mod saved;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use dealing::{Dealt, Variant};

use crate::exercises::Level;
use crate::input::hand_in::{MAX_PROBLEMS, SET_BITS};
use crate::lessons::{self, Lesson};
use crate::link::{ASSIGN, Place, Query, Route};
use crc::{CRC_64_XZ, Crc, NoTable};

const ITEMS: &str = "items";
const TITLE: &str = "title";
const NUMBERS: &str = "numbers";
const OWN: &str = "own";
/// In a students' link. It shows up a link that has been cut short.
const CHECK: &str = "set";
/// Left for the keys that a page adds to a set's.
const SPARE_LINK_CHARS: usize = 200;

/// One of a lesson's problems.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    /// By its place among the lessons.
    pub lesson: usize,
    pub kind: String,
    pub level: Level,
    pub seed: u64,
}

/// One question of a model from `#/solve`.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnQuestion {
    pub model: String,
    /// Only for a model that has an n.
    pub n: Option<u32>,
    /// From 0.
    pub question: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Drawn(Drawn),
    /// With the teacher's wording, which may be empty.
    Own(OwnQuestion, String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProblemSet {
    pub title: String,
    pub items: Vec<Item>,
    /// Whether each seat gets numbers of its own.
    pub varies_by_seat: bool,
}

/// What a link holds of a set, some of which could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Damaged(pub ProblemSet);

impl Drawn {
    pub fn lesson(&self) -> &'static Lesson {
        &lessons::ALL[self.lesson]
    }
}

impl OwnQuestion {
    /// The keys of a set's own problems end in a number, as `model1` does.
    fn read(query: &Query, number: &str) -> Option<Item> {
        let get = |key: &str| query.get(&format!("{key}{number}"));
        let n = get("n").map(str::parse).transpose().ok()?;
        let question = get("question").unwrap_or("1").parse::<usize>().ok()?.checked_sub(1)?;
        Some(Item::Own(Self { model: get("model")?.into(), n, question }, get("words").unwrap_or_default().into()))
    }

    fn write(&self, query: &mut Query, number: usize) {
        query.set(&format!("model{number}"), &self.model);
        if let Some(n) = self.n {
            query.set(&format!("n{number}"), n);
        }
        if self.question > 0 {
            query.set(&format!("question{number}"), self.question + 1);
        }
    }
}

impl Item {
    fn read(text: &str, query: &Query) -> Option<Self> {
        match text.split('.').collect::<Vec<_>>()[..] {
            [OWN, number] => OwnQuestion::read(query, number),
            [lesson, kind, level, seed] => Some(Self::Drawn(Drawn {
                lesson: lessons::ALL.iter().position(|known| known.id == lesson)?,
                kind: kind.into(),
                level: Level::ALL.iter().find(|(name, _)| *name == level)?.1,
                seed: seed.parse().ok()?,
            })),
            _ => None,
        }
    }
}

impl ProblemSet {
    pub fn is_in(query: &Query) -> bool {
        query.get(ITEMS).is_some() || query.get(CHECK).is_some()
    }

    pub fn read(query: &Query) -> Result<Self, Damaged> {
        let named = query.get(ITEMS).unwrap_or_default().split(',').filter(|text| !text.is_empty());
        let items: Vec<Item> = named.clone().filter_map(|text| Item::read(text, query)).take(MAX_PROBLEMS).collect();
        let is_all_read = items.len() == named.count();
        let title = query.get(TITLE).unwrap_or_default().into();
        let set = Self { title, items, varies_by_seat: query.get(NUMBERS) == Some(OWN) };
        let is_as_sent = query.get(CHECK).is_none_or(|check| check == set.check());
        if is_all_read && is_as_sent { Ok(set) } else { Err(Damaged(set)) }
    }

    /// The items come last, so that a link that is cut short always fails its check.
    pub fn query(&self) -> Query {
        let mut query = Query::default();
        if !self.title.is_empty() {
            query.set(TITLE, &self.title);
        }
        if self.varies_by_seat {
            query.set(NUMBERS, OWN);
        }
        let mut own_count = 0;
        let mut names = Vec::new();
        for item in &self.items {
            match item {
                Item::Drawn(drawn) => {
                    names.push(format!(
                        "{}.{}.{}.{}",
                        drawn.lesson().id,
                        drawn.kind,
                        drawn.level as u32 + 1,
                        drawn.seed
                    ));
                }
                Item::Own(own, words) => {
                    own_count += 1;
                    names.push(format!("{OWN}.{own_count}"));
                    own.write(&mut query, own_count);
                    if !words.is_empty() {
                        query.set(&format!("words{own_count}"), words);
                    }
                }
            }
        }
        query.set(ITEMS, names.join(","));
        query
    }

    /// `first` comes before the set's own keys.
    pub fn checked_query(&self, mut first: Query) -> Query {
        first.set(CHECK, self.check());
        let own = self.query();
        for key in own.keys() {
            first.copy_from(&own, key);
        }
        first
    }

    pub fn fits_in_a_link(&self) -> bool {
        let link = Route::new(Place::new(ASSIGN, ""), self.query()).to_string() + &"&".repeat(SPARE_LINK_CHARS);
        self.items.len() <= MAX_PROBLEMS && !Route::parse(&link).too_long
    }

    /// It leaves out the title and the wording, so that mending them does not disown the codes that students hold.
    fn hash(&self) -> u64 {
        let mut bare = Self { title: String::new(), ..self.clone() };
        for item in &mut bare.items {
            if let Item::Own(own, words) = item {
                words.clear();
                // A chat may change a link's line ends, and the spaces before them.
                own.model = own.model.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            }
        }
        Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(bare.query().to_string().as_bytes())
    }

    /// Names the set in stored notes.
    pub fn key(&self) -> String {
        format!("{:016x}", self.hash())
    }

    /// Names it in hand-in codes.
    pub fn number(&self) -> u32 {
        (self.hash() % (1 << SET_BITS)) as u32
    }

    /// The same, for people to compare.
    pub fn check(&self) -> String {
        format!("{:05X}", self.number())
    }

    pub fn drawn(&self) -> impl Iterator<Item = &Drawn> {
        self.items.iter().filter_map(|item| if let Item::Drawn(drawn) = item { Some(drawn) } else { None })
    }
}
