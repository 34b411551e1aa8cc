//! A teacher's classes, as they are stored. Each has a pool of its own for every experiment.

use super::text::classes as text;
use crate::browser;
use crate::language::say;
use crate::storage::notes;
use std::sync::Arc;

const RECORDS: &str = "classes.";
const CHOSEN: &str = "chosen-class";
/// Stands before the size and the name.
const VERSION: &str = "1\t";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(Arc<str>);

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    /// Empty until it is given one.
    pub name: String,
    /// How many students it has, with seats from 1.
    pub size: Option<u32>,
}

/// A key that sorts after those made before it, and that no other tab makes.
pub fn fresh_key() -> String {
    format!("{:013}-{:08x}", js_sys::Date::now() as u64, browser::entropy() as u32)
}

impl ClassId {
    pub fn new(id: &str) -> Self {
        Self(id.into())
    }

    pub fn first() -> Self {
        Self::new("0")
    }

    /// What the keys of its rows' notes start with. The first class has those from before there were classes.
    pub fn rows_prefix(&self) -> String {
        if *self == Self::first() { "class.".into() } else { format!("class-{}.", self.0) }
    }

    fn record_key(&self) -> String {
        format!("{RECORDS}{}", self.0)
    }

    /// Removes the class, with its rows in every experiment and its hand-in codes.
    pub fn erase(&self) {
        for (key, _) in notes::read_all(&self.rows_prefix()) {
            notes::clear(&key);
        }
        notes::clear(&self.record_key());
    }
}

impl Class {
    fn parse(key: &str, note: &str) -> Option<Self> {
        let (size, name) = note.strip_prefix(VERSION)?.split_once('\t')?;
        Some(Self { id: ClassId::new(key.strip_prefix(RECORDS)?), name: name.to_owned(), size: size.parse().ok() })
    }

    pub fn save(&self) {
        let size = self.size.map(|size| size.to_string()).unwrap_or_default();
        notes::write(&self.id.record_key(), &format!("{VERSION}{size}\t{}", self.name));
    }

    pub fn shown_name(&self) -> String {
        if self.name.is_empty() { say!(text::numbered, number = 1u32).plain() } else { self.name.clone() }
    }
}

/// In the order in which they were made. There is always one.
pub fn all() -> Vec<Class> {
    let mut classes: Vec<Class> =
        notes::read_all(RECORDS).iter().filter_map(|(key, note)| Class::parse(key, note)).collect();
    let first = ClassId::first();
    let lacks_first = classes.first().is_none_or(|class| class.id != first);
    if classes.is_empty() || lacks_first && notes::has_any(&first.rows_prefix()) {
        classes.insert(0, Class { id: first, name: String::new(), size: None });
    }
    classes
}

/// Stores a new class beside those that there are.
pub fn add(class: &Class) {
    for class in all().iter().chain([class]) {
        class.save();
    }
}

/// The one that the page was last left on.
pub fn last_chosen() -> ClassId {
    notes::read(CHOSEN).map_or_else(ClassId::first, |id| ClassId::new(&id))
}

pub fn note_chosen(id: &ClassId) {
    notes::write(CHOSEN, &id.0);
}
