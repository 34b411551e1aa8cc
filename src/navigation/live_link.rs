//! One page's hold on the link: figures read their settings from it, and controls change it.

use super::route::{self, route};
use crate::browser;
use crate::link::{Place, Query, Reader, Setting, Warning};
use leptos::prelude::*;
use std::cell::Cell;

type WarningSource = Box<dyn Fn(&mut Reader) + Send + Sync>;

thread_local! {
static PAGE_SEED: Cell<u64> = const { Cell::new(0) };
}

/// The seed of the page on show, for as long as its link has none.
pub fn page_seed() -> u64 {
    PAGE_SEED.get()
}

#[derive(Clone, Copy)]
pub struct Link {
    place: StoredValue<Place>,
    query: Memo<Query>,
    warnings: RwSignal<Vec<Memo<Vec<Warning>>>>,
}

impl Link {
    /// For the page that is opening. It stops following the route once that leads elsewhere.
    pub fn open(place: Place) -> Self {
        PAGE_SEED.set(browser::fresh_seed());
        let place = StoredValue::new(place);
        let query = Memo::new(move |last: Option<&Query>| {
            let route = route();
            if route.place == *place.read_value() { route.query } else { last.cloned().unwrap_or_default() }
        });
        Self { place, query, warnings: RwSignal::default() }
    }

    /// For reading settings that take long to read, so that they are not read afresh whenever `key` changes.
    pub fn without(self, key: &'static str) -> Self {
        Self { query: Memo::new(move |_| self.query.read().only(|other| other != key)), ..self }
    }

    pub fn place(self) -> Place {
        self.place.get_value()
    }

    pub fn query(self) -> Query {
        self.query.get()
    }

    /// Checked settings. A value that `read` rejects is reported at the top of the page.
    pub fn read<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&mut Reader) -> T + Copy + Send + Sync + 'static,
    ) -> Memo<T> {
        self.report(Box::new(move |reader| drop(read(reader))));
        Memo::new(move |_| read(&mut Reader::new(&self.query.read())))
    }

    pub fn get<S: Setting>(self, setting: S) -> Memo<S::Value> {
        self.read(move |reader| reader.get(setting))
    }

    fn report(self, source: WarningSource) {
        let found = Memo::new(move |_| {
            let query = self.query.read();
            let mut reader = Reader::new(&query);
            source(&mut reader);
            reader.warnings
        });
        self.warnings.update(|sources| {
            sources.retain(|source| source.try_with_untracked(|_| ()).is_some());
            sources.push(found);
        });
    }

    pub fn warnings(self) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(route().warning());
        for warning in self.warnings.get().iter().filter_map(Memo::try_get).flatten() {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        warnings
    }

    pub fn edit(self, change: &dyn Fn(&mut Query)) {
        if self.place.try_get_value() == Some(untrack(route).place) {
            route::edit(change);
        }
    }

    pub fn set(self, key: &str, value: impl ToString) {
        self.edit(&|query| query.set(key, value.to_string()));
    }
}
