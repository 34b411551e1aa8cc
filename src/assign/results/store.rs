//! The hand-in codes that this device keeps for one set, by class and seat, with undo.

use crate::browser::lifetime::effect;
use crate::classroom::pool::{Class, ClassId, Register};
use crate::classroom::problem_set::{ProblemSet, saved};
use crate::input::hand_in::HandIn;
use crate::storage::{self, notes};
use leptos::prelude::*;
use std::sync::Arc;

/// What some seats' codes are to become.
pub type Change = Vec<(u32, Option<HandIn>)>;

#[derive(Clone, Copy)]
pub struct Results {
    set: StoredValue<Arc<ProblemSet>>,
    pub register: Register,
    /// Every class with its codes, in the order of their seats.
    pub all: Memo<Vec<(Class, Vec<HandIn>)>>,
    /// Each change that would take an action back, with its class.
    history: RwSignal<Vec<(ClassId, Change)>>,
}

/// They are among the class's rows, so that erasing the class erases them.
fn prefix(class: &ClassId, set: &ProblemSet) -> String {
    format!("{}set-{}.", class.rows_prefix(), set.key())
}

impl Results {
    pub fn open(set: Arc<ProblemSet>, register: Register) -> Self {
        let set = StoredValue::new(set);
        let of_class = move |class: &Class| {
            let notes = notes::read_all(&prefix(&class.id, &set.read_value()));
            let mut codes: Vec<HandIn> = notes.iter().filter_map(|(_, note)| HandIn::parse(note)).collect();
            codes.retain(|code| code.marks.len() == set.read_value().items.len());
            codes.sort_by_key(|code| code.seat);
            (class.clone(), codes)
        };
        let all = Memo::new(move |_| register.classes.read().iter().map(of_class).collect());
        let history: RwSignal<Vec<(ClassId, Change)>> = RwSignal::default();
        // No Undo brings back what was erased with its class.
        effect(move || {
            if let Some(erased) = register.last_erased.get() {
                history.write().retain(|(class, _)| *class != erased);
            }
        });
        Self { set, register, all, history }
    }

    pub fn set(self) -> Arc<ProblemSet> {
        self.set.get_value()
    }

    /// The class on show, unless all are.
    pub fn class(self) -> Option<ClassId> {
        self.register.chosen.get().map(|class| class.id)
    }

    pub fn shown(self) -> Vec<(Class, Vec<HandIn>)> {
        let chosen = self.class();
        self.all.get().into_iter().filter(|(class, _)| chosen.as_ref().is_none_or(|id| *id == class.id)).collect()
    }

    pub fn shown_codes(self) -> Vec<HandIn> {
        self.shown().into_iter().flat_map(|(_, codes)| codes).collect()
    }

    /// Makes a change, and returns the one that takes it back.
    fn apply(self, class: &ClassId, change: Change) -> Change {
        let prefix = prefix(class, &self.set());
        let mut before = Change::new();
        for (seat, code) in change {
            let key = format!("{prefix}{seat}");
            before.insert(0, (seat, notes::read(&key).and_then(|note| HandIn::parse(&note))));
            notes::write(&key, &code.map(|code| code.to_string()).unwrap_or_default());
        }
        before
    }

    /// In the class on show, as one action.
    pub fn change(self, change: Change) {
        let Some(class) = self.class().filter(|_| !change.is_empty()) else { return };
        storage::ask_to_persist();
        saved::keep_given(&self.set());
        let undo = self.apply(&class, change);
        self.history.write().push((class, undo));
    }

    fn last_action(self) -> Option<usize> {
        let shown = self.class()?;
        self.history.read().iter().rposition(|(class, _)| *class == shown)
    }

    pub fn can_undo(self) -> bool {
        self.last_action().is_some()
    }

    pub fn undo(self) {
        if let Some(place) = self.last_action() {
            let (class, change) = self.history.write().remove(place);
            self.apply(&class, change);
        }
    }

    /// Removes the set from this device, with every class's codes.
    pub fn erase(self) {
        for (class, codes) in self.all.get() {
            self.apply(&class.id, codes.iter().map(|code| (code.seat, None)).collect());
        }
        self.history.set(Vec::new());
        saved::forget_given(&self.set());
    }
}
