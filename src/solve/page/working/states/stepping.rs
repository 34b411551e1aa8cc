//! One step of a counted chain: with numbers, and then with letters.

use super::algebra::{Side, equation, n_plus};
use super::drawing::Focus;
use super::section::{Line, Section};
use super::story::Story;
use super::text::stepping as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;

/// In a chain with so few states, it often takes a third step before two arrows meet in one state.
const FEW_STATES: usize = 3;

/// By the state that each comes from.
pub fn arrows_into(story: &Story, to: usize) -> Vec<Fraction> {
    story.all_states().map(|from| story.diagram().chain.chance(from, to)).collect()
}

pub fn with_numbers(story: &Story, first: u32) -> Section {
    let diagram = story.diagram();
    let steps = if story.all_states().len() <= FEW_STATES { 3 } else { 2 };
    let walk = diagram.chain.walk_from(&diagram.start).take(steps + 1);
    let chances: Vec<Vec<Fraction>> =
        walk.map(|now| story.all_states().map(|state| now.chance(state)).collect()).collect();
    let rows = |now: &[Fraction], before: Option<&[Fraction]>| -> Vec<Text> {
        let row = |state: usize| {
            let pairs = |before: &[Fraction]| {
                before
                    .iter()
                    .cloned()
                    .zip(arrows_into(story, state))
                    .filter(|(_, arrow)| !arrow.is_zero())
                    .collect::<Vec<_>>()
            };
            let products = before.map(|before| story.algebra.products(pairs(before)));
            let working = equation(products.into_iter().chain([story.algebra.number(&now[state])]));
            Text::joined([story.tag(state).styled("state-tag"), Text::from(": ").styled("unseen"), working])
                .styled("of-state")
        };
        story.all_states().filter(|state| !now[*state].is_zero()).map(row).collect()
    };
    let mut lines = vec![Line::new(say!(text::at_the_start, n = first), rows(&chances[0], None))];
    for (pair, n) in chances.windows(2).zip(first + 1..) {
        let line = Line::new(say!(text::at_step, n), rows(&pair[1], Some(&pair[0])));
        lines.push(line.about(Focus::Step([pair[0].clone(), pair[1].clone()])));
    }
    Section::new(say!(text::numbers_title), say!(text::numbers_opening), lines).beside(&story.drawing)
}

pub fn with_letters(story: &Story) -> Section {
    let at_n = |state: usize| story.letter(state).below(n_plus(0));
    let meanings =
        story.all_states().map(|state| say!(text::letter_for, letter = at_n(state).text(), tag = story.tag(state)));
    let opening = say!(text::letters_opening, letters = Text::join(meanings, say!(super::text::words::comma)));
    let line = |state: usize| {
        let worked = equation([story.letter(state).below(n_plus(1)), story.in_letters(&arrows_into(story, state))]);
        Line::new(say!(text::arrows_into, tag = story.tag(state)), [worked]).about(Focus::Into(state))
    };
    let mut lines: Vec<Line> = story.all_states().map(line).collect();
    if lines.len() > 1 {
        let total = equation([Side::joined(story.all_states().map(at_n), " + "), Text::from(1u32).into()]);
        lines.push(Line::new(say!(text::add_up_to_one), [total]).about(Focus::Nothing));
    }
    Section::new(say!(text::letters_title), opening, lines).beside(&story.drawing)
}
