//! A model that reads `n`: a slider, and its answers for each n in a table and a chart.

use super::answers::{brief_number, series_name, tone};
use super::limits::Limits;
use super::text::family as text;
use super::work::{QUICK_BUDGET, Tagged, Work, setup};
use crate::browser::priority::Priority;
use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series};
use crate::language::{Text, labels, say};
use crate::link::Reader;
use crate::navigation::{DisplayMode, Link};
use crate::probability::model::exact::{self, Failure};
use crate::probability::model::fault::{Budget, Stop};
use crate::probability::model::problem::Problem;
use crate::probability::model::solution::{EXACT_BUDGET, Finding};
use crate::probability::model::syntax::{Asks, Model};
use crate::probability::model::working::states::is_counted_by_n;
use crate::probability::real::{Chance, Real};
use crate::solve::{N, model};
use crate::widgets::{Cell, Row, Table, block, brief_chance, chart, live_block, setting_field, table};
use crate::worker::solved;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The key of the last n to work out. It is never in a link.
const UP_TO: &str = "up-to";
/// The table runs to the first of these that is above n, in no more than so many rows.
const REACHES: [u32; 6] = [20, 50, 100, 200, 500, 1000];
const MOST_ROWS: u32 = 50;
const SWEEP_BUDGET: Budget = Budget { steps: EXACT_BUDGET.steps / 4 };

#[derive(Clone, Serialize, Deserialize)]
enum Point {
    Chance(Chance),
    Number(Real),
}

#[derive(Serialize, Deserialize)]
pub struct Sweep {
    /// Each n, with the answers that it has, by question.
    rows: Vec<(u32, Vec<Option<Point>>)>,
    /// False if the budget ran out first.
    is_whole: bool,
}

fn sweep(model: &Model, reach: u32, mut budget: Budget) -> Sweep {
    let stride = reach.div_ceil(MOST_ROWS);
    let mut rows = Vec::new();
    for n in (stride..=reach).step_by(stride as usize) {
        let problem = Problem::new(model, n);
        let mut points = Vec::new();
        for question in &problem.questions {
            let found = (question.asks != Asks::Table).then(|| exact::solve(&problem, question, &mut budget));
            points.push(match found.map(|found| found.map(|exact| exact.finding)) {
                Some(Ok(Finding::Chance(chance))) => Some(Point::Chance(chance.into())),
                Some(Ok(Finding::Number(number))) => Some(Point::Number(number.into())),
                Some(Err(Failure { stop: Stop::OutOfSteps | Stop::OutOfMemory, .. })) => {
                    return Sweep { rows, is_whole: false };
                }
                _ => None,
            });
        }
        rows.push((n, points));
        if budget.spend(problem.preparing_steps).is_err() {
            return Sweep { rows, is_whole: false };
        }
    }
    Sweep { rows, is_whole: true }
}

/// For a worker, which gets the same kind of request for one n.
pub fn sweep_asked_for(reader: &mut Reader) -> Option<Sweep> {
    let reach = reader.query().get(UP_TO)?.parse().ok()?;
    Some(sweep(&model(reader)?, reach, SWEEP_BUDGET))
}

impl Point {
    fn height(&self) -> f64 {
        let (Self::Chance(Chance { of: value, .. }) | Self::Number(value)) = self;
        value.to_f64()
    }

    fn datum(&self) -> Datum {
        match self {
            Self::Chance(chance) => chance.into(),
            Self::Number(number) => Datum::Number(number.exact().cloned().unwrap_or_else(|| number.nearby())),
        }
    }
}

fn heading(model: &Model, question: usize) -> Text {
    if model.questions.len() > 1 { series_name(model, question) } else { labels::ANSWER.into() }
}

fn describe(model: &Model, sweep: Option<Arc<Sweep>>, now: u32) -> Table {
    let columns = model.questions_that_ask(&[Asks::Chance, Asks::Mean, Asks::Variance]);
    let row = |(n, points): &(u32, Vec<Option<Point>>)| {
        let cells = columns.iter().map(|question| {
            Cell::new(match &points[*question] {
                Some(Point::Chance(chance)) => brief_chance(chance),
                Some(Point::Number(number)) => brief_number(number),
                None => "–".into(),
            })
        });
        Row::new([Cell::heading(*n)].into_iter().chain(cells)).class(if *n == now { "current" } else { "" })
    };
    let headings = columns.iter().map(|question| Cell::heading(tone(*question).paint(heading(model, *question))));
    let narration = match &sweep {
        None => Some(labels::WORKING.into()),
        Some(sweep) => (!sweep.is_whole).then(|| say!(text::stopped_early)),
    };
    Table {
        name: say!(text::for_each_n),
        head: vec![Row::new([Cell::heading("n")].into_iter().chain(headings))],
        body: sweep.iter().flat_map(|sweep| &sweep.rows).map(row).collect(),
        narration,
    }
}

/// It includes 0, and leaves a little room beyond the furthest point.
pub fn answer_axis(series: &[Series], is_of_chances: bool) -> Axis {
    let heights = || series.iter().flat_map(|series| &series.points).map(|point| point.1);
    let (low, high) = (heights().fold(0.0, f64::min) * 1.08, heights().fold(0.0, f64::max) * 1.08);
    if is_of_chances {
        Axis::new(labels::CHANCE, Scale::Percent, 0.0, high.min(1.0))
    } else {
        Axis::new(labels::ANSWER, Scale::Decimal, low, high)
    }
}

/// Of the chances, or else of the means and variances.
fn chart_of(model: &Model, sweep: Arc<Sweep>, now: u32, is_of_chances: bool) -> Chart {
    let columns = model.questions_that_ask(if is_of_chances { &[Asks::Chance] } else { &[Asks::Mean, Asks::Variance] });
    let mut series = Vec::new();
    for question in &columns {
        let points =
            sweep.rows.iter().filter_map(|(n, points)| Some((f64::from(*n), points[*question].as_ref()?.height())));
        let line = Series::new(Mark::Line, tone(*question), points.clone());
        series.push(if model.questions.len() > 1 { line.labelled(&series_name(model, *question)) } else { line });
        series.push(Series::new(Mark::Dots, tone(*question), points.filter(|point| point.0 == f64::from(now))));
    }
    let reach = sweep.rows.last().map_or(1, |(n, _)| *n);
    Chart {
        x: Axis::new("n", Scale::Whole, 0.0, reach.into()),
        y: answer_axis(&series, is_of_chances),
        series,
        key: Vec::new(),
        summary: say!(text::summary, reach).plain(),
        data: Data {
            columns: ["n".to_owned()]
                .into_iter()
                .chain(columns.iter().map(|question| model.questions[*question].written.clone()))
                .collect(),
            positions: Positions::AlongX(sweep.rows.iter().map(|(n, _)| f64::from(*n)).collect()),
            row: Arc::new(move |row| {
                let (n, points) = &sweep.rows[row];
                let cells =
                    columns.iter().map(|question| points[*question].as_ref().map_or(Datum::Missing, Point::datum));
                [Datum::Count((*n).into())].into_iter().chain(cells).collect()
            }),
        },
    }
}

fn table_and_charts(work: Work) -> AnyView {
    let reach = Memo::new(move |_| REACHES.into_iter().find(|reach| *reach > work.n.get()).unwrap_or(N.most));
    let setup = Memo::new(move |_| setup(&work.written.read(), UP_TO, reach.get()));
    let (solving, _) = solved(Priority::Chart, setup, move || {
        let sweep = sweep(&work.written.read().model, reach.get(), QUICK_BUDGET);
        sweep.is_whole.then(|| Tagged(setup.get().settings, Arc::new(sweep)))
    });
    let sweep = move || Tagged::current(&solving.read(), &setup.read());
    let chart_for = move |wanted: &'static [Asks]| {
        let describe = move || {
            sweep().map_or_else(Chart::waiting, |sweep| {
                chart_of(&work.written.read().model, sweep, work.n.get(), wanted[0] == Asks::Chance)
            })
        };
        live_block(
            move || work.written.read().model.questions_that_ask(wanted).is_empty(),
            move |is_empty| (!is_empty).then(|| chart(describe)).into_any(),
        )
    };
    let table = table("listed", move || describe(&work.written.read().model, sweep(), work.n.get()));
    block("table-and-chart", [table, chart_for(&[Asks::Chance]), chart_for(&[Asks::Mean, Asks::Variance])])
}

fn has_numbers(model: &Model) -> bool {
    model.family.is_some() && model.questions.iter().any(|question| question.asks != Asks::Table)
}

/// A chain's working has a chart of its own, and is what the reader has come for.
fn is_chain(model: &Model) -> bool {
    model.questions.iter().all(|question| is_counted_by_n(model, question))
}

fn figures_if(work: Work, applies: impl Fn(&Model) -> bool + Send + Sync + 'static) -> AnyView {
    let is_shown = move || has_numbers(&work.written.read().model) && applies(&work.written.read().model);
    live_block(is_shown, move |is_shown| is_shown.then(|| table_and_charts(work)).into_any())
}

pub fn above_the_working(link: Link, work: Work, limits: Limits) -> AnyView {
    let build = move || {
        let slider = block("n-and-limits", [setting_field(link, N, "n".into()).1, limits.beside_the_slider()]);
        block("stack tight", [slider, figures_if(work, |model| !is_chain(model))])
    };
    live_block(move || work.written.read().model.family.is_some(), move |is_family| is_family.then(build).into_any())
}

pub fn below_the_working(work: Work) -> AnyView {
    figures_if(work, move |model| is_chain(model) && !DisplayMode::now().present && !work.is_withheld.get())
}
