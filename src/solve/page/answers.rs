//! The answers to `P`, `E` and `V`, what must be said beside any answer, and how each was found.

use super::code;
use super::figure::Origin;
use super::report::{MOST_ROWS, Outcome, Reported};
use super::text::{answers as text, methods};
use super::wording::Statements;
use super::work::Work;
use crate::charts::Tone;
use crate::language::{Text, labels, say};
use crate::probability::decimal::{exponent, fixed, percent, significant};
use crate::probability::fraction::Fraction;
use crate::probability::model::estimate::{Estimate, Range};
use crate::probability::model::solution::{Method, Shortage};
use crate::probability::model::syntax::{Asks, Model};
use crate::probability::real::Real;
use crate::solve::values::answer_name;
use crate::widgets::{Amount, Quantity, block, brief_chance, number, quantities, status};
use leptos::prelude::*;

const TONES: [&str; 6] = ["accent", "second", "switch", "stay", "reached", "muted"];

pub fn tone(question: usize) -> Tone {
    Tone(TONES[question % TONES.len()])
}

/// Its number, where there are several.
pub fn short_name(model: &Model, question: usize) -> Text {
    if model.questions.len() > 1 { format!("({}) ", question + 1).into() } else { Text::NONE }
}

/// The same for a figure, which has the question too once it is taken away from the page.
pub fn series_name(model: &Model, question: usize) -> Text {
    let number = short_name(model, question);
    number.clone().short_for(number.then(model.questions[question].written.as_str()).then(" "))
}

pub fn name(model: &Model, question: usize) -> Text {
    short_name(model, question).then(code(model.questions[question].written.as_str()))
}

/// The same, but in words for someone who has used a form, and so has seen no code.
pub fn heading(work: Work, question: usize) -> Text {
    let written = work.written.get();
    if let Some(heading) = work.asking.read().headings.get(question) {
        return short_name(&written.model, question).then(heading.clone());
    }
    match work.origin {
        Origin::Typed => name(&written.model, question),
        Origin::Form => Statements(&written).question(&written.model.questions[question]),
    }
}

pub fn brief_number(value: &Real) -> Text {
    value.exact().map_or_else(|| value.significant(5).into(), number)
}

/// A simulated value and the ends of its range, with only the digits that the range's width can bear.
pub fn readings(range: Range, asks: Asks) -> [Text; 3] {
    let exact = |value: f64| Fraction::try_from(value).unwrap_or_default();
    let width = exact(range.high - range.low);
    let places = |shift: i64| (1 - shift - exponent(&width)).max(0) as usize;
    let read = |value: f64| match asks {
        Asks::Chance if !(1e-4..=1.0 - 1e-4).contains(&value) => percent(&exact(value), 2).text,
        Asks::Chance => fixed(&(exact(value) * Fraction::from(100)), places(2)).text + "%",
        _ if width.is_zero() || places(0) > 8 || value.abs() > 1e14 => significant(&exact(value), 5).text,
        _ => fixed(&exact(value), places(0)).text,
    };
    [range.value, range.low, range.high].map(|value| Text::number(read(value)))
}

fn amount(answer: &Reported, asks: Asks) -> Amount {
    match &answer.outcome {
        Outcome::Chance(chance) => Amount::chance(chance.clone()),
        Outcome::Number(number) => Amount::number(number.clone()),
        Outcome::Infinite => Amount::Words(say!(text::infinite)),
        Outcome::Estimate(_, Estimate { range: Some(range), .. }, _) => {
            let [value, low, high] = readings(*range, asks);
            Amount::Estimate(
                say!(text::about, value).then(say!(text::estimate_range, low, high).styled("caption")),
                range.value.to_string(),
            )
        }
        Outcome::Estimate(..) => Amount::Words(say!(text::unknown)),
        _ => Amount::Undefined,
    }
}

fn about_estimate(shortage: Shortage, estimate: &Estimate, is_shown: bool) -> Text {
    let why = match shortage {
        Shortage::Steps(line) => say!(text::out_of_steps, line = line as u64),
        Shortage::Memory(line) => say!(text::out_of_memory, line = line as u64),
    };
    let Estimate { games, cut_off, counted, .. } = *estimate;
    let how = match counted {
        0 => say!(text::none_counted, games),
        _ if !is_shown => say!(text::no_estimate),
        _ if counted < games => say!(text::estimated_among, counted, games),
        _ => say!(text::estimated, games),
    };
    Text::join([why, how].into_iter().chain((cut_off > 0).then(|| say!(text::cut_off, count = cut_off))), " ")
}

fn remark(answer: &Reported, asks: Asks) -> Option<Text> {
    Some(match &answer.outcome {
        Outcome::ConditionNeverHolds => say!(text::never_holds),
        Outcome::Infinite if asks == Asks::Mean => say!(text::infinite_mean).answer(),
        Outcome::Infinite => say!(text::infinite_variance).answer(),
        Outcome::OnlyIfItEnds(Some(value)) => say!(text::among_those_that_end, value = brief_number(value)),
        Outcome::OnlyIfItEnds(None) => say!(text::no_mean),
        Outcome::TooManyRows(count) => say!(text::too_many_rows, count = *count as u64, most = MOST_ROWS as u64),
        Outcome::Estimate(shortage, estimate, table) => {
            about_estimate(*shortage, estimate, estimate.range.is_some() || table.is_some())
        }
        _ => return None,
    })
}

fn remarks(work: Work) -> Text {
    let model = work.written.get().model;
    let questions = || model.questions.iter().enumerate();
    let endless = questions().find_map(|(index, _)| work.answer(index, |answer| answer.endless.clone()));
    let endless = endless.map(|chance| {
        if chance.against.is_zero() {
            say!(text::never_ends)
        } else {
            say!(text::may_not_end, chance = brief_chance(&chance))
        }
    });
    let of_questions = questions().filter_map(|(index, question)| {
        Some(short_name(&model, index).then(work.answer(index, |answer| remark(answer, question.asks))?))
    });
    let is_all_tables = questions().all(|(_, question)| question.asks == Asks::Table);
    let waiting = (is_all_tables && work.report().is_none()).then(|| labels::WORKING.into());
    Text::joined(waiting.into_iter().chain(endless).chain(of_questions).map(|remark| remark.styled("sentence")))
}

pub fn answers(work: Work) -> AnyView {
    let values = quantities(move || {
        let model = work.written.get().model;
        let numeric = model.questions.iter().enumerate().filter(|(_, question)| question.asks != Asks::Table);
        numeric
            .map(|(index, question)| {
                let amount = work.answer(index, |answer| Some(amount(answer, question.asks)));
                let amount = if work.is_withheld.get() { Some(Amount::Words(Text::cover())) } else { amount };
                Quantity::new(&answer_name(index), heading(work, index), tone(index), amount.unwrap_or(Amount::Pending))
            })
            .collect()
    });
    block("stack tight", [block("headline", [values]), status("note", move || remarks(work))])
}

/// Only the exact chances and numbers, on one line.
pub fn in_brief(work: Work) -> Text {
    if work.is_withheld.get() {
        return Text::cover();
    }
    let model = work.written.get().model;
    let brief = |question: usize| {
        let value = work.answer(question, |answer| match &answer.outcome {
            Outcome::Chance(chance) => Some(brief_chance(chance)),
            Outcome::Number(number) => Some(brief_number(number)),
            _ => None,
        })?;
        Some(tone(question).paint(short_name(&model, question)).then(value))
    };
    Text::join((0..model.questions.len()).filter_map(brief), "\u{2003}")
}

fn method(method: &Method, model: &Model) -> Text {
    match *method {
        Method::DiceTotals => say!(methods::dice_totals),
        Method::MergedItems { before, after } => {
            say!(methods::merged_items, before = before as u64, after = after as u64)
        }
        Method::Unordered => say!(methods::unordered),
        Method::Terms(count) => say!(methods::terms, count = count as u64),
        Method::Patterns => say!(methods::patterns),
        Method::Chain { states } => say!(methods::chain, states = states as u64),
        Method::Counter(name) => {
            model.names.get(name).map_or(Text::NONE, |name| say!(methods::counter, name = code(name.as_str())))
        }
    }
}

/// The solver's record, in words.
pub fn methods(work: Work) -> Text {
    let model = work.written.get().model;
    let of_question = |index: usize| {
        let lines = work.answer(index, |answer| {
            if let Outcome::Estimate(..) = answer.outcome {
                return Some(say!(methods::simulated).styled("sentence"));
            }
            let notes = answer
                .notes
                .iter()
                .map(|note| (note.line, method(&note.method, &model)))
                .filter(|(_, words)| *words != Text::NONE);
            let notes = notes.map(|(line, words)| say!(methods::at_line, line = line as u64, words));
            let states = say!(methods::states, count = answer.most_states as u64);
            Some(Text::joined([states].into_iter().chain(notes).map(|line| line.styled("sentence"))))
        });
        tone(index).paint(name(&model, index)).styled("sentence").then(lines.unwrap_or("–".into())).styled("method-of")
    };
    Text::joined((0..model.questions.len()).map(of_question))
}
