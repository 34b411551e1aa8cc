//! What a counted chain does as n grows: the chances that a step leaves alone, a chart, and the limit.

use super::algebra::{Side, equation, listed};
use super::section::{Line, Section};
use super::solving::Solving;
use super::stepping::arrows_into;
use super::story::Story;
use super::text::long_run as text;
use crate::charts::{Axis, Chart, Data, Datum, Mark, Positions, Scale, Series};
use crate::language::{Text, labels, say};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::model::working::states::{Counted, Sought, Steady};
use crate::probability::recurrence::LongRun;
use crate::solve::page::answers::tone;
use crate::solve::page::family::answer_axis;
use std::sync::Arc;

/// A chart stops after so many steps, if the terms are by then this near to where they are going.
const SHORT_CHART: usize = 12;
const NEAR: f64 = 0.01;

/// One line of the chart.
pub struct Curve {
    name: Text,
    /// A condition may not hold at first.
    terms: Vec<Option<Fraction>>,
    long_run: Option<LongRun>,
}

pub fn why_no_limit(long_run: &LongRun) -> Text {
    match long_run.cycle().len() as u64 {
        2 => say!(text::alternates),
        length => say!(text::cycles, length),
    }
}

pub fn steady_section(story: &Story, steady: &Steady) -> Section {
    let algebra = story.algebra;
    let symbol = |state: usize| story.letter(state);
    let unchanged = |to: usize| {
        let arriving = arrows_into(story, to).into_iter().zip(story.all_states().map(|from| Some(symbol(from))));
        equation([symbol(to), algebra.sum(arriving)])
    };
    let free = symbol(steady.free);
    let others = story.all_states().filter(|state| *state != steady.free);
    let mut lines = vec![Line::new(say!(text::drop_n, free = free.clone().text()), others.map(unchanged))];
    lines.extend(Solving { algebra, solution: &steady.solution, symbol: &symbol }.lines());

    let multiples = steady.solution.values.iter().map(|value| (value.factors[steady.free].clone(), Some(free.clone())));
    let total = algebra.sum([(Fraction::ONE / &steady.chances[steady.free], Some(free.clone()))]);
    let sum = equation([
        Side::joined(story.all_states().map(symbol), " + "),
        algebra.sum(multiples),
        total,
        algebra.number(&Fraction::ONE),
    ]);
    let chances = story.all_states().map(|state| equation([symbol(state), algebra.number(&steady.chances[state])]));
    lines.push(Line::new(say!(super::text::stepping::add_up_to_one), [sum]));
    lines.push(Line::new(say!(text::settled), [listed(chances)]));
    Section::new(say!(text::steady_title), say!(text::steady_opening), lines)
}

pub fn curves(story: &Story, counted: &Counted) -> Vec<Curve> {
    let aims = &story.states.aims;
    if aims.is_table() {
        let rows = aims.all.iter().zip(&counted.sequences).map(|(aim, sequence)| Curve {
            name: if let Sought::Row(value) = &aim.sought { story.telling.words().item(value) } else { Text::NONE },
            terms: sequence.terms.iter().cloned().map(Some).collect(),
            long_run: sequence.long_run.clone(),
        });
        return rows.collect();
    }
    let answer = |place: usize| {
        aims.answer(&counted.sequences.iter().map(|sequence| sequence.terms[place].clone()).collect::<Vec<_>>())
    };
    vec![Curve {
        name: labels::ANSWER.into(),
        terms: (0..counted.sequences[0].terms.len()).map(answer).collect(),
        long_run: counted.long_run.clone(),
    }]
}

fn chart(curves: &Arc<Vec<Curve>>, first: u32, is_of_chances: bool) -> Chart {
    let has_arrived = |curve: &Curve| {
        let cycle = curve.long_run.as_ref().map_or(&[][..], LongRun::cycle);
        let is_near = |term: &Fraction| cycle.iter().any(|value| to_f64(&(term - value)).abs() < NEAR);
        curve.terms[SHORT_CHART..].iter().flatten().all(is_near)
    };
    let count = if curves.iter().all(has_arrived) { SHORT_CHART + 1 } else { curves[0].terms.len() };
    let places: Vec<f64> = (first..).take(count).map(f64::from).collect();
    let (left, right) = (places[0], places[count - 1]);
    let mut series = Vec::new();
    let mut key = Vec::new();
    for (place, curve) in curves.iter().enumerate() {
        if let Some(limit) = curve.long_run.as_ref().and_then(LongRun::limit) {
            series.push(Series::new(Mark::Dashes, tone(place), [left, right].map(|n| (n, to_f64(limit)))));
            key = vec![(Mark::Dashes, tone(0), say!(text::limit).plain())];
        }
        let points = places.iter().zip(&curve.terms).filter_map(|(n, term)| Some((*n, to_f64(term.as_ref()?))));
        let line = Series::new(Mark::Line, tone(place), points.clone());
        series.extend([
            if curves.len() > 1 { line.labelled(&curve.name) } else { line },
            Series::new(Mark::Dots, tone(place), points),
        ]);
    }
    let datum = move |term: &Option<Fraction>| match term {
        Some(chance) if is_of_chances => Datum::from(&chance.clone().into()),
        term => term.clone().map_or(Datum::Missing, Datum::Number),
    };
    let own = Arc::clone(curves);
    Chart {
        x: Axis::new("n", Scale::Whole, left, right),
        y: answer_axis(&series, is_of_chances),
        series,
        key,
        summary: say!(text::summary, last = first + count as u32 - 1).plain(),
        data: Data {
            columns: ["n".to_owned()].into_iter().chain(curves.iter().map(|curve| curve.name.plain())).collect(),
            positions: Positions::AlongX(places),
            row: Arc::new(move |row| {
                [Datum::Count(u64::from(first) + row as u64)]
                    .into_iter()
                    .chain(own.iter().map(|curve| datum(&curve.terms[row])))
                    .collect()
            }),
        },
    }
}

/// The limit, or the values that take turns.
fn values_approached(story: &Story, long_run: &LongRun) -> Vec<Text> {
    let sought = &story.states.aims.all[0].sought;
    let length = long_run.cycle().len() as u64;
    let row = |(value, remainder): (&Fraction, u64)| match (length, remainder, story.reading(sought, value)) {
        (1, _, value) => value,
        (2, 0, value) => say!(text::for_even, value),
        (2, _, value) => say!(text::for_odd, value),
        (_, _, value) => say!(text::for_remainder, length, remainder, value),
    };
    long_run.cycle().iter().zip(0..).map(row).collect()
}

pub fn limit_lines(story: &Story, curves: &[Curve]) -> Vec<Line> {
    let line = |curve: &Curve| {
        let long_run = curve.long_run.as_ref()?;
        let reason = if long_run.limit().is_some() { say!(text::limit) } else { why_no_limit(long_run) };
        let reason =
            if story.states.aims.is_table() { say!(text::of_row, value = curve.name.clone(), reason) } else { reason };
        Some(Line::new(reason, values_approached(story, long_run)))
    };
    curves.iter().filter_map(line).collect()
}

/// What the sections before it have found.
#[derive(Clone, Copy)]
pub enum Grounds {
    Formula,
    Steady,
    Recurrence,
}

pub fn limit_section(story: &Story, counted: &Counted, curves: Arc<Vec<Curve>>, grounds: Grounds) -> Section {
    let long_runs: Option<Vec<&LongRun>> = curves.iter().map(|curve| curve.long_run.as_ref()).collect();
    let is_settled = |long_run: &LongRun| long_run.limit().is_some();
    let limits: Option<Vec<Fraction>> =
        counted.sequences.iter().map(|sequence| sequence.long_run.as_ref()?.limit().cloned()).collect();
    let opening = match (long_runs.map(|all| all.into_iter().all(is_settled)), grounds) {
        (None, _) => say!(text::not_found),
        (Some(false), _) => say!(text::goes_round),
        (Some(true), Grounds::Steady) => say!(text::by_steady),
        (Some(true), Grounds::Formula) if limits.is_some() => say!(text::by_formula),
        (Some(true), _) => say!(text::by_recurrence),
    };
    let first = counted.index.first;
    let is_of_chances = story.states.aims.all[0].sought.is_chance();
    let lines = limits.and_then(|limits| story.combining(&limits)).into_iter().chain(limit_lines(story, &curves));
    let section = Section::new(say!(text::title), opening, lines.collect()).all_at_once();
    Section { chart: Some(Arc::new(move || chart(&curves, first, is_of_chances))), ..section }
}
