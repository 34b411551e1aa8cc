//! What a column's cells are like.

use crate::input::tallies::grid::{Cell, Kind, Row};
use crate::input::tallies::header::Cues;
use crate::input::tallies::layout::Table;
use crate::input::tallies::phrase::Phrase;
use crate::input::tallies::reading::names_a_total;
use crate::input::tallies::words::{Vocabulary, is_short, yes_or_no};

/// A guess goes by this many rows.
const SAMPLE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Empty,
    Counts,
    Scores,
    Codes,
    Choices,
    /// Such as "win" and "lose".
    Results,
    /// Yes and no, or ticks and crosses.
    Marks,
    OtherNumbers,
    Words,
}

pub struct Profile {
    pub cues: Cues,
    pub header: String,
    /// That of most of its cells.
    pub content: Content,
    /// For each row of the sample.
    pub counts: Vec<Option<u64>>,
    pub filled: usize,
    /// How many different cells it has.
    pub variety: usize,
}

fn content(cell: &Cell, vocabulary: &Vocabulary) -> Content {
    match cell.kind {
        Kind::Empty => Content::Empty,
        Kind::Count(_) => Content::Counts,
        Kind::Score(_) => Content::Scores,
        Kind::Code => Content::Codes,
        Kind::OtherNumber => Content::OtherNumbers,
        Kind::Words => match Phrase::new(&cell.text) {
            phrase if is_short(&phrase) && vocabulary.choice(&phrase).is_some() => Content::Choices,
            phrase if yes_or_no(&phrase).is_some() => Content::Marks,
            phrase if vocabulary.result(&phrase).is_some() => Content::Results,
            _ => Content::Words,
        },
    }
}

pub fn profiles(table: &Table, vocabulary: &Vocabulary) -> Vec<Profile> {
    let rows = || table.rows.iter().take(SAMPLE).map(|(row, _)| row);
    let is_total = |row: &Row| row.filled().next().is_some_and(|first| names_a_total(&first.text));
    let has_groups = !rows().all(is_total);
    let sample: Vec<&Row> = rows().filter(|row| !has_groups || !is_total(row)).collect();
    let profile = |place: usize| {
        let cells: Vec<&Cell> = sample.iter().map(|row| &row.cells[place]).filter(|cell| !cell.is_empty()).collect();
        let contents: Vec<Content> = cells.iter().map(|cell| content(cell, vocabulary)).collect();
        // Of two that are as common, the one that is listed first wins.
        let rank = |content: &&Content| {
            (contents.iter().filter(|other| other == content).count(), std::cmp::Reverse(**content as u8))
        };
        let mut kinds = contents.clone();
        kinds.dedup();
        let mut texts: Vec<&str> = cells.iter().map(|cell| cell.text.as_str()).collect();
        texts.sort_unstable();
        texts.dedup();
        Profile {
            cues: Cues::of(&table.headers[place], vocabulary),
            header: table.headers[place].lower.clone(),
            content: kinds.iter().max_by_key(rank).copied().unwrap_or(Content::Empty),
            counts: sample.iter().map(|row| row.cells[place].count()).collect(),
            filled: cells.len(),
            variety: texts.len(),
        }
    };
    (0..table.headers.len()).map(profile).collect()
}

/// Whether there are several numbers and all are the same, but for a last one that is their total.
pub fn is_constant(numbers: &[u64]) -> bool {
    let body = match numbers.split_last() {
        Some((last, rest))
            if rest.len() > 1 && *last == rest.iter().fold(0, |sum: u64, one| sum.saturating_add(*one)) =>
        {
            rest
        }
        _ => numbers,
    };
    body.len() > 1 && body.iter().all(|number| *number == body[0])
}

impl Profile {
    pub fn numbers(&self) -> Vec<u64> {
        self.counts.iter().flatten().copied().collect()
    }

    pub fn is_sparse(&self) -> bool {
        self.filled * 2 < self.counts.len()
    }

    /// Its numbers beside another column's, in the rows that have both.
    pub fn beside(&self, other: &Self) -> Vec<(u64, u64)> {
        self.counts.iter().zip(&other.counts).filter_map(|(one, other)| one.zip(*other)).collect()
    }

    pub fn is_zero_or_one(&self) -> bool {
        let numbers = self.numbers();
        // The last may be a total that has no label.
        let body = &numbers[..numbers.len() - usize::from(numbers.len() > 2)];
        let is_total = |last: &u64| *last <= 1 || *last == body.iter().sum::<u64>();
        self.content == Content::Counts
            && body.iter().all(|number| *number <= 1)
            && numbers.last().is_some_and(is_total)
    }

    /// Whether it numbers its rows: 1, 2, 3, perhaps sorted another way, or starting again for each group.
    pub fn is_serial(&self) -> bool {
        let mut numbers = self.numbers();
        let follows = |pair: &[u64]| pair[1] == 1 || pair[0].checked_add(1) == Some(pair[1]) || pair[0] == pair[1];
        let counts_up = numbers.first() == Some(&1) && numbers.contains(&2) && numbers.windows(2).all(follows);
        numbers.sort_unstable();
        counts_up || numbers.len() > 1 && numbers.into_iter().zip(1..).all(|(number, place)| number == place)
    }

    pub fn is_never_below(&self, other: &Self) -> bool {
        self.beside(other).iter().all(|(own, other)| own >= other)
    }

    /// Whether the two add up to the same in every row, as wins and losses do.
    pub fn complements(&self, other: &Self) -> bool {
        let sums: Vec<u64> = self.beside(other).iter().map(|(one, other)| one.saturating_add(*other)).collect();
        is_constant(&sums) && !is_constant(&self.numbers())
    }

    /// Whether it is the sum of several columns in every row that has it.
    pub fn is_sum_of(&self, parts: &[&Self]) -> bool {
        let sum = |row: usize| parts.iter().filter_map(|part| part.counts[row]).fold(0, u64::saturating_add);
        let mut rows = self.counts.iter().enumerate().filter_map(|(row, own)| Some((row, (*own)?)));
        parts.len() > 1 && self.content == Content::Counts && rows.all(|(row, own)| own == sum(row))
    }
}
