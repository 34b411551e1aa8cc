//! Reads one row's cells as a name, counts and a choice.

use super::{Context, Fault, Outcome, Part, Question, Record};
use crate::csv_file;
use crate::input::tallies::grid::{Cell, Kind, whole_number};
use crate::input::tallies::header::{Cues, Topic};
use crate::input::tallies::layout::Table;
use crate::input::tallies::pairs::{Block, Pair, Trials};
use crate::input::tallies::phrase::Phrase;
use crate::input::tallies::plan::{Answer, Ask, Role};
use crate::input::tallies::words::{FAILURE, SUCCESS, yes_or_no};
use crate::input::tallies::{Arrival, Counts, ExportKey, MAX_GROUP_TRIALS};
use crate::input::{self, Found, InputError, ResultCode, find_codes};
use rustc_hash::FxHashMap;

/// No more of a table's words are asked about. The rows with any other are faulty.
const MOST_WORDS: usize = 12;

const NOT_PLAYED: [&str; 12] = ["-", "–", "—", "ー", "－", "abs", "absent", "n/a", "欠", "欠席", "休", "休み"];

/// What is known of a word in one column.
#[derive(Clone)]
enum Word {
    Certain(usize),
    Asked(Question),
}

pub struct RowReader<'a> {
    context: Context<'a>,
    /// The places of the table and the block.
    place: (usize, usize),
    table: &'a Table,
    block: &'a Block,
    cues: &'a [Cues],
    sharing: Option<Question>,
    /// Whether each row is one game, with a tick under "won" or under "lost".
    has_ticks: bool,
    /// Whether an empty cell of results may stand for a game, and not for one that was never played.
    blank_may_count: bool,
    /// Whether the pairs' headers disagree on the number of games.
    has_unlike_games: bool,
    words: FxHashMap<(usize, &'a str), Word>,
    words_asked: Vec<Ask>,
    /// For each pair, the choice in the row before.
    arms_above: Vec<Option<usize>>,
    pub needs_games: bool,
}

fn is_blank(cell: &Cell) -> bool {
    cell.is_empty() || NOT_PLAYED.iter().any(|word| cell.text.eq_ignore_ascii_case(word))
}

fn games_in_header(pair: &Pair, cues: &[Cues]) -> Option<u64> {
    cues[pair.successes?].games_each
}

fn bad_cell(role: Role, cell: &Cell, cause: InputError) -> Fault {
    Fault::Cell { role, text: cell.text.clone(), cause }
}

fn number(role: Role, cell: &Cell) -> Result<u64, Fault> {
    let range = u64::from(role == Role::Trials)..=MAX_GROUP_TRIALS;
    match cell.count().filter(|count| range.contains(count)) {
        Some(count) => Ok(count),
        None if range.contains(&0) && Phrase::new(&cell.text).is("none zero なし 無し ゼロ") => Ok(0),
        None => whole_number(&cell.text, range).map_err(|cause| bad_cell(role, cell, cause)),
    }
}

/// A cross is a tick too, if the row has no other mark.
fn ticked(cells: &[&Cell]) -> Option<usize> {
    let only = |test: &dyn Fn(&Cell) -> bool| {
        let places: Vec<usize> = (0..cells.len()).filter(|place| test(cells[*place])).collect();
        if let [place] = places[..] { Some(place) } else { None }
    };
    if cells.iter().any(|cell| cell.count().is_some_and(|count| count > 1)) {
        return None;
    }
    let is_cross = |place: &usize| Phrase::new(&cells[*place].text).is("x ×");
    only(&|cell| yes_or_no(&Phrase::new(&cell.text)) == Some(true))
        .or_else(|| only(&|cell| !cell.is_empty()).filter(is_cross))
}

impl<'a> RowReader<'a> {
    pub fn new(context: Context<'a>, place: usize, (index, block): (usize, &'a Block), cues: &'a [Cues]) -> Self {
        let table = &context.sheet.tables[place];
        let filled = |trials: Trials| {
            let pairs = block.pairs.iter().filter(move |pair| pair.trials == trials);
            let columns = pairs.flat_map(|pair| pair.successes.iter().chain(&pair.failures));
            columns
                .flat_map(|column| table.rows.iter().map(|(row, _)| &row.cells[*column]))
                .filter(|cell| !cell.is_empty())
        };
        let ticks = filled(Trials::Sum).filter(|cell| yes_or_no(&Phrase::new(&cell.text)).is_some()).count();
        let mut results = filled(Trials::OneGame).map(|cell| &cell.text);
        let first_result = results.next();
        let games: Vec<Option<u64>> = block.pairs.iter().map(|pair| games_in_header(pair, cues)).collect();
        Self {
            context,
            place: (place, index),
            table,
            block,
            cues,
            sharing: context.sharing(place, block, cues),
            // A row of totals has numbers among the ticks.
            has_ticks: ticks * 2 > filled(Trials::Sum).count(),
            blank_may_count: first_result.is_some()
                && results
                    .filter(|text| text.parse::<u64>().is_err() || *text == "0")
                    .all(|text| Some(text) == first_result),
            has_unlike_games: games.iter().any(|own| *own != games[0]),
            words: FxHashMap::default(),
            words_asked: Vec::new(),
            arms_above: vec![None; block.pairs.len()],
            needs_games: false,
        }
    }

    fn guess_word(&self, role: Role, column: usize, phrase: &Phrase) -> Option<Answer> {
        let Context { vocabulary, .. } = self.context;
        let cues = &self.cues[column];
        let is_doubtful = |is_yes: bool| {
            // Where the only mark is a cross, it may well be a tick.
            let may_be_tick = !is_yes && self.blank_may_count && phrase.is("x ×");
            // A question that speaks of both results may ask about either.
            let may_be_either = cues.has_both_results && phrase.is("yes y no n true false はい いいえ");
            role == Role::Result && (may_be_tick || may_be_either)
        };
        // In Japan a filled circle is a loss, beside an open one for a win.
        let has_open_circle = || self.table.rows.iter().flat_map(|(row, _)| &row.cells).any(|cell| cell.text == "○");
        let is_yes = yes_or_no(phrase)
            .filter(|is_yes| !is_doubtful(*is_yes))
            .or_else(|| (phrase.is("●") && has_open_circle()).then_some(false));
        let (in_words, meant_by_yes) = match role {
            Role::Choice if phrase.plain.is_empty() => return (column == 0).then_some(Answer::AsAbove),
            Role::Choice => (vocabulary.choice(phrase), cues.arm),
            _ => (vocabulary.result(phrase), Some(if cues.has(Topic::Failures) { FAILURE } else { SUCCESS })),
        };
        in_words.or_else(|| Some(meant_by_yes? ^ usize::from(!is_yes?))).map(Answer::Side)
    }

    /// What a cell of choices or results means. Any question that this takes is noted in `record`.
    fn meaning(
        &mut self,
        role: Role,
        column: usize,
        cell: &'a Cell,
        record: &mut Record,
    ) -> Result<Option<Answer>, Fault> {
        let key = (column, cell.text.as_str());
        if !self.words.contains_key(&key) {
            let phrase = Phrase::new(&cell.text);
            let ask = Ask::Word { table: self.place.0, role, word: phrase.plain.clone() };
            let word = match self.context.vocabulary.named_choice(&phrase).filter(|_| role == Role::Choice) {
                Some(arm) => Word::Certain(arm),
                None => {
                    let is_new = !self.words_asked.contains(&ask);
                    let is_number =
                        role == Role::Result && cell.is_value() && cell.count().is_none_or(|count| count > 1);
                    if is_number || is_new && self.words_asked.len() == MOST_WORDS {
                        return Err(Fault::Unknown(cell.text.clone()));
                    }
                    self.words_asked.extend(is_new.then(|| ask.clone()));
                    Word::Asked(self.context.question(ask, self.guess_word(role, column, &phrase), &cell.text))
                }
            };
            self.words.insert(key, word);
        }
        Ok(match &self.words[&key] {
            Word::Certain(side) => Some(Answer::Side(*side)),
            Word::Asked(question) => {
                record.questions.push(question.clone());
                question.answer
            }
        })
    }

    fn one_game(&mut self, column: usize, cells: &'a [Cell], record: &mut Record) -> Result<Option<Counts>, Fault> {
        if is_blank(&cells[column]) && !self.blank_may_count {
            return Ok(None);
        }
        let meaning = self.meaning(Role::Result, column, &cells[column], record)?;
        let game = |side: usize| Counts { successes: u64::from(side == SUCCESS), trials: 1 };
        Ok(if let Some(Answer::Side(side)) = meaning { Some(game(side)) } else { None })
    }

    /// The trials in a pair's header, where the headers differ. Where they agree, the teacher can change the number.
    fn own_games(&self, pair: &Pair) -> Option<u64> {
        games_in_header(pair, self.cues).filter(|_| self.has_unlike_games)
    }

    /// There are none if the pair's cells are blank, or wait for an answer.
    fn counts(&mut self, pair: &Pair, cells: &'a [Cell], record: &mut Record) -> Result<Option<Counts>, Fault> {
        let outcomes: Vec<&Cell> = pair.successes.iter().chain(&pair.failures).map(|column| &cells[*column]).collect();
        let is_nothing = |cell: &Cell| is_blank(cell) || cell.count() == Some(0);
        let is_unplayed = match pair.trials {
            Trials::OneGame => return self.one_game(pair.successes.unwrap_or_default(), cells, record),
            Trials::Alike(column) if is_nothing(&cells[column]) => true,
            Trials::Alike(column) => {
                let games = number(Role::Trials, &cells[column])?;
                let each = self.one_game(pair.successes.unwrap_or_default(), cells, record)?;
                return Ok(each.map(|each| Counts { successes: each.successes * games, trials: games }));
            }
            Trials::Column(column) => is_nothing(&cells[column]) && outcomes.iter().all(|cell| is_nothing(cell)),
            Trials::Sum => outcomes.iter().all(|cell| is_nothing(cell)),
            Trials::Shared { .. } | Trials::Unstated => outcomes.iter().all(|cell| is_blank(cell)),
        };
        if is_unplayed {
            return Ok(None);
        }
        if self.has_ticks
            && let Some(place) = ticked(&outcomes)
        {
            record.is_of_games = true;
            return Ok(Some(Counts { successes: u64::from(place == 0), trials: 1 }));
        }
        let score = pair
            .successes
            .and_then(|column| if let Kind::Score(score) = cells[column].kind { Some(score) } else { None });
        let failures =
            pair.failures.iter().map(|column| number(Role::Failures, &cells[*column])).sum::<Result<u64, _>>()?;
        let successes = match (pair.successes, score) {
            (_, Some(score)) if pair.trials == Trials::Unstated && score.trials <= MAX_GROUP_TRIALS => {
                Some(score.successes)
            }
            (Some(column), _) => Some(number(Role::Successes, &cells[column])?),
            (None, _) => None,
        };
        let trials = match pair.trials {
            Trials::Column(column) => number(Role::Trials, &cells[column])?,
            Trials::Shared { column, among } => {
                record.questions.extend(self.sharing.clone());
                let trials = number(Role::Trials, &cells[column])?;
                match self.sharing.as_ref().and_then(|question| question.answer) {
                    Some(Answer::No) if !trials.is_multiple_of(among) => return Err(Fault::Unsplittable),
                    Some(Answer::No) => trials / among,
                    _ => trials,
                }
            }
            Trials::Sum => successes.unwrap_or_default() + failures,
            Trials::Unstated | Trials::OneGame | Trials::Alike(_) => {
                let stated = score.map(|score| score.trials).or_else(|| self.own_games(pair));
                self.needs_games |= stated.is_none();
                let Some(trials) = stated.or(self.context.plan.games_each[self.place.0]) else {
                    record.outcome = Outcome::Waiting;
                    return Ok(None);
                };
                trials
            }
        };
        match (pair.successes, successes) {
            (Some(column), Some(successes)) if successes > trials => {
                Err(bad_cell(Role::Successes, &cells[column], InputError::MoreThanTrials))
            }
            _ if successes.unwrap_or_default() + failures > trials => Err(Fault::MoreThanTrials),
            _ => Ok(Some(Counts { successes: successes.unwrap_or(trials - failures), trials })),
        }
    }

    /// A column's own arm comes first, then the row's choice, then the heading's.
    fn arm(&mut self, index: usize, row: usize, record: &mut Record) -> Result<Option<Answer>, Fault> {
        let pair = &self.block.pairs[index];
        if pair.arm.is_some() || !self.context.vocabulary.has_choices {
            return Ok(Some(Answer::Side(pair.arm.unwrap_or_default())));
        }
        let (row, place) = &self.table.rows[row];
        let heading = place.map(|place| &self.context.sheet.headings[place]);
        let headed_arm = heading.and_then(|heading| heading.arm);
        let Some(column) = pair.choice.filter(|column| !row.cells[*column].is_empty() || headed_arm.is_none()) else {
            let about = heading.map_or("", |heading| &heading.text);
            let question = self.context.question(Ask::Arm(*place), headed_arm.map(Answer::Side), about);
            record.questions.push(question.clone());
            return Ok(question.answer);
        };
        match self.meaning(Role::Choice, column, &row.cells[column], record)? {
            Some(Answer::AsAbove) => {
                let missing = || bad_cell(Role::Choice, &row.cells[column], InputError::Empty);
                self.arms_above[index].map(|arm| Some(Answer::Side(arm))).ok_or_else(missing)
            }
            Some(Answer::Side(arm)) => {
                self.arms_above[index] = Some(arm);
                Ok(Some(Answer::Side(arm)))
            }
            other => Ok(other),
        }
    }

    fn take_code(&self, code: ResultCode, record: &mut Record) -> Result<(), Fault> {
        if code.experiment != self.context.experiment.0 {
            return Err(Fault::OtherExperiment(code));
        }
        record.player = Some(code.player);
        Ok(())
    }

    fn take_key(&self, key: &ExportKey, cells: &[Cell], record: &mut Record) -> Result<(), Fault> {
        if key.is_newer() {
            return Err(Fault::Newer(key.to_string()));
        }
        let cell_of = |topic: Topic| {
            let column = self.cues.iter().position(|cues| cues.exact == Some(topic));
            column.map_or("", |column| csv_file::unguarded(&cells[column].text)).to_owned()
        };
        record.is_exported = true;
        record.class = Some(input::name(&cell_of(Topic::Class)).unwrap_or_default());
        if key.experiment == self.context.experiment.1 {
            record.player = key.player;
        } else {
            record.questions.push(self.context.question(Ask::Elsewhere(Some(cell_of(Topic::Experiment))), None, ""));
        }
        Ok(())
    }

    /// Says whether a result code gave the row's counts.
    fn read_code(&self, cells: &[Cell], record: &mut Record) -> Result<bool, Fault> {
        let Some(cell) = self.block.codes.iter().map(|column| &cells[*column]).find(|cell| !is_blank(cell)) else {
            // The first export named a code's rows by the code.
            let named = self.block.names.iter().find(|column| cells[**column].kind == Kind::Code);
            let code = named.and_then(|column| ResultCode::parse(&cells[*column].text));
            return code.map_or(Ok(()), |code| self.take_code(code, record)).map(|()| false);
        };
        if let Some(key) = ExportKey::parse(&cell.text) {
            return self.take_key(&key, cells, record).map(|()| false);
        }
        match &find_codes(&cell.text)[..] {
            [(Found::Code(code), _)] => {
                self.take_code(*code, record)?;
                let Arrival { name, counts, .. } = Arrival::of_code(*code, &record.name);
                let part = |arm: usize| Part { pair: arm, arm: Some(arm), counts: counts[arm] };
                record.name = name;
                record.parts = (0..2).map(part).filter(|part| part.counts.trials > 0).collect();
                Ok(true)
            }
            [(Found::Newer(code), _)] => Err(Fault::Newer(code.clone())),
            _ => Err(Fault::MistypedCode(cell.text.clone())),
        }
    }

    fn read(&mut self, row: usize, record: &mut Record) -> Result<(), Fault> {
        let cells = &self.table.rows[row].0.cells;
        let names = self.block.names.iter().map(|column| csv_file::unguarded(&cells[*column].text));
        record.name = input::shortened_name(&names.collect::<Vec<_>>().join(" "));
        if self.read_code(cells, record)? {
            return Ok(());
        }
        let mut is_blank = true;
        for (index, pair) in self.block.pairs.iter().enumerate() {
            record.is_of_games |= matches!(pair.trials, Trials::OneGame | Trials::Alike(_));
            let Some(counts) = self.counts(pair, cells, record)? else { continue };
            is_blank = false;
            match self.arm(index, row, record)? {
                Some(Answer::Side(arm)) => record.parts.push(Part { pair: index, arm: Some(arm), counts }),
                None => record.parts.push(Part { pair: index, arm: None, counts }),
                Some(_) => {}
            }
        }
        if is_blank && record.questions.is_empty() && record.outcome == Outcome::Counted {
            record.outcome = Outcome::Blank;
        }
        Ok(())
    }

    pub fn record(&mut self, row: usize) -> Record {
        let mut record = Record {
            table: self.place.0,
            row,
            block: self.place.1,
            line: self.table.rows[row].0.number,
            name: String::new(),
            outcome: Outcome::Counted,
            parts: Vec::new(),
            player: None,
            is_exported: false,
            class: None,
            is_of_games: false,
            questions: Vec::new(),
        };
        if let Err(fault) = self.read(row, &mut record) {
            record.outcome = Outcome::Bad(fault);
            record.questions.clear();
        }
        record
    }
}
