//! How a sheet is to be read: what each column holds, and the teacher's answers to any questions.

use super::layout::Table;
use super::phrase::Phrase;
use crc::{CRC_64_XZ, Crc, NoTable};
use std::collections::BTreeMap;

/// Stands first in the note that remembers a table's columns.
const NOTE_VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Group,
    Trials,
    Successes,
    Failures,
    Choice,
    /// Of one game.
    Result,
    Code,
    Ignore,
}

/// In the order of the menu, each with its letter in a stored note.
const ROLES: [(Role, char); 8] = [
    (Role::Group, 'g'),
    (Role::Trials, 't'),
    (Role::Successes, 's'),
    (Role::Failures, 'f'),
    (Role::Choice, 'c'),
    (Role::Result, 'r'),
    (Role::Code, 'k'),
    (Role::Ignore, 'i'),
];

impl Role {
    pub fn all() -> impl Iterator<Item = Self> {
        ROLES.into_iter().map(|(role, _)| role)
    }

    /// Whether a column of it holds games, and so can be for one arm.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Trials | Self::Successes | Self::Failures | Self::Result)
    }

    fn letter(self) -> char {
        ROLES[self as usize].1
    }

    fn of_letter(letter: char) -> Option<Self> {
        ROLES.into_iter().find(|(_, known)| *known == letter).map(|(role, _)| role)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Column {
    /// There is none while no guess is safe, and the teacher has not chosen.
    pub role: Option<Role>,
    pub arm: Option<usize>,
}

/// Something that a sheet leaves open. Tables, rows and headings go by their places.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ask {
    /// Whether to add a sheet that is of another experiment, which an export names.
    Elsewhere(Option<String>),
    /// Whether to add the rest, when so many rows have more successes than trials that the columns may be wrong.
    DespiteFaults,
    /// Whether the rows of a sheet that names several classes go each to its own.
    Classes,
    /// Which choice the rows under a heading are for, or those under none.
    Arm(Option<usize>),
    /// Whether a table's one column of trials holds for each of its columns of successes, or is split among them.
    ForEach(usize),
    /// Whether each row of a table includes the games of the row before.
    Running(usize),
    /// What a word means in a table's columns of choices or of results.
    Word { table: usize, role: Role, word: String },
    /// Whether a row is a total. Where tables stand side by side, `block` says which.
    Total { table: usize, row: usize, block: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Yes,
    No,
    /// An arm, or for a result, success and then failure.
    Side(usize),
    /// For an empty cell, as merged cells leave.
    AsAbove,
    LeaveOut,
}

impl Ask {
    pub fn options(&self) -> &'static [Answer] {
        use Answer::{AsAbove, LeaveOut, No, Side, Yes};
        match self {
            Self::Elsewhere(_) | Self::DespiteFaults => &[Yes],
            Self::Classes | Self::ForEach(_) | Self::Running(_) | Self::Total { .. } => &[Yes, No],
            Self::Word { role: Role::Choice, word, .. } if word.is_empty() => &[Side(0), Side(1), AsAbove, LeaveOut],
            Self::Arm(_) | Self::Word { .. } => &[Side(0), Side(1), LeaveOut],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// For each table.
    pub columns: Vec<Vec<Column>>,
    /// For each table, the trials of a row that gives only its successes.
    pub games_each: Vec<Option<u64>>,
    pub answers: BTreeMap<Ask, Answer>,
    /// Whether every column is known by its whole header, or stands where the paste box asks for it.
    pub is_plain: bool,
    /// Whether the sheet has choices, and the experiment has none.
    pub has_stray_choices: bool,
}

impl Table {
    /// The same for the same headers. It is a hash, because a header can be a student's name.
    pub fn signature(&self) -> Option<u64> {
        let headers: Vec<String> = self.headers.iter().map(|header| Phrase::new(&header.text()).plain).collect();
        self.has_header().then(|| Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(headers.join("\t").as_bytes()))
    }
}

impl Plan {
    /// A table's columns and the meanings of its words, to be stored. docs/formats.md has the format.
    pub fn note(&self, table: usize) -> String {
        let column = |column: &Column| {
            let arm = column.arm.map(|arm| arm.to_string()).unwrap_or_default();
            format!("{}{arm}", column.role.unwrap_or(Role::Ignore).letter())
        };
        let mut lines =
            vec![NOTE_VERSION.to_owned(), self.columns[table].iter().map(column).collect::<Vec<_>>().join(" ")];
        for (ask, answer) in &self.answers {
            if let (Ask::Word { table: own, role, word }, Answer::Side(side)) = (ask, answer)
                && *own == table
            {
                lines.push(format!("{}{side}{word}", role.letter()));
            }
        }
        lines.join("\n")
    }

    /// Takes up a stored note, and says whether it could.
    pub fn recall(&mut self, table: usize, note: &str) -> bool {
        let read = |text: &str| {
            let mut symbols = text.chars();
            let role = Role::of_letter(symbols.next()?)?;
            let side = symbols.next().map(|digit| usize::from(digit == '1'));
            Some((role, side, symbols.as_str().to_owned()))
        };
        let mut lines = note.split('\n');
        let columns = lines.next().filter(|version| *version == NOTE_VERSION).and(lines.next()).unwrap_or_default();
        let columns: Vec<Column> =
            columns.split(' ').filter_map(read).map(|(role, arm, _)| Column { role: Some(role), arm }).collect();
        if columns.len() != self.columns[table].len() {
            return false;
        }
        self.is_plain &= columns == self.columns[table];
        self.columns[table] = columns;
        for (role, side, word) in lines.filter_map(read) {
            self.answers.extend(side.map(|side| (Ask::Word { table, role, word }, Answer::Side(side))));
        }
        true
    }
}
