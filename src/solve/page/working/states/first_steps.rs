//! A chain that runs until it ends: an equation for each state, and then their solution.

use super::algebra::{Side, equation, listed};
use super::drawing::Focus;
use super::section::{Line, Section};
use super::solving::Solving;
use super::story::{Story, letter_for};
use super::text::first_steps as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::model::working::states::FirstStep;

fn symbol(story: &Story, solved: &FirstStep, state: usize) -> Side {
    letter_for(&solved.aim.sought).below(story.tag(state))
}

fn equations(story: &Story, solved: &FirstStep) -> Section {
    let (algebra, aim) = (story.algebra, &solved.aim);
    let symbol = |state: usize| symbol(story, solved, state);
    let solving = Solving { algebra, solution: &solved.solution, symbol: &symbol };
    let known: Vec<usize> = story.all_states().filter(|state| !solved.is_unknown(*state)).collect();
    let settled = known.iter().map(|state| equation([symbol(*state), algebra.number(solved.value(*state))]));
    let reason = if known.iter().all(|state| story.diagram().ends[*state]) {
        say!(text::at_an_end)
    } else {
        say!(text::at_an_end_or_stuck)
    };
    let mut lines = vec![Line::new(reason, [listed(settled)]).about(Focus::Nothing)];
    for from in story.all_states() {
        let Some(turn) = solved.solution.turns.iter().find(|turn| turn.unknown == from) else { continue };
        let onward = story.all_states().map(|to| (story.diagram().chain.chance(from, to), Some(symbol(to))));
        let ahead = algebra.sum([(aim.gains[from].clone(), None)].into_iter().chain(onward));
        let worked = equation([symbol(from), ahead, solving.written(&turn.forms[0])]);
        lines.push(Line::new(say!(text::arrows_out, tag = story.tag(from)), [worked]).about(Focus::OutOf(from)));
    }
    let example = letter_for(&aim.sought).below(Side::letter('s').text()).text();
    let sought = story.sought(&aim.sought);
    let counts_steps = story
        .all_states()
        .all(|state| aim.worths[state].is_zero() && aim.gains[state] == u8::from(solved.is_unknown(state)).into());
    let opening = if counts_steps {
        say!(text::length_opening, example)
    } else if aim.gains.iter().all(Fraction::is_zero) {
        say!(text::opening, example, sought)
    } else {
        say!(text::gain_opening, example, subject = story.telling.subject())
    };
    let title = if counts_steps { say!(text::length_title) } else { say!(text::equations) };
    Section::new(title, opening, lines).beside(&story.drawing)
}

/// From the states' values to that of the game as it starts.
fn from_the_start(story: &Story, solved: &FirstStep) -> Line {
    let (algebra, start) = (story.algebra, &story.diagram().start);
    let elsewhere = || [(solved.aim.elsewhere.clone(), None)].into_iter();
    let weighed = |thing: &dyn Fn(usize) -> Side| {
        algebra.sum(elsewhere().chain(story.all_states().map(|state| (start[state].clone(), Some(thing(state))))))
    };
    let mut sides = vec![weighed(&|state| symbol(story, solved, state))];
    let reason = match start.iter().position(Fraction::is_one) {
        Some(state) if solved.aim.elsewhere.is_zero() => say!(text::starts_in, tag = story.tag(state)),
        _ => {
            sides.push(weighed(&|state| algebra.factor(solved.value(state)).after_times()));
            let outside = (!solved.aim.elsewhere.is_zero())
                .then(|| say!(text::from_outside, amount = algebra.number(&solved.aim.elsewhere).text()));
            say!(text::weigh_starts).then(outside.unwrap_or(Text::NONE).styled("caption"))
        }
    };
    Line::new(reason, [story.concluded(sides, &solved.aim.sought, &solved.result)])
}

fn solution(story: &Story, solved: &FirstStep) -> Section {
    let symbol = |state: usize| symbol(story, solved, state);
    let mut lines = Solving { algebra: story.algebra, solution: &solved.solution, symbol: &symbol }.lines();
    lines.push(from_the_start(story, solved));
    Section::new(say!(text::solving), say!(text::solving_opening), lines)
}

pub fn sections(story: &Story, all: &[FirstStep]) -> Vec<Section> {
    let mut sections: Vec<Section> =
        all.iter().flat_map(|solved| [equations(story, solved), solution(story, solved)]).collect();
    let result = |solved: &FirstStep| {
        Line::new(
            story.sought(&solved.aim.sought).styled("capital"),
            [story.reading(&solved.aim.sought, &solved.result)],
        )
    };
    let (asked, extra) = all.split_at(story.states.aims.all.len());
    let lines =
        asked.iter().map(result).chain(story.combining(&story.states.results())).chain(extra.iter().map(result));
    sections.push(Section::new(say!(super::text::states::in_short), Text::NONE, lines.collect()).all_at_once());
    sections
}
