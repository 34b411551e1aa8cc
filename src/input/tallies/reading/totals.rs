//! Finds the rows that may be totals, by their labels and by their numbers. Only one that is both is not asked about.

use super::{Context, Outcome, Part, Record};
use crate::input::tallies::Counts;
use crate::input::tallies::grid::{Cell, Kind};
use crate::input::tallies::pairs::{Block, Trials};
use crate::input::tallies::phrase::Phrase;
use crate::input::tallies::plan::{Answer, Ask};
use rustc_hash::FxHashMap;

const TOTALS: &str = "total totals sum all overall subtotal grandtotal classtotal 合計 計 総計 小計 総合計 全体 クラス合計 トータル のべ 合わせて Σ σ 〆";
const TOTAL_STEMS: &str = "total totals sum subtotal overall altogether 合計 小計 総計 集計 累計";
const AVERAGES: &str = "average averages avg mean classaverage classmean 平均 平均値 クラス平均 全体平均";
const ASIDE_STEMS: &str = "average averages avg mean example sample theory theoretical expected last_year \
                           平均 記入例 理論 期待値 参考 昨年 去年";
const EXAMPLE_OPENINGS: [&str; 6] = ["e.g", "ex.", "ex)", "(例", "例", "example"];
/// Rows that hold no one's games.
const ASIDES: &str = "example eg sample expected theory theoretical max min maximum minimum median mode range rate % \
                      例 (例) 記入例 理論値 期待値 最大 最小 中央値 最頻値 範囲 割合 相対度数 勝率";
/// They make a total likelier, where the numbers already suggest one.
const HINTS: &str = "all class everyone everybody whole both combined together pooled summary period \
                     全 計 クラス 組 みんな まとめ 総";
/// A total that stands over its rows is looked for this far down.
const MOST_SUMMED_BELOW: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// Just a word for a total.
    Total,
    /// An average, an example or the like.
    Aside,
    /// A longer name with a word for one of those in it, as a team's may be.
    MentionsAside,
    /// A longer name with a word for a total in it.
    MentionsTotal,
    /// Like its neighbour's but for a number or a letter, as `3班` is.
    InSeries,
    Hinting,
    /// Its first cell is empty, and the other rows' are not.
    Missing,
    /// Like all the rows of its table, it has none.
    Unnamed,
    Ordinary,
}

pub fn names_a_total(text: &str) -> bool {
    let phrase = Phrase::new(text);
    phrase.is(TOTALS) || phrase.is(AVERAGES)
}

/// A name without the number or the single letter that tells it from the others of its series.
fn series(name: &str) -> String {
    let letters = name.split(|symbol: char| !symbol.is_ascii_alphabetic()).filter(|word| word.len() > 1);
    let rest = name.chars().filter(|symbol| !symbol.is_ascii_alphanumeric() && !symbol.is_numeric());
    letters.map(String::from).chain(rest.map(String::from)).collect()
}

fn label_of_words(phrase: &Phrase) -> Option<Label> {
    if phrase.is(TOTALS) {
        Some(Label::Total)
    } else if phrase.is(ASIDES)
        || phrase.is(AVERAGES)
        || EXAMPLE_OPENINGS.iter().any(|opening| phrase.plain.starts_with(opening))
    {
        Some(Label::Aside)
    } else if phrase.mentions(ASIDE_STEMS) {
        Some(Label::MentionsAside)
    } else {
        (phrase.mentions(TOTAL_STEMS) || phrase.plain.ends_with('計')).then_some(Label::MentionsTotal)
    }
}

/// For each record of one block. Only the name, the choice and a column that numbers or dates the rows can label one.
pub fn labels(context: Context, records: &[Record], block: &Block) -> Vec<Label> {
    let Some(table) = records.first().map(|record| &context.sheet.tables[record.table]) else { return Vec::new() };
    let first_cell = |record: &Record| -> &Cell { &table.rows[record.row].0.cells[0] };
    let is_mostly = |test: &dyn Fn(&Record) -> bool| records.iter().filter(|it| test(it)).count() * 2 >= records.len();
    let is_numbered = records[0].block == 0 && is_mostly(&|record| first_cell(record).is_value());
    let is_named = is_mostly(&|record| !record.name.is_empty());
    let has_names = records.iter().any(|record| !record.name.is_empty());
    let label = |(place, record): (usize, &Record)| {
        let (row, heading) = &table.rows[record.row];
        let choices = block.pairs.iter().filter_map(|pair| pair.choice.filter(|_| pair.arm.is_none()));
        let results = block.pairs.iter().filter(|pair| matches!(pair.trials, Trials::Alike(_)));
        let choices = choices.chain(results.filter_map(|pair| pair.successes)).map(|column| &row.cells[column]);
        let others = choices.chain(is_numbered.then(|| first_cell(record))).filter(|cell| cell.kind == Kind::Words);
        let name = Phrase::new(&record.name);
        let in_words = label_of_words(&name)
            .or_else(|| others.map(|cell| Phrase::new(&cell.text)).find_map(|it| label_of_words(&it)));
        let neighbour = &records[if place == 0 { records.len().min(2) - 1 } else { place - 1 }].name;
        let is_in_series =
            !neighbour.is_empty() && *neighbour != record.name && series(neighbour) == series(&record.name);
        let is_under_summary = || {
            let heading = heading.map(|place| Phrase::new(&context.sheet.headings[place].text));
            record.table > 0 && heading.is_some_and(|heading| heading.mentions(TOTAL_STEMS) || heading.mentions(HINTS))
        };
        match in_words {
            Some(label) => label,
            None if is_under_summary() => Label::Hinting,
            None if record.name.is_empty() && (is_named || is_numbered && first_cell(record).is_empty()) => {
                Label::Missing
            }
            // A merged cell names only the first of its rows.
            None if record.name.is_empty() && has_names => Label::Ordinary,
            None if record.name.is_empty() => Label::Unnamed,
            None if is_in_series => Label::InSeries,
            None if name.mentions(HINTS) => Label::Hinting,
            None => Label::Ordinary,
        }
    };
    records.iter().enumerate().map(label).collect()
}

#[derive(Clone, Copy, Default)]
struct Sum {
    rows: u64,
    counts: Counts,
}

/// For each arm, and last for all the games.
#[derive(Clone, Copy, Default)]
struct Sums([Sum; 3]);

impl Sums {
    fn add(&mut self, part: &Part) {
        for place in part.arm.into_iter().chain([2]) {
            self.0[place].rows += 1;
            self.0[place].counts += part.counts;
        }
    }

    /// Those that a part might be.
    fn open_to(self, part: &Part) -> impl Iterator<Item = Sum> {
        let arm = part.arm;
        (0..3).filter(move |place| arm.is_none_or(|arm| arm == *place || *place == 2)).map(move |place| self.0[place])
    }
}

/// What the rows so far add up to, in each way that a total might.
#[derive(Default)]
struct Above {
    all: Sums,
    /// By table, block and pair: from the top, and since the last total or heading.
    columns: FxHashMap<(usize, usize, usize), [Sums; 2]>,
}

impl Above {
    fn add(&mut self, record: &Record, starts_section: bool) {
        for part in &record.parts {
            let [whole, section] = self.columns.entry((record.table, record.block, part.pair)).or_default();
            if starts_section {
                *section = Sums::default();
            }
            for sums in [&mut self.all, whole, section] {
                sums.add(part);
            }
        }
    }

    /// Whether each part of the record passes `test` against some sum.
    fn fit(&self, record: &Record, test: impl Fn(Sum, Counts) -> bool) -> bool {
        record.parts.iter().all(|part| {
            let own = self.columns.get(&(record.table, record.block, part.pair)).copied().unwrap_or_default();
            own.into_iter().chain([self.all]).flat_map(|sums| sums.open_to(part)).any(|sum| test(sum, part.counts))
        })
    }
}

/// Whether the record is the sum of some that follow it.
fn sums_those_below(record: &Record, below: &[Record]) -> bool {
    record.parts.iter().all(|part| {
        let mut sums = Sums::default();
        let parts =
            below.iter().take(MOST_SUMMED_BELOW).filter(|other| other.has_counts()).flat_map(|other| &other.parts);
        for other in parts.filter(|other| other.pair == part.pair) {
            // Another total may stand between them.
            if other.counts.trials >= part.counts.trials && other.arm == part.arm {
                return false;
            }
            sums.add(other);
            if sums.open_to(part).any(|sum| sum.rows > 1 && sum.counts == part.counts) {
                return true;
            }
            if sums.open_to(part).all(|sum| sum.counts.trials >= part.counts.trials) {
                return false;
            }
        }
        false
    })
}

/// What a row's numbers and place say of it.
struct Evidence {
    is_sum: bool,
    /// Its trials are a sum, though its successes are not.
    is_near_sum: bool,
    /// It has half as many games again as its table's usual row, or more.
    is_large: bool,
    /// It is the first or the last of its table.
    is_at_edge: bool,
    /// It stands under a total, and no ordinary row follows it.
    is_postscript: bool,
    is_one_game: bool,
}

enum Verdict {
    Group,
    Total,
    /// With the best guess at whether it is a total, if any is safe.
    Doubtful(Option<bool>),
}

fn verdict(label: Label, evidence: &Evidence) -> Verdict {
    let Evidence { is_sum, is_near_sum, is_large, is_at_edge, is_postscript, is_one_game } = *evidence;
    match label {
        Label::Total if is_sum => Verdict::Total,
        Label::Total => Verdict::Doubtful((is_large || is_one_game).then_some(true)),
        Label::Aside => Verdict::Doubtful(Some(true)),
        Label::MentionsAside => Verdict::Doubtful(None),
        Label::MentionsTotal => Verdict::Doubtful(Some(is_sum || is_large || is_one_game)),
        Label::Hinting | Label::Missing if is_sum || is_near_sum => Verdict::Doubtful(Some(true)),
        Label::Hinting | Label::Missing if is_large && is_at_edge => Verdict::Doubtful(None),
        Label::Missing if is_one_game && is_at_edge => Verdict::Doubtful(None),
        Label::InSeries if is_sum => Verdict::Doubtful(Some(false)),
        Label::Unnamed if is_sum && !is_at_edge => Verdict::Doubtful(Some(false)),
        Label::Unnamed | Label::Ordinary if is_sum || is_near_sum && is_at_edge => Verdict::Doubtful(None),
        Label::Hinting | Label::Missing | Label::Ordinary if is_postscript => Verdict::Doubtful(None),
        _ => Verdict::Group,
    }
}

/// The middle row's trials.
fn usual_trials(records: &[Record]) -> u64 {
    let mut trials: Vec<u64> = records.iter().filter(|it| it.has_counts()).map(|it| it.counts().trials).collect();
    trials.sort_unstable();
    trials.get(trials.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}

fn settle_block(context: Context, records: &mut [Record], labels: &[Label], above: &mut Above) {
    let usual = usual_trials(records);
    let edges = [records.iter().position(Record::has_counts), records.iter().rposition(Record::has_counts)];
    let heading = |record: &Record| context.sheet.tables[record.table].rows[record.row].1;
    let mut section = None;
    for (place, label) in labels.iter().copied().enumerate() {
        let [record, below @ ..] = &mut records[place..] else { return };
        let is_exempt = record.player.is_some() || record.is_exported;
        if !record.has_counts() {
            // It would not be counted anyway, so nothing need be asked.
            if !is_exempt && matches!(label, Label::Total | Label::Aside | Label::MentionsAside) {
                record.outcome = Outcome::Total;
                record.questions.clear();
            }
            continue;
        }
        let fewest_rows = if matches!(label, Label::Total | Label::MentionsTotal) { 1 } else { 2 };
        let evidence = Evidence {
            is_sum: above.fit(record, |sum, own| sum.rows >= fewest_rows && sum.counts == own)
                || sums_those_below(record, below),
            is_near_sum: above.fit(record, |sum, own| sum.rows > 1 && sum.counts.trials == own.trials),
            is_large: record.counts().trials * 2 >= usual * 3,
            is_at_edge: edges.contains(&Some(place)),
            is_postscript: edges[0] != Some(place)
                && section.is_none()
                && (edges[1] == Some(place) || labels.get(place + 1) == Some(&Label::Aside)),
            is_one_game: record.is_of_games,
        };
        let is_total = match verdict(label, &evidence) {
            _ if is_exempt => Some(false),
            Verdict::Group => Some(false),
            Verdict::Total => {
                record.questions.clear();
                Some(true)
            }
            Verdict::Doubtful(guess) => {
                let ask = Ask::Total { table: record.table, row: record.row, block: record.block };
                let guess = guess.map(|is_total| if is_total { Answer::Yes } else { Answer::No });
                let question = context.question(ask, guess, &record.name);
                let is_total = question.answer.map(|answer| answer == Answer::Yes);
                if is_total != Some(false) {
                    record.questions.clear();
                }
                record.questions.push(question);
                is_total
            }
        };
        if is_total == Some(false) {
            above.add(record, section.replace(heading(record)) != Some(heading(record)));
        } else {
            section = None;
            record.outcome = if is_total.is_some() { Outcome::Total } else { Outcome::Waiting };
        }
    }
}

pub fn settle(context: Context, records: &mut [Record], labels: &[Label]) {
    let mut above = Above::default();
    let mut start = 0;
    for block in records.chunk_by_mut(|one, next| (one.table, one.block) == (next.table, next.block)) {
        settle_block(context, block, &labels[start..start + block.len()], &mut above);
        start += block.len();
    }
}
