//! Running totals, where each row includes the games of the row before.

use super::{Context, Record};
use crate::input::tallies::Counts;
use crate::input::tallies::header::Cues;
use crate::input::tallies::pairs::{Block, Pair, Trials};
use crate::input::tallies::plan::{Answer, Ask};
use rustc_hash::{FxHashMap, FxHashSet};

/// The games that take `before` to `after`, if some can.
fn increase(before: Counts, after: Counts) -> Option<Counts> {
    let successes = after.successes.checked_sub(before.successes)?;
    let trials = after.trials.checked_sub(before.trials)?;
    (trials > 0 && successes <= trials).then_some(Counts { successes, trials })
}

/// What each part adds to the one before it, by the places of its record and of itself. There is none unless the
/// counts rise all the way down, or all the way down each group's rows.
fn increases(records: &[Record], is_by_name: bool) -> Option<Vec<((usize, usize), Counts)>> {
    let mut found = Vec::new();
    let mut latest: FxHashMap<(usize, Option<usize>, &str), Counts> = FxHashMap::default();
    for (place, record) in records.iter().enumerate().filter(|(_, record)| record.has_counts()) {
        let name = if is_by_name { record.name.as_str() } else { "" };
        for (index, part) in record.parts.iter().enumerate() {
            let Some(before) = latest.insert((part.pair, part.arm, name), part.counts) else { continue };
            // A last row may repeat the figures as a total.
            if before != part.counts || place + 1 < records.len() {
                found.push(((place, index), increase(before, part.counts)?));
            }
        }
    }
    Some(found)
}

/// Asks whether a block's rows are running totals, if they could be. If they are, each keeps only what it adds.
pub fn settle(context: Context, records: &mut [Record], block: &Block, cues: &[Cues]) {
    let is_typed = |record: &&Record| record.has_counts() && !record.is_exported && record.player.is_none();
    let names: Vec<&str> = records.iter().filter(is_typed).map(|record| record.name.as_str()).collect();
    let has_repeats = names.iter().collect::<FxHashSet<_>>().len() < names.len();
    let trials = |pair: &Pair| match pair.trials {
        Trials::Column(column) | Trials::Shared { column, .. } => Some(column),
        _ => None,
    };
    let mut columns = block.pairs.iter().flat_map(|pair| [pair.successes, trials(pair)]).flatten();
    let is_headed_so = columns.any(|column| cues[column].is_running);
    // Groups with names of their own may well have played more and more games.
    if !is_headed_so && !has_repeats {
        return;
    }
    let fewest = if is_headed_so { 1 } else { 2 };
    let Some(increases) = increases(records, has_repeats).filter(|found| found.len() >= fewest) else { return };
    let question = context.question(Ask::Running(records[0].table), is_headed_so.then_some(Answer::Yes), "");
    for ((place, index), increase) in increases {
        if question.answer != Some(Answer::No) {
            records[place].parts[index].counts = increase;
        }
        records[place].questions.push(question.clone());
    }
}
