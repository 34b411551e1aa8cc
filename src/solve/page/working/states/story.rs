//! What all the sections share, and the first ones, which bring in the states.

use super::algebra::{Algebra, Side, equation, n_plus};
use super::drawing::Drawing;
use super::names::Namer;
use super::section::{Line, Section};
use super::text::states as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::model::working::Term;
use crate::probability::model::working::states::{Aim, BeforeMerging, Diagram, Method, Sought, States};
use crate::solve::page::working::telling::Telling;
use std::ops::Range;
use std::sync::Arc;

pub struct Story<'a> {
    pub telling: &'a Telling,
    pub states: &'a States,
    pub algebra: Algebra,
    pub drawing: Arc<Drawing>,
    /// By state: for the chance of being there.
    letters: Vec<char>,
    /// The state whose chance is just what is asked.
    pub target: Option<usize>,
}

/// The state that an aim is the chance of being in.
fn only_state(aim: &Aim) -> Option<usize> {
    let mut counted = (0..aim.worths.len()).filter(|state| !aim.worths[*state].is_zero());
    counted.next().filter(|state| aim.sought.is_chance() && aim.worths[*state].is_one() && counted.next().is_none())
}

pub fn letter_for(sought: &Sought) -> Side {
    Side::letter(match sought {
        Sought::Event | Sought::Row(_) => 'p',
        Sought::Condition => 'q',
        Sought::Mean => 'E',
        Sought::MeanSquare => 'F',
        Sought::Length => 'T',
    })
}

fn drawing(namer: &Namer, diagram: &Diagram, worths: Option<&[Fraction]>) -> Arc<Drawing> {
    Arc::new(Drawing {
        diagram: diagram.clone(),
        names: namer.names(diagram, worths),
        arithmetic: namer.telling.arithmetic,
    })
}

impl<'a> Story<'a> {
    pub fn new(telling: &'a Telling, states: &'a States) -> Self {
        let namer = Namer { telling, states };
        let event = states.aims.all.first().filter(|aim| aim.sought == Sought::Event);
        let target = event.filter(|_| states.aims.all.len() == 1).and_then(only_state);
        let drawing = drawing(&namer, &states.diagram, event.map(|aim| &aim.worths[..]));
        Self { telling, states, algebra: Algebra(telling.arithmetic), drawing, letters: namer.letters(target), target }
    }

    pub fn diagram(&self) -> &Diagram {
        &self.states.diagram
    }

    pub fn all_states(&self) -> Range<usize> {
        0..self.letters.len()
    }

    pub fn tag(&self, state: usize) -> Text {
        self.drawing.names.tags[state].clone()
    }

    pub fn letter(&self, state: usize) -> Side {
        Side::letter(self.letters[state])
    }

    /// The sum of so much of each state's chance at step n.
    pub fn in_letters(&self, factors: &[Fraction]) -> Side {
        self.algebra
            .sum(self.all_states().map(|state| (factors[state].clone(), Some(self.letter(state).below(n_plus(0))))))
    }

    /// In words.
    pub fn sought(&self, sought: &Sought) -> Text {
        let subject = self.telling.subject();
        match (sought, self.telling.condition()) {
            (Sought::Event, Some(condition)) => say!(text::chance_of_both, subject, condition),
            (Sought::Condition, Some(condition)) => say!(text::chance_of, subject = condition),
            (Sought::Event | Sought::Condition, None) => say!(text::chance_of, subject),
            (Sought::Mean, _) => say!(text::mean_of, subject),
            (Sought::MeanSquare, _) => say!(text::mean_square_of, subject),
            (Sought::Row(value), _) => say!(text::chance_of_row, subject, value = self.telling.words().item(value)),
            (Sought::Length, _) => say!(text::length),
        }
    }

    /// A result in full.
    pub fn reading(&self, sought: &Sought, value: &Fraction) -> Text {
        let (arithmetic, term) = (self.telling.arithmetic, Term::Number(value.clone()));
        if sought.is_chance() { arithmetic.final_chance(&term) } else { arithmetic.final_number(&term) }
    }

    /// The line that makes one answer out of the results of two aims.
    pub fn combining(&self, results: &[Fraction]) -> Option<Line> {
        let answer = self.states.aims.answer(results)?;
        let [one, other] = results else { return None };
        let [one, other] = [one, other].map(|result| self.algebra.factor(result));
        let (reason, worked, sought) = if self.telling.is_chance() {
            (say!(super::text::formula::divide), Side::joined([one, other], " ÷ "), Sought::Event)
        } else {
            (
                say!(super::text::formula::variance),
                Side::joined([other, one.bracketed().raised(2u32.into())], " − "),
                Sought::Mean,
            )
        };
        Some(Line::new(reason, [self.concluded([worked], &sought, &answer)]))
    }

    /// Some sides of an equation, and then its result in full.
    pub fn concluded(&self, sides: impl IntoIterator<Item = Side>, sought: &Sought, value: &Fraction) -> Text {
        let reading = self.reading(sought, value);
        // A rounded reading brings its own sign.
        let sign = if Text::is_readable(value) { " =\u{a0}" } else { " " };
        equation(sides).then(sign).then(reading)
    }

    fn introduction(&self, drawing: &Drawing) -> Text {
        let diagram = &drawing.diagram;
        let mut sentences = vec![say!(text::what_a_state_is, count = diagram.labels.len() as u64)];
        if let Method::Counted(counted) = &self.states.method
            && counted.index.stride > 1
        {
            sentences.push(say!(text::long_step, passes = counted.index.stride));
        }
        sentences.extend(diagram.ends.contains(&true).then(|| say!(text::dark_ends)));
        sentences.push(match diagram.start.iter().position(Fraction::is_one) {
            Some(state) => say!(text::starts_in, tag = drawing.names.tags[state].clone()),
            None => say!(text::starts_anywhere),
        });
        Text::joined(sentences)
    }

    pub fn opening(&self) -> Vec<Section> {
        let section = |title: Text, opening: Text, drawing: &Arc<Drawing>| Section {
            table: Some(drawing.matrix()),
            ..Section::new(title, opening, Vec::new()).beside(drawing)
        };
        let (before, after) = (self.states.count_before_merging as u64, self.all_states().len() as u64);
        let Some(BeforeMerging { diagram, becomes }) = &self.states.before_merging else {
            let merging = if before > after { say!(text::merged_from, before) } else { Text::NONE };
            return vec![section(
                say!(text::the_states),
                self.introduction(&self.drawing).then(merging),
                &self.drawing,
            )];
        };
        let apart = drawing(&Namer { telling: self.telling, states: self.states }, diagram, None);
        let merger = |merged: usize| {
            let members = apart.names.tags.iter().zip(becomes).filter(|(_, own)| **own == merged);
            let members: Vec<Text> = members.map(|(tag, _)| say!(text::quoted, tag = tag.clone())).collect();
            (members.len() > 1).then(|| {
                say!(text::merger, members = Text::join(members, say!(text::between_tags)), tag = self.tag(merged))
            })
        };
        let mergers = Text::joined(self.all_states().filter_map(merger));
        vec![
            section(say!(text::the_states), self.introduction(&apart), &apart),
            section(say!(text::merging), say!(text::merged, mergers), &self.drawing),
        ]
    }
}
