//! Reads checked settings from a link, noting each value that had to be replaced.

use super::Query;
use crate::input::{self, InputError};
use crate::probability::fraction::Probability;
use crate::probability::simulation::MAX_TRIALS;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(InputError),
    Value { key: &'static str, text: String, cause: InputError, instead: String },
}

pub struct Reader<'a> {
    query: &'a Query,
    pub problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(query: &'a Query) -> Self {
        Self { query, problems: Vec::new() }
    }

    pub fn reject(&mut self, key: &'static str, cause: InputError, instead: impl ToString) {
        let text = self.query.get(key).unwrap_or_default().to_owned();
        self.problems.push(Problem::Value { key, text, cause, instead: instead.to_string() });
    }

    /// `None` if the key is missing or bad. `instead` names what the caller then uses.
    pub fn optional<T>(
        &mut self,
        key: &'static str,
        instead: &dyn std::fmt::Display,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        parse(self.query.get(key)?).map_err(|cause| self.reject(key, cause, instead)).ok()
    }

    pub fn count(&mut self, key: &'static str, range: RangeInclusive<u32>, default: u32) -> u32 {
        let range = u64::from(*range.start())..=u64::from(*range.end());
        self.optional(key, &default, |text| input::count(text, range)).map_or(default, |count| count as u32)
    }

    pub fn probability(&mut self, key: &'static str, default: Probability) -> Probability {
        self.optional(key, &default, input::probability).unwrap_or(default)
    }

    /// The first option is the default.
    pub fn choice<T: Clone>(&mut self, key: &'static str, options: &[(&'static str, T)]) -> T {
        let (name, default) = &options[0];
        self.optional(key, name, |text| input::choice(text, options)).unwrap_or_else(|| default.clone())
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.choice(key, &[("0", false), ("1", true)])
    }

    pub fn seed(&mut self, fresh: u64) -> u64 {
        self.optional("seed", &fresh, |text| input::count(text, 0..=u64::MAX)).unwrap_or(fresh)
    }

    pub fn trials(&mut self) -> u64 {
        self.count("trials", 0..=MAX_TRIALS as u32, 0).into()
    }
}
