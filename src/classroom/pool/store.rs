//! The pool on show: its rows as they stand, changes to them, and undo.

use super::classes::{self, Class, ClassId, fresh_key};
use super::merge::Merger;
use super::own_problems;
use super::rows::{PoolRow, RowId, Rows, rows_of_note, without_doubles};
use crate::classroom::experiment::ClassExperiment;
use crate::navigation::tab_memory;
use crate::storage::{self, notes};
use leptos::prelude::*;
use std::sync::Arc;

/// What some rows are to become.
pub type Change = Vec<(RowId, Option<PoolRow>)>;

/// Puts back what one action changed.
#[derive(Clone)]
pub struct Undo {
    experiment: String,
    /// The class that was on show.
    class: ClassId,
    change: Arc<Change>,
}

/// What outlasts a change of experiment.
#[derive(Clone, Copy)]
pub struct Register {
    pub classes: Memo<Vec<Class>>,
    /// With none, all the classes are shown together, and nothing can be changed.
    pub chosen: Memo<Option<Class>>,
    /// The class to show, or none for all together.
    pub(super) wanted: RwSignal<Option<ClassId>>,
    pub last_erased: RwSignal<Option<ClassId>>,
    history: RwSignal<Vec<Undo>>,
}

impl Register {
    /// It starts on the class that was last chosen.
    pub fn open() -> Self {
        let classes = Memo::new(|_| classes::all());
        let wanted = RwSignal::new(Some(untrack(classes::last_chosen)));
        let chosen = Memo::new(move |_| {
            let classes = classes.read();
            let Some(id) = wanted.get() else { return classes.first().filter(|_| classes.len() == 1).cloned() };
            classes.iter().find(|class| class.id == id).or(classes.first()).cloned()
        });
        let history = tab_memory::remembered_everywhere("pool-history", Vec::new());
        Self { classes, chosen, wanted, last_erased: RwSignal::new(None), history }
    }

    /// No Undo brings back what this erases.
    pub fn erase(self, class: &ClassId) {
        let touches = |undo: &Undo| undo.class == *class || undo.change.iter().any(|(id, _)| id.class == *class);
        self.history.update(|history| history.retain(|undo| !touches(undo)));
        self.last_erased.set(Some(class.clone()));
        class.erase();
    }

    pub fn name_of(self, id: &ClassId) -> String {
        self.classes.read().iter().find(|class| class.id == *id).map(Class::shown_name).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub struct Pool {
    experiment: StoredValue<ClassExperiment>,
    pub register: Register,
    /// Of every class, with those that only double others.
    stored: Memo<(Arc<Rows>, Vec<RowId>)>,
    /// A row as it would be with what is being typed into it. The results show it, but it is not stored.
    preview: RwSignal<Option<(RowId, PoolRow)>>,
    shown: Memo<Arc<Rows>>,
}

/// Makes a change, and returns the one that takes it back.
fn apply(change: &Change) -> Change {
    let before = std::cell::RefCell::new(Change::new());
    for batch in change.chunk_by(|(one, _), (next, _)| one.note == next.note) {
        notes::update(&batch[0].0.note, &|note| {
            let mut lines: Vec<String> = note.split('\n').map(String::from).collect();
            for (id, row) in batch {
                lines.resize(lines.len().max(id.line + 1), String::new());
                let old = std::mem::replace(&mut lines[id.line], row.as_ref().map(PoolRow::write).unwrap_or_default());
                before.borrow_mut().push((id.clone(), PoolRow::parse(&old)));
            }
            lines.join("\n").trim_end_matches('\n').to_owned()
        });
    }
    before.into_inner()
}

impl Pool {
    pub fn open(experiment: ClassExperiment, register: Register) -> Self {
        let experiment = StoredValue::new(experiment);
        let notes = Memo::new(move |_| {
            let of_class = |class: &Class| {
                (
                    class.id.clone(),
                    notes::read_all(&format!("{}{}.", class.id.rows_prefix(), experiment.read_value().key)),
                )
            };
            register.classes.read().iter().map(of_class).collect::<Vec<_>>()
        });
        let stored = Memo::new(move |_| {
            let mut all = Rows::new();
            for (class, notes) in notes.read().iter() {
                for (key, note) in notes {
                    all.append(&mut rows_of_note(class, key, note));
                }
            }
            let (counted, doubles) = without_doubles(all);
            (Arc::new(counted), doubles)
        });
        let preview: RwSignal<Option<(RowId, PoolRow)>> = RwSignal::new(None);
        let shown = Memo::new(move |_| {
            let mut rows = Rows::clone(&stored.read().0);
            if let Some(class) = register.chosen.get() {
                rows.retain(|(id, _)| id.class == class.id);
            }
            if let Some((id, row)) = preview.get()
                && let Some(place) = rows.iter().position(|(known, _)| *known == id)
            {
                rows[place].1 = row;
            }
            Arc::new(rows)
        });
        Self { experiment, register, stored, preview, shown }
    }

    pub fn experiment(self) -> ClassExperiment {
        self.experiment.get_value()
    }

    /// The class on show, unless all are.
    pub fn class(self) -> Option<ClassId> {
        self.register.chosen.get().map(|class| class.id)
    }

    /// Those on show, in the order they were added.
    pub fn rows(self) -> Arc<Rows> {
        self.shown.get()
    }

    pub fn rows_of_every_class(self) -> Arc<Rows> {
        Arc::clone(&self.stored.read().0)
    }

    pub fn stored_row(self, id: &RowId) -> Option<PoolRow> {
        self.stored.read().0.iter().find(|(known, _)| known == id).map(|(_, row)| row.clone())
    }

    pub fn preview(self, row: Option<(RowId, PoolRow)>) {
        self.preview.set(row);
    }

    pub fn change(self, mut change: Change) {
        let Some(class) = self.class().filter(|_| !change.is_empty()) else { return };
        // A double would come to light once the row that hides it had gone.
        change.extend(self.stored.read().1.iter().map(|id| (id.clone(), None)));
        storage::ask_to_persist();
        own_problems::note(&self.experiment());
        let undo = Undo { experiment: self.experiment().key, class, change: Arc::new(apply(&change)) };
        self.register.history.update(|history| history.push(undo));
    }

    /// Removes some rows and adds others, as one action.
    pub fn replace(self, removed: &[RowId], added: &[(ClassId, PoolRow)]) {
        let mut change: Change = removed.iter().map(|id| (id.clone(), None)).collect();
        for batch in added.chunk_by(|(one, _), (next, _)| one == next) {
            let class = &batch[0].0;
            let note: Arc<str> = format!("{}{}.{}", class.rows_prefix(), self.experiment().key, fresh_key()).into();
            let id = |line: usize| RowId { class: class.clone(), note: note.clone(), line };
            change.extend(batch.iter().enumerate().map(|(line, (_, row))| (id(line), Some(row.clone()))));
        }
        self.change(change);
    }

    pub fn take(self, merger: &Merger) {
        self.replace(&merger.removed, &merger.added);
    }

    /// The place in the history of the last action on this pool.
    fn last_action(self) -> Option<usize> {
        let class = self.class()?;
        let experiment = self.experiment().key;
        self.register.history.read().iter().rposition(|undo| undo.experiment == experiment && undo.class == class)
    }

    pub fn can_undo(self) -> bool {
        self.last_action().is_some()
    }

    pub fn undo(self) {
        if let Some(undo) =
            self.last_action().and_then(|place| self.register.history.try_update(|all| all.remove(place)))
        {
            apply(&undo.change);
        }
    }

    pub fn remove_all(self) {
        self.change(self.rows().iter().map(|(id, _)| (id.clone(), None)).collect());
    }
}
