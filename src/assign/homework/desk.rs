//! One seat's work on one set, as this device keeps it.

use super::record::Record;
use crate::classroom::problem_set::ProblemSet;
use crate::input::hand_in::{HandIn, Mark, code_time};
use crate::storage::{self, notes};

#[derive(Clone, PartialEq)]
pub struct Desk {
    pub seat: u32,
    pub problems: usize,
    set_key: String,
    set_number: u32,
}

fn seat_key(set: &ProblemSet) -> String {
    format!("homework.{}", set.key())
}

impl Desk {
    fn new(set: &ProblemSet, seat: u32) -> Self {
        Self { seat, problems: set.items.len(), set_key: seat_key(set), set_number: set.number() }
    }

    /// That of the seat which was last given for this set.
    pub fn in_use(set: &ProblemSet) -> Option<Self> {
        Some(Self::new(set, crate::input::seat(&notes::read(&seat_key(set))?).ok()?))
    }

    pub fn take(set: &ProblemSet, seat: u32) -> Self {
        notes::write(&seat_key(set), &seat.to_string());
        storage::ask_to_persist();
        Self::new(set, seat)
    }

    pub fn has_work(set: &ProblemSet, seat: u32) -> bool {
        Self::new(set, seat).marks().iter().any(|mark| *mark != Mark::default())
    }

    fn key(&self, place: usize) -> String {
        format!("{}.{}.{}", self.set_key, self.seat, place + 1)
    }

    pub fn record(&self, place: usize) -> Record {
        notes::read(&self.key(place)).and_then(|note| Record::parse(&note)).unwrap_or_default()
    }

    pub fn marks(&self) -> Vec<Mark> {
        (0..self.problems).map(|place| self.record(place).mark()).collect()
    }

    /// Changes a record as it stands now, whichever tab wrote it last.
    pub fn update(&self, place: usize, change: &dyn Fn(&mut Record)) {
        notes::update(&self.key(place), &|note| {
            let Some(mut record) = Record::parse(note) else { return note.to_owned() };
            let before = record.mark();
            change(&mut record);
            if record.mark() != before {
                record.time = code_time(js_sys::Date::now());
            }
            record.write()
        });
    }

    /// For a seat number that was mistyped.
    pub fn move_to(&self, other: &Self) {
        for place in 0..self.problems {
            notes::write(&other.key(place), &notes::read(&self.key(place)).unwrap_or_default());
            notes::clear(&self.key(place));
        }
    }

    pub fn hand_in(&self) -> HandIn {
        let time = (0..self.problems).map(|place| self.record(place).time).max().unwrap_or(0);
        HandIn { set: self.set_number, seat: self.seat, time, marks: self.marks() }
    }
}
