//! A problem, and the kinds from which a seed draws one.

use super::Blank;
use crate::language::{Text, labels, say};
use crate::link::{ChoiceSetting, Query};
use crate::probability::fraction::Fraction;
use crate::probability::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    First,
    Second,
    Third,
}

impl Level {
    pub const ALL: [(&str, Self); 3] = [("1", Self::First), ("2", Self::Second), ("3", Self::Third)];
    pub const SETTING: ChoiceSetting<Self> = ChoiceSetting::new("level", &Self::ALL);

    pub fn of<T: Copy>(self, options: [T; 3]) -> T {
        options[self as usize]
    }
}

pub struct Kind {
    /// In links, so it must not change. Nor may the order in which `make` draws.
    pub id: &'static str,
    pub name: fn() -> Text,
    pub make: fn(&mut Stream, Level) -> Problem,
}

impl Kind {
    /// Each kind and level has its own stream, so adding a kind changes no other problem.
    pub fn problem(&self, level: Level, seed: u64) -> Problem {
        let block = self.id.bytes().fold(level as u64, |block, byte| block.wrapping_mul(131).wrapping_add(byte.into()));
        (self.make)(&mut Stream::new(seed, block), level)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Given(Text),
    Blank(Box<Blank>),
}

impl From<Blank> for Entry {
    fn from(blank: Blank) -> Self {
        Self::Blank(Box::new(blank))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub question: Text,
    /// The table's headings, the first of which is over the rows' names. Empty if there is no table.
    pub columns: Vec<Text>,
    pub rows: Vec<(Text, Vec<Entry>)>,
    /// A blank that stands outside any table.
    pub answer: Option<Blank>,
    pub hint: Text,
    pub solution: Text,
    /// The settings that show this problem in the lab.
    pub lab: Option<Query>,
    /// Its game as a model, if that is not the lesson's.
    pub rules: Option<Text>,
    clues: Option<Box<Clues>>,
}

/// Results that a question prints, and that another problem may ask for.
#[derive(Clone, Debug, PartialEq)]
struct Clues {
    values: Vec<Fraction>,
    /// The same problem, for which the student works them out.
    without: Problem,
}

/// Takes the clues out of each problem that would print an answer to another.
pub fn keep_from_giving_away(problems: &mut [Problem]) {
    // A problem that loses its clues asks for more, so the search starts again.
    while let Some(place) = (0..problems.len()).find(|place| problems[*place].gives_away_any(problems)) {
        if let Some(clues) = problems[place].clues.take() {
            problems[place] = clues.without;
        }
    }
}

impl Problem {
    pub fn new(question: Text, answer: Blank, hint: Text, solution: Text) -> Self {
        Self { answer: Some(answer), ..Self::table(question, Vec::new(), hint, solution) }
    }

    pub fn table(question: Text, columns: Vec<Text>, hint: Text, solution: Text) -> Self {
        Self { question, columns, rows: Vec::new(), answer: None, hint, solution, lab: None, rules: None, clues: None }
    }

    pub fn add_row(&mut self, name: impl Into<Text>, entries: Vec<Entry>) {
        self.rows.push((name.into(), entries));
    }

    pub fn in_lab(mut self, settings: Query) -> Self {
        if let Some(clues) = &mut self.clues {
            clues.without.lab = Some(settings.clone());
        }
        Self { lab: Some(settings), ..self }
    }

    pub fn with_rules(self, rules: Text) -> Self {
        Self { rules: Some(rules), ..self }
    }

    pub fn with_clues(self, mut values: Vec<Fraction>, without: Self) -> Self {
        values.retain(|value| !value.is_zero() && !value.is_one());
        Self { clues: Some(Box::new(Clues { values, without })), ..self }
    }

    fn gives_away_any(&self, problems: &[Self]) -> bool {
        let Some(clues) = &self.clues else { return false };
        let mut others = problems.iter().filter(|other| !std::ptr::eq(*other, self));
        others.any(|other| other.blanks().iter().any(|(_, blank)| clues.values.contains(&blank.answer)))
    }

    /// Every blank with its name, in reading order.
    pub fn blanks(&self) -> Vec<(Text, &Blank)> {
        let mut blanks = Vec::new();
        for (row, entries) in &self.rows {
            for (entry, column) in entries.iter().zip(&self.columns[1..]) {
                if let Entry::Blank(blank) = entry {
                    blanks.push((say!(labels::name_and_value, name = row.clone(), value = column.clone()), &**blank));
                }
            }
        }
        blanks.extend(self.answer.iter().map(|blank| (labels::ANSWER.into(), blank)));
        blanks
    }
}
