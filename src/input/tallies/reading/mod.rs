//! What a sheet comes to under a plan.

mod cells;
mod classes;
mod running;
mod totals;

pub use totals::names_a_total;

use super::header::Cues;
use super::layout::Sheet;
use super::pairs::{self, Block, Trials};
use super::plan::{Answer, Ask, Plan, Role};
use super::words::Vocabulary;
use super::{Arrival, Counts};
use crate::input::{InputError, ResultCode};
use cells::RowReader;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Cell {
        role: Role,
        text: String,
        cause: InputError,
    },
    /// The successes and the failures come to more than the trials.
    MoreThanTrials,
    /// The trials cannot be shared equally among the columns.
    Unsplittable,
    /// A cell holds neither a result nor a choice.
    Unknown(String),
    MistypedCode(String),
    /// A code or an exported row that a later release made.
    Newer(String),
    OtherExperiment(ResultCode),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Counted,
    /// It has no counts.
    Blank,
    Total,
    /// By the teacher's answer.
    LeftOut,
    /// For an answer.
    Waiting,
    Bad(Fault),
}

/// The games that one pair of columns gives in one row.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Part {
    /// By its place in the block.
    pair: usize,
    arm: Option<usize>,
    counts: Counts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub ask: Ask,
    /// The teacher's, or else the best guess, if any is safe.
    pub answer: Option<Answer>,
    /// The cell or the row that it is about, as written.
    pub about: String,
}

/// One row of one block.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub table: usize,
    pub row: usize,
    pub block: usize,
    pub line: u64,
    pub name: String,
    pub outcome: Outcome,
    parts: Vec<Part>,
    player: Option<u32>,
    /// Whether the app wrote it.
    is_exported: bool,
    /// The class that it goes to, if its sheet has several.
    class: Option<String>,
    /// Whether its parts are single games, to be added up by name.
    is_of_games: bool,
    /// Those on whose answers it depends.
    questions: Vec<Question>,
}

/// What stops a table from being read at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    UndecidedColumn,
    NoSuccesses,
    Unpaired,
    GamesUnstated,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub records: Vec<Record>,
    pub questions: Vec<Question>,
    pub obstacles: Vec<Obstacle>,
    /// The tables with a row that gives only its successes.
    pub needing_games: Vec<usize>,
}

/// All that a reading goes by.
#[derive(Clone, Copy)]
struct Context<'a> {
    sheet: &'a Sheet,
    plan: &'a Plan,
    vocabulary: &'a Vocabulary,
    /// The pool's experiment, as a result code and as an export give it.
    experiment: (u16, &'a str),
}

impl Context<'_> {
    fn question(self, ask: Ask, guess: Option<Answer>, about: &str) -> Question {
        Question { answer: self.plan.answers.get(&ask).copied().or(guess), ask, about: about.to_owned() }
    }

    /// Asks what one column of trials means for several of successes, if a block has that.
    fn sharing(self, table: usize, block: &Block, cues: &[Cues]) -> Option<Question> {
        let shared = |trials: &Trials| if let Trials::Shared { column, .. } = trials { Some(*column) } else { None };
        let column = block.pairs.iter().find_map(|pair| shared(&pair.trials))?;
        let source = &self.sheet.tables[table];
        // If a row has as many successes as trials, or more, the trials can hardly be those of all its columns.
        let is_full = source.rows.iter().any(|(row, _)| {
            let successes = block.pairs.iter().filter_map(|pair| row.cells[pair.successes?].count());
            row.cells[column]
                .count()
                .is_some_and(|trials| trials > 0 && successes.fold(0, u64::saturating_add) >= trials)
        });
        let guess = (cues[column].says_each || is_full && !cues[column].is_total).then_some(Answer::Yes);
        Some(self.question(Ask::ForEach(table), guess, &source.headers[column].text()))
    }
}

impl Record {
    pub fn counts(&self) -> Counts {
        let mut sum = Counts::default();
        for part in &self.parts {
            sum += part.counts;
        }
        sum
    }

    fn has_counts(&self) -> bool {
        self.outcome == Outcome::Counted && !self.parts.is_empty()
    }

    pub fn arrival(&self) -> Arrival {
        let mut counts = [Counts::default(); 2];
        for part in &self.parts {
            counts[part.arm.unwrap_or_default()] += part.counts;
        }
        Arrival { name: self.name.clone(), counts, player: self.player, class: self.class.clone() }
    }
}

impl Reading {
    pub fn new(sheet: &Sheet, plan: &Plan, vocabulary: &Vocabulary, experiment: (u16, &str)) -> Self {
        let context = Context { sheet, plan, vocabulary, experiment };
        let mut reading = Self::default();
        let mut questions: IndexMap<Ask, Question, FxBuildHasher> = IndexMap::default();
        let mut ask = |question: Question| _ = questions.entry(question.ask.clone()).or_insert(question);
        if plan.has_stray_choices {
            ask(context.question(Ask::Elsewhere(None), None, ""));
        }
        let mut labels = Vec::new();
        for (place, columns) in plan.columns.iter().enumerate() {
            let blocks = match pairs::blocks(columns) {
                _ if columns.iter().any(|column| column.role.is_none()) => Err(Obstacle::UndecidedColumn),
                None if !columns.iter().any(|column| column.role == Some(Role::Successes)) => {
                    Err(Obstacle::NoSuccesses)
                }
                blocks => blocks.ok_or(Obstacle::Unpaired),
            };
            let blocks = blocks.unwrap_or_else(|obstacle| {
                reading.obstacles.push(obstacle);
                Vec::new()
            });
            let cues: Vec<Cues> =
                sheet.tables[place].headers.iter().map(|header| Cues::of(header, vocabulary)).collect();
            for (index, block) in blocks.iter().enumerate() {
                let mut reader = RowReader::new(context, place, (index, block), &cues);
                let mut records: Vec<Record> =
                    (0..sheet.tables[place].rows.len()).map(|row| reader.record(row)).collect();
                if reader.needs_games && !reading.needing_games.contains(&place) {
                    reading.needing_games.push(place);
                }
                classes::note(context, &mut records, &cues);
                running::settle(context, &mut records, block, &cues);
                labels.extend(totals::labels(context, &records, block));
                reading.records.extend(records);
            }
        }
        if reading.needing_games.iter().any(|table| plan.games_each[*table].is_none()) {
            reading.obstacles.push(Obstacle::GamesUnstated);
        }
        if reading.records.is_empty() && reading.obstacles.is_empty() {
            reading.obstacles.push(Obstacle::NoSuccesses);
        }
        reading.obstacles.dedup();
        totals::settle(context, &mut reading.records, &labels);
        for record in &mut reading.records {
            let own = std::mem::take(&mut record.questions);
            if record.outcome == Outcome::Counted {
                if own.iter().any(|question| question.answer.is_none()) {
                    record.outcome = Outcome::Waiting;
                } else if record.parts.is_empty() {
                    record.outcome = Outcome::LeftOut;
                }
            }
            for question in own {
                ask(question);
            }
        }
        if let Some(question) = classes::settle(context, &mut reading.records) {
            ask(question);
        }
        if reading.has_many_impossible_rows() {
            ask(context.question(Ask::DespiteFaults, None, ""));
        }
        // An export that names its experiment says more than its choices do.
        if questions.keys().any(|ask| matches!(ask, Ask::Elsewhere(Some(_)))) {
            questions.shift_remove(&Ask::Elsewhere(None));
        }
        reading.questions = questions.into_values().collect();
        reading.questions.sort_by_key(|question| matches!(question.ask, Ask::Total { .. }));
        reading
    }

    /// One is a slip. Several, and more than one in ten, cast doubt on the others.
    fn has_many_impossible_rows(&self) -> bool {
        let is_impossible = |record: &&Record| {
            matches!(
                record.outcome,
                Outcome::Bad(Fault::MoreThanTrials | Fault::Cell { cause: InputError::MoreThanTrials, .. })
            )
        };
        let count = self.records.iter().filter(is_impossible).count();
        count > 1 && count * 10 > self.records.len()
    }

    /// Whether nothing is left open.
    pub fn is_ready(&self) -> bool {
        self.obstacles.is_empty() && self.questions.iter().all(|question| question.answer.is_some())
    }

    /// Whether every row was understood without a guess.
    pub fn is_plain(&self) -> bool {
        let is_understood =
            |record: &Record| matches!(record.outcome, Outcome::Counted | Outcome::Blank | Outcome::Total);
        self.obstacles.is_empty() && self.questions.is_empty() && self.records.iter().all(is_understood)
    }

    /// Whether the app itself wrote every row.
    pub fn is_export(&self) -> bool {
        self.records.iter().all(|record| record.is_exported)
    }

    /// The results of the rows that count. Single games are added up by name, and those with none go by `unnamed`.
    pub fn arrivals(&self, unnamed: &str) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        let mut of_games: IndexMap<(&Option<String>, &str), Arrival, FxBuildHasher> = IndexMap::default();
        for record in self.records.iter().filter(|record| record.has_counts()) {
            if !record.is_of_games {
                arrivals.push(record.arrival());
                continue;
            }
            let name = if record.name.is_empty() { unnamed } else { &record.name };
            let start = || Arrival { name: name.to_owned(), class: record.class.clone(), ..Arrival::default() };
            let sum = of_games.entry((&record.class, name)).or_insert_with(start);
            for (sum, counts) in sum.counts.iter_mut().zip(record.arrival().counts) {
                *sum += counts;
            }
        }
        arrivals.extend(of_games.into_values());
        arrivals
    }
}
