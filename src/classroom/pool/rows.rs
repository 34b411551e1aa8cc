//! A pool's rows, as they are stored.
//!
//! Rows that are added together share a note with a key of its own, so tabs that add at once cannot clash.
//! A row is a line of that note: arm, trials, successes, player and name, with tabs between.
//! A removed row leaves an empty line, so that the others keep their places.

use super::classes::ClassId;
use crate::input::ResultCode;
use crate::input::tallies::Counts;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PoolRow {
    /// It may be empty.
    pub name: String,
    pub arm: usize,
    pub counts: Counts,
    /// The random id of the result code that it came from.
    pub player: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowId {
    pub class: ClassId,
    /// The key of the note that holds the row.
    pub note: Arc<str>,
    pub line: usize,
}

pub type Rows = Vec<(RowId, PoolRow)>;

/// Whether a code's row goes by the code, for want of a name.
pub fn is_code(name: &str) -> bool {
    ResultCode::parse(name).is_some()
}

impl PoolRow {
    pub fn write(&self) -> String {
        let Self { name, arm, counts: Counts { successes, trials }, player } = self;
        format!("{arm}\t{trials}\t{successes}\t{}\t{name}", player.map(|id| id.to_string()).unwrap_or_default())
    }

    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.splitn(5, '\t');
        let mut number = || fields.next()?.parse::<u32>().ok();
        let arm = number()? as usize;
        let trials = number()?.into();
        let successes = number()?.into();
        let player = number();
        let row = Self { name: fields.next()?.into(), arm, counts: Counts { successes, trials }, player };
        (arm < 2 && trials > 0 && successes <= trials).then_some(row)
    }
}

pub fn rows_of_note(class: &ClassId, key: &str, note: &str) -> Rows {
    let key: Arc<str> = key.into();
    let id = |line: usize| RowId { class: class.clone(), note: key.clone(), line };
    note.split('\n').enumerate().filter_map(|(line, text)| Some((id(line), PoolRow::parse(text)?))).collect()
}

/// The rows that count, and those that do not: two tabs may each have added a code of the same student.
pub fn without_doubles(all: Rows) -> (Rows, Vec<RowId>) {
    let mut fullest: FxHashMap<(&ClassId, u32, usize), usize> = FxHashMap::default();
    let mut is_double = vec![false; all.len()];
    for (place, (id, row)) in all.iter().enumerate() {
        let Some(player) = row.player else { continue };
        let best = fullest.entry((&id.class, player, row.arm)).or_insert(place);
        if *best != place {
            let is_fuller = row.counts.trials > all[*best].1.counts.trials;
            is_double[if is_fuller { std::mem::replace(best, place) } else { place }] = true;
        }
    }
    let mut counted = Rows::new();
    let mut doubles = Vec::new();
    for ((id, row), is_double) in all.into_iter().zip(is_double) {
        if is_double { doubles.push(id) } else { counted.push((id, row)) }
    }
    (counted, doubles)
}

/// For each arm.
pub fn totals<'a>(rows: impl IntoIterator<Item = &'a PoolRow>) -> [Counts; 2] {
    let mut totals = [Counts::default(); 2];
    for row in rows {
        totals[row.arm] += row.counts;
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_rows_keep_their_form() {
        for (player, line) in [(Some(7), "1\t20\t13\t7\t1班 =x"), (None, "1\t20\t13\t\t1班 =x")] {
            let row = PoolRow { name: "1班 =x".into(), arm: 1, counts: Counts { successes: 13, trials: 20 }, player };
            assert_eq!((row.write().as_str(), PoolRow::parse(line)), (line, Some(row)));
        }
        assert_eq!(["", "0\t5\t6\t\tA", "2\t5\t1\t\tA", "0\t0\t0\t\tA"].map(PoolRow::parse), [const { None }; 4]);
    }

    #[test]
    fn of_a_students_codes_from_two_tabs_the_fuller_counts() {
        let class = ClassId::first();
        let one = rows_of_note(&class, "one", "0\t5\t1\t7\tA\n\n0\t9\t2\t\tB\n0\t4\t4\t8\tC");
        let two = rows_of_note(&class, "two", "0\t8\t3\t7\tA\n0\t9\t2\t\tB\n0\t4\t4\t8\tC");
        let (counted, doubles) = without_doubles([one, two].concat());
        assert_eq!(totals(counted.iter().map(|(_, row)| row))[0], Counts { successes: 11, trials: 30 });
        assert_eq!(doubles.iter().map(|id| (&*id.note, id.line)).collect::<Vec<_>>(), [("one", 0), ("two", 2)]);
    }
}
