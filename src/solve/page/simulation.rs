//! Checks the answers by playing many games.

use super::answers::{brief_number, heading, readings, series_name, tone};
use super::report::Outcome;
use super::text::{answers, simulation as text};
use super::work::{Work, counting_rows};
use crate::browser::lifetime::effect;
use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series, Tone};
use crate::language::{Text, labels, say};
use crate::navigation::Link;
use crate::probability::decimal::percent;
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::model::estimate::Range;
use crate::probability::model::games::Layout;
use crate::probability::model::syntax::Asks;
use crate::probability::model::value::Value;
use crate::probability::real::{Chance, Real};
use crate::probability::simulation::Tally;
use crate::solve::values::{given_name, hits_name};
use crate::widgets::{
    Cell, Row, Score, Simulator, Table, Track, block, brief_chance, chart, live_block, observed_table, status,
};
use leptos::prelude::*;
use std::sync::Arc;

/// Of a table whose values are counted.
const MOST_ROWS: usize = 300;
/// Of lines on the chart of shares, and again of charts of means.
const MOST_CHARTED: usize = 4;
const MOST_POINTS: usize = 100;

/// By question: the share of the games so far that had each value of its table.
#[derive(Clone, Copy, Default)]
pub struct SimulatedRows(RwSignal<Vec<Vec<f64>>>);

impl SimulatedRows {
    pub fn shares(self, question: usize) -> Vec<f64> {
        self.0.read().get(question).cloned().unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
struct Check {
    work: Work,
    simulator: Simulator,
    layout: Memo<Layout>,
}

fn exact_chance(work: Work, question: usize) -> Option<Chance> {
    work.answer(
        question,
        |answer| if let Outcome::Chance(chance) = &answer.outcome { Some(chance.clone()) } else { None },
    )
}

fn exact_number(work: Work, question: usize) -> Option<Real> {
    work.answer(
        question,
        |answer| if let Outcome::Number(number) = &answer.outcome { Some(number.clone()) } else { None },
    )
}

fn tracks(work: Work) -> Vec<Track> {
    let model = work.written.get().model;
    let track = |(place, question): (usize, usize)| Track {
        label: if model.questions.len() > 1 { series_name(&model, question) } else { labels::RATE.into() },
        tone: tone(question),
        counter: Layout::hits(question),
        among: Some(Layout::given(question)),
        exact: exact_chance(work, question),
        name: None,
        charted: place < MOST_CHARTED && exact_chance(work, question).is_some(),
    };
    model.questions_that_ask(&[Asks::Chance]).into_iter().enumerate().map(track).collect()
}

fn rows_to_count(work: Work) -> Vec<Vec<Value>> {
    let of_question = |question: usize| {
        work.answer(question, |answer| {
            let Outcome::Table(table) = &answer.outcome else { return None };
            let values =
                table.rows.iter().map(|(value, _)| value).filter(|value| table.or_more.as_ref() != Some(value));
            (table.margins.is_none() && table.rows.len() <= MOST_ROWS).then(|| values.cloned().collect())
        })
    };
    (0..work.written.read().model.questions.len()).map(|question| of_question(question).unwrap_or_default()).collect()
}

impl Check {
    fn moment(self, question: usize, asks: Asks, tally: &Tally) -> Option<Range> {
        Range::of_moment(asks, self.layout.read().extras(question, &tally.counts), tally.count(Layout::given(question)))
    }

    /// What the games gave, the exact value, and the range that holds 95% of runs.
    fn comparison(self, question: usize, asks: Asks, tally: &Tally) -> [Option<Text>; 3] {
        let out_of = tally.count(Layout::given(question));
        if asks == Asks::Chance {
            let (hits, exact) = (tally.count(Layout::hits(question)), exact_chance(self.work, question));
            let score = Score { label: Text::NONE, tone: Tone::MUTED, hits, out_of, exact: exact.clone(), name: None };
            let share = (out_of > 0).then(|| Text::from(percent(&ratio(hits, out_of), 4)).given());
            return [share, exact.as_ref().map(brief_chance), Some(score.likely_shares())];
        }
        let (range, exact) = (self.moment(question, asks, tally), exact_number(self.work, question));
        let likely = range.zip(exact.as_ref()).filter(|_| out_of > 1).map(|(range, exact)| {
            let [_, low, high] = readings(range.centred_on(exact.to_f64()), asks);
            Text::joined([low, "\u{a0}– ".into(), high]).answer()
        });
        [range.map(|range| readings(range, asks)[0].clone()), exact.as_ref().map(brief_number), likely]
    }

    fn counts(self) -> Table {
        let (model, tally) = (self.work.written.get().model, self.simulator.tally());
        let count = |name: String, counter: usize| {
            Cell::new(tally.count(counter)).named(name, Some(&tally.count(counter).into()))
        };
        let row = |question: usize| {
            let asks = model.questions[question].asks;
            let label =
                if model.questions.len() > 1 { series_name(&model, question) } else { heading(self.work, question) };
            let hits = if asks == Asks::Chance {
                count(hits_name(question), Layout::hits(question))
            } else {
                Cell::new("–")
            };
            let counts = [
                Cell::heading(tone(question).paint(label)),
                count(given_name(question), Layout::given(question)),
                hits,
            ];
            let figures =
                if asks == Asks::Table { [None, None, None] } else { self.comparison(question, asks, &tally) };
            Row::new(counts.into_iter().chain(figures.map(|figure| Cell::new(figure.unwrap_or("–".into())))))
        };
        let headings = [
            say!(text::counted),
            say!(text::hits),
            labels::SIMULATED.into(),
            labels::EXACT.into(),
            labels::LIKELY.into(),
        ];
        let head = Row::new([Cell::blank()].into_iter().chain(headings.map(Cell::heading)));
        Table {
            name: labels::COUNT.into(),
            head: vec![head],
            body: (0..model.questions.len()).map(row).collect(),
            narration: None,
        }
    }

    fn mishaps(self) -> Text {
        let tally = self.simulator.tally();
        let [cut_off, faulty] = [Layout::CUT_OFF, Layout::FAULTY].map(|counter| tally.count(counter));
        let notes = [
            (cut_off > 0).then(|| say!(answers::cut_off, count = cut_off)),
            (faulty > 0).then(|| say!(text::faulty, count = faulty)),
        ];
        Text::joined(notes.into_iter().flatten().map(|note| note.styled("sentence")))
    }

    /// A running mean or variance, settling on the exact one.
    fn moment_chart(self, question: usize) -> Chart {
        let model = self.work.written.get().model;
        let Some(asks) = model.questions.get(question).map(|question| question.asks) else { return Chart::waiting() };
        let record = self.simulator.record().read();
        let history: Vec<&Tally> = record.history().collect();
        let taken = history.iter().rev().step_by(history.len().div_ceil(MOST_POINTS).max(1)).rev();
        let points: Vec<(u64, f64)> =
            taken.filter_map(|tally| Some((tally.trials, self.moment(question, asks, tally)?.value))).collect();
        let (x, reach) = (|games: u64| (games as f64).log10(), record.latest.trials.max(10));
        let exact = exact_number(self.work, question).map(|exact| exact.to_f64());
        let heights = || points.iter().map(|point| point.1).chain(exact);
        let (low, high) = (heights().fold(f64::INFINITY, f64::min), heights().fold(f64::NEG_INFINITY, f64::max));
        let margin = if high > low { (high - low) * 0.08 } else { 0.5 };
        let title = series_name(&model, question).then(if asks == Asks::Mean {
            say!(text::mean)
        } else {
            say!(text::variance)
        });
        let exact_line = Series::new(
            Mark::Dashes,
            tone(question),
            exact.into_iter().flat_map(|exact| [(0.0, exact), (x(reach), exact)]),
        );
        let line =
            Series::new(Mark::Line, tone(question), points.iter().map(|(games, value)| (x(*games), *value))).observed();
        Chart {
            x: Axis::new(labels::TRIALS_LOG, Scale::Log, 0.0, x(reach)),
            y: Axis::new(title.clone(), Scale::Decimal, low - margin, high + margin),
            series: vec![exact_line, line],
            key: vec![
                (Mark::Line, Tone::MUTED, labels::SIMULATED.plain()),
                (Mark::Dashes, Tone::MUTED, labels::EXACT.plain()),
            ],
            summary: say!(text::moment_summary, name = title.clone(), games = record.latest.trials).plain(),
            data: Data {
                columns: vec![labels::TRIALS.plain(), title.plain()],
                positions: Positions::AlongX(points.iter().map(|(games, _)| x(*games)).collect()),
                row: Arc::new(move |row| {
                    vec![
                        Datum::Count(points[row].0),
                        Datum::Number(Fraction::try_from(points[row].1).unwrap_or_default()),
                    ]
                }),
            },
        }
    }

    fn charts(self) -> AnyView {
        let wanted = move || {
            let model = self.work.written.get().model;
            let has_shares = tracks(self.work).iter().any(|track| track.charted);
            self.simulator.has_games().then(|| (has_shares, model.questions_that_ask(&[Asks::Mean, Asks::Variance])))
        };
        live_block(wanted, move |wanted| {
            let Some((has_shares, moments)) = wanted else { return ().into_any() };
            let shares = has_shares.then(|| self.simulator.share_chart(labels::RATE.into())).into_any();
            let moments =
                moments.into_iter().take(MOST_CHARTED).map(|question| chart(move || self.moment_chart(question)));
            block("lab-charts", [shares, moments.collect_view().into_any()])
        })
    }
}

pub fn simulation(link: Link, work: Work, simulated: SimulatedRows) -> AnyView {
    let rows = Memo::new(move |_| rows_to_count(work));
    let setup = Memo::new(move |_| counting_rows(work.setup.get(), &rows.read()));
    let layout = Memo::new(move |_| Layout::new(&work.written.read().model.questions, &rows.read()));
    let simulator = Simulator::new(link, setup, Memo::new(move |_| tracks(work)));
    let check = Check { work, simulator, layout };
    effect(move || {
        let tally = simulator.tally();
        let shares = |question: usize| {
            let games = tally.count(Layout::given(question));
            let counts = layout.read().extras(question, &tally.counts).to_vec();
            counts.into_iter().filter(|_| games > 0).map(|count| count as f64 / games as f64).collect()
        };
        simulated.0.set((0..rows.read().len()).map(shares).collect());
    });
    let results =
        [check.charts(), observed_table("scores", move || check.counts()), status("note", move || check.mishaps())];
    let results = view! { <div class="stack tight games-played" hidden=move || !simulator.has_games()>{Vec::from(results)}</div> };
    block("stack tight", [simulator.check_strip(().into_any()), results.into_any()])
}
