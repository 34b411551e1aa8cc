//! What a sheet's rows would do to the pool, and doing it.

use super::draft::Draft;
use super::{Inbox, text, wording};
use crate::classroom::pool::classes::{self, Class, ClassId, fresh_key};
use crate::classroom::pool::merge::{Doubt, Merger, Overlap};
use crate::classroom::pool::remarks::{self, report};
use crate::classroom::pool::rows;
use crate::classroom::pool::store::Pool;
use crate::input::tallies::{Arrival, Counts, Outcome, Reading};
use crate::language::{Text, say};
use leptos::prelude::*;

/// A sheet that names more is no teacher's.
const MOST_CLASSES: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Addition {
    arrivals: Vec<(ClassId, Arrival)>,
    pub merger: Merger,
    /// Whether it is of several classes, whose rows each go back to their own.
    pub has_several_classes: bool,
    new_classes: Vec<Class>,
}

/// The faulty rows under their headers, to be mended in the paste box.
fn to_mend(draft: &Draft, reading: &Reading) -> String {
    let mut lines = Vec::new();
    let mut faulty: Vec<_> = reading
        .records
        .iter()
        .filter(|it| matches!(it.outcome, Outcome::Bad(_)))
        .map(|it| (it.table, it.row))
        .collect();
    faulty.sort_unstable();
    faulty.dedup();
    let mut above = None;
    for (place, row) in faulty {
        let table = &draft.sheet.tables[place];
        let (row, heading) = &table.rows[row];
        if above.replace((place, *heading)) != Some((place, *heading)) {
            let heading = heading.map(|place| &draft.sheet.headings[place]).filter(|heading| heading.arm.is_some());
            lines.extend(heading.map(|heading| heading.text.clone()));
            let headers: Vec<String> = table.headers.iter().map(|header| header.text()).collect();
            lines.extend(table.has_header().then(|| headers.join("\t")));
        }
        lines.push(row.cells.iter().map(|cell| cell.text.replace(['\t', '\n'], " ")).collect::<Vec<_>>().join("\t"));
    }
    lines.join("\n")
}

impl Addition {
    pub fn new(pool: Pool, reading: &Reading, overlap: Overlap) -> Self {
        let arrivals = reading.arrivals(&say!(text::single_games).plain());
        let mut names: Vec<&String> = Vec::new();
        for name in arrivals.iter().filter_map(|arrival| arrival.class.as_ref()).filter(|name| !name.is_empty()) {
            if names.len() <= MOST_CLASSES && !names.contains(&name) {
                names.push(name);
            }
        }
        let has_several_classes = (2..=MOST_CLASSES).contains(&names.len());
        let mut known = pool.register.classes.get();
        let old_count = known.len();
        let stamp = fresh_key();
        for (place, name) in names.into_iter().enumerate().filter(|_| has_several_classes) {
            if !known.iter().any(|class| class.shown_name() == *name) {
                known.push(Class { id: ClassId::new(&format!("{stamp}-{place:03}")), name: name.clone(), size: None });
            }
        }
        let shown = pool.class().unwrap_or_else(ClassId::first);
        let named: Vec<_> =
            known.iter().filter(|_| has_several_classes).map(|class| (class.shown_name(), &class.id)).collect();
        let with_class = |arrival: Arrival| {
            let own = named.iter().find(|(name, _)| arrival.class.as_ref() == Some(name));
            (own.map_or(&shown, |(_, id)| *id).clone(), arrival)
        };
        let arrivals: Vec<_> = arrivals.into_iter().map(with_class).collect();
        let merger = Merger::new(&pool.rows_of_every_class(), &arrivals, overlap);
        Self { arrivals, merger, has_several_classes, new_classes: known.split_off(old_count) }
    }

    /// Whether every row is already in the pool just as it is.
    pub fn repeats_only(doubt: &Doubt) -> bool {
        doubt.is_likely_same && doubt.different == 0
    }

    pub fn is_empty(&self) -> bool {
        self.arrivals.is_empty()
    }

    /// For each arm.
    pub fn own_totals(&self) -> [Counts; 2] {
        let mut totals = [Counts::default(); 2];
        for (_, arrival) in &self.arrivals {
            totals[0] += arrival.counts[0];
            totals[1] += arrival.counts[1];
        }
        totals
    }

    /// What the pool would then hold, in the classes that the rows are for.
    pub fn pooled_totals(&self, pool: Pool) -> [Counts; 2] {
        let pooled = if self.has_several_classes { pool.rows_of_every_class() } else { pool.rows() };
        let removed: rustc_hash::FxHashSet<_> = self.merger.removed.iter().map(|id| (&id.note, id.line)).collect();
        let kept = pooled.iter().filter(|(id, _)| !removed.contains(&(&id.note, id.line))).map(|(_, row)| row);
        rows::totals(kept.chain(self.merger.added.iter().map(|(_, row)| row)))
    }

    /// Changes the pool, leaves the faulty rows in the paste box, and says what became of each row.
    pub fn make(&self, inbox: Inbox, draft: &Draft, reading: &Reading, was_pasted: bool) -> Text {
        let pool = inbox.pool;
        if self.is_empty() {
            return say!(text::no_rows);
        }
        // The rows go first: with more classes, the page may show them all together, and then takes no change.
        pool.take(&self.merger);
        for class in &self.new_classes {
            classes::add(class);
        }
        if was_pasted || inbox.pasted.read().is_empty() {
            inbox.pasted.set(to_mend(draft, reading));
        }
        let of_records = reading.records.iter().filter_map(wording::left_out);
        let fates = || self.merger.fates.iter().zip(&self.arrivals);
        let of_fates = fates().filter_map(|(fate, (_, arrival))| remarks::of_fate(pool, fate, &arrival.name));
        let counted = fates().filter(|(fate, _)| fate.is_counted());
        let count = counted.flat_map(|(_, (_, arrival))| arrival.counts).filter(|arm| arm.trials > 0).count() as u64;
        let made = self.new_classes.iter().map(|class| say!(text::class_made, name = class.name.as_str()));
        report(say!(text::added, count), made.chain(of_records).chain(of_fates).collect())
    }
}
