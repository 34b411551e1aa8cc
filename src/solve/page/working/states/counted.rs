//! Which sections a chain of so many steps has, and in what order.

use super::algebra::n_plus;
use super::long_run::{Grounds, curves, limit_lines, limit_section, steady_section};
use super::recurrence::Told;
use super::section::{Line, Section};
use super::stepping;
use super::story::Story;
use super::text::{general_term, states as text};
use crate::language::{Text, say};
use crate::probability::model::working::states::Counted;
use std::sync::Arc;

/// A table has too many rows to work through each.
fn formulas_of_rows(story: &Story, all: &[Told]) -> Section {
    let line = |told: &Told| {
        Line::new(story.sought(&told.aim.sought).styled("capital"), [told.formula(story.in_letters(&told.aim.worths))])
    };
    Section::new(say!(general_term::title), say!(general_term::of_rows), all.iter().map(line).collect()).all_at_once()
}

fn results(story: &Story, counted: &Counted, all: &[Told]) -> Vec<Line> {
    let n = counted.index.asked;
    let mut lines = Vec::new();
    for told in all {
        let (sought, value) = (&told.aim.sought, &told.sequence.at_asked);
        if story.states.aims.is_table() {
            lines.push(Line::new(say!(text::row_at, n, sought = story.sought(sought)), [story.reading(sought, value)]));
            continue;
        }
        if !told.is_constant() {
            lines.push(Line::new(say!(text::the_recurrence), [told.recurrence()]));
        }
        lines.push(Line::new(say!(text::the_general_term), [told.formula(told.at(n_plus(0)))]));
        lines.push(Line::new(say!(text::at_n, n), [story.concluded([told.at(n.into())], sought, value)]));
    }
    lines.extend(story.combining(&story.states.results()));
    lines
}

pub fn sections(story: &Story, counted: &Counted) -> Vec<Section> {
    let aims = &story.states.aims;
    let all: Vec<Told> = aims
        .all
        .iter()
        .zip(&counted.sequences)
        .map(|(aim, sequence)| Told { story, aim, sequence, rule: sequence.recurrence.rule() })
        .collect();
    let is_long_run = story.telling.is_long_run;
    let has_formulas = all.iter().all(|told| told.general().is_some());
    let steady = counted.steady.as_ref().filter(|_| is_long_run || !has_formulas);

    let mut sections = vec![stepping::with_numbers(story, counted.index.first), stepping::with_letters(story)];
    if steady.is_none() || !is_long_run {
        if aims.is_table() {
            sections.push(formulas_of_rows(story, &all));
        } else {
            for told in &all {
                sections.push(told.recurrence_section());
                sections.extend((!told.is_constant()).then(|| told.general_term_section()));
                sections.push(told.check_section());
            }
        }
    }
    sections.extend(steady.map(|steady| steady_section(story, steady)));
    let grounds = match steady {
        Some(_) => Grounds::Steady,
        None if has_formulas => Grounds::Formula,
        None => Grounds::Recurrence,
    };
    let curves = Arc::new(curves(story, counted));
    sections.push(limit_section(story, counted, Arc::clone(&curves), grounds));

    let mut lines = if is_long_run { Vec::new() } else { results(story, counted, &all) };
    if is_long_run || !aims.is_table() {
        lines.extend(limit_lines(story, &curves));
    }
    sections.push(Section::new(say!(text::in_short), Text::NONE, lines).all_at_once());
    sections
}
