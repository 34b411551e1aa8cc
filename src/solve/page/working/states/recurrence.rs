//! From the chain's step to a recurrence for the one sequence that is asked about.

use super::algebra::{Side, Summand, equation, listed, n_plus};
use super::section::{Line, Section};
use super::story::{Story, letter_for};
use super::text::recurrence as text;
use crate::language::{Text, say};
use crate::probability::fraction::{Fraction, sum};
use crate::probability::model::working::states::{Aim, Sequence};
use crate::probability::recurrence::Rule;

/// For the unknown factors of a recurrence, the last for the oldest term. A longer one is not found by matching.
const UNKNOWN_FACTORS: [char; 3] = ['t', 'u', 'v'];
const MOST_EXPANDED: usize = 4;
const MOST_TERMS_LISTED: usize = 12;

/// One aim's sequence, as it is told.
pub struct Told<'a> {
    pub story: &'a Story<'a>,
    pub aim: &'a Aim,
    pub sequence: &'a Sequence,
    pub rule: Rule,
}

impl Told<'_> {
    pub fn at(&self, index: Text) -> Side {
        letter_for(&self.aim.sought).below(index)
    }

    pub fn ahead(&self, shift: usize) -> Side {
        self.at(n_plus(shift as i64))
    }

    pub fn term(&self, n: u32) -> &Fraction {
        &self.sequence.terms[(n - self.sequence.recurrence.first) as usize]
    }

    /// The rule's multiples of the earlier terms, the latest first.
    pub fn multiples(&self, term: impl Fn(usize) -> Option<Side>) -> impl Iterator<Item = Summand> {
        self.rule.factors.iter().enumerate().rev().map(move |(shift, factor)| (factor.clone(), term(shift)))
    }

    /// With the n from which it holds, unless that is the first.
    pub fn holding_from(&self, formula: Text, from: u32) -> Text {
        if from > self.sequence.recurrence.first {
            formula.then(" ").then(say!(text::from_n, from).styled("proviso"))
        } else {
            formula
        }
    }

    pub fn recurrence(&self) -> Text {
        let right = self.multiples(|shift| Some(self.ahead(shift))).chain([(self.rule.added.clone(), None)]);
        self.holding_from(
            equation([self.ahead(self.rule.factors.len()), self.story.algebra.sum(right)]),
            self.rule.from,
        )
    }

    /// The terms n, n+1, … each as a sum over the states' chances at n.
    fn expansions(&self, count: usize) -> Vec<Vec<Fraction>> {
        let rows = self.story.diagram().chain.rows();
        let next = |worths: &Vec<Fraction>| {
            Some(rows.iter().map(|row| sum(row.iter().zip(worths).map(|(chance, worth)| chance * worth))).collect())
        };
        std::iter::successors(Some(self.aim.worths.clone()), next).take(count).collect()
    }

    /// With two states, the other has whatever chance this one has not.
    fn by_complement(&self) -> Option<Vec<Line>> {
        let story = self.story;
        let target = story.target.filter(|_| story.all_states().len() == 2)?;
        let [staying, coming] = [target, 1 - target].map(|from| story.diagram().chain.chance(from, target));
        let ratio = self.rule.factors.first().cloned().unwrap_or_default();
        if ratio != &staying - &coming || self.rule.added != coming {
            return None;
        }
        let other = story.letter(1 - target).below(n_plus(0));
        let rest = story.algebra.sum([(Fraction::ONE, None), (Fraction::NEG_ONE, Some(self.ahead(0)))]);
        let with_other =
            |other: Side| -> [Summand; 2] { [(staying.clone(), Some(self.ahead(0))), (coming.clone(), Some(other))] };
        let replaced = [
            self.ahead(1),
            story.algebra.sum(with_other(other.clone())),
            story.algebra.sum(with_other(rest.clone().bracketed())),
        ];
        Some(vec![
            Line::new(say!(text::the_rest), [equation([other, rest])]),
            Line::new(say!(text::put_it_in), [equation(replaced)]),
            Line::new(say!(text::tidy_up), [self.recurrence()]),
        ])
    }

    /// Writes the terms out in the states' letters, and matches the multiples of each.
    /// There is nothing if the rule depends on where the chain starts.
    fn by_matching(&self) -> Option<Vec<Line>> {
        let (story, algebra) = (self.story, self.story.algebra);
        let Rule { factors, added, .. } = &self.rule;
        let skipped = self.sequence.recurrence.zero_roots();
        let last = Some(skipped + factors.len()).filter(|last| (1..=MOST_EXPANDED).contains(last))?;
        let letters = &UNKNOWN_FACTORS[UNKNOWN_FACTORS.len().checked_sub(factors.len())?..];
        let expansions = self.expansions(last + 1);
        let earlier = &expansions[skipped..last];
        let made = |state: usize| sum(factors.iter().zip(earlier).map(|(factor, term)| factor * &term[state])) + added;
        if story.all_states().any(|state| made(state) != expansions[last][state]) {
            return None;
        }
        let line = |shift: usize| {
            let reason = if shift == 1 { say!(text::one_step_on) } else { say!(text::another_step_on) };
            Line::new(reason, [equation([self.ahead(shift), story.in_letters(&expansions[shift])])])
        };
        let mut lines: Vec<Line> = (1..=last).map(line).collect();
        if factors.is_empty() {
            lines.push(Line::new(say!(text::all_of_one), [self.recurrence()]));
            return Some(lines);
        }

        // Each is a letter, and how far the term that it multiplies is past the oldest.
        let unknowns = || letters.iter().map(|letter| Side::letter(*letter)).zip((0..factors.len()).rev());
        let constant = || (!added.is_zero()).then(|| Side::letter('w'));
        let sought =
            unknowns().map(|(unknown, place)| Side::joined([unknown, self.ahead(skipped + place)], "\u{2009}"));
        let sought = equation([self.ahead(last), Side::joined(sought.chain(constant()), " + ")]);
        let matched = |state: usize| {
            let multiples = unknowns().map(|(unknown, place)| (earlier[place][state].clone(), Some(unknown)));
            let right = algebra.sum(multiples.chain(constant().map(|constant| (Fraction::ONE, Some(constant)))));
            let letter = story.letter(state).below(n_plus(0)).text();
            say!(text::multiples_of, letter, equation = equation([algebra.number(&expansions[last][state]), right]))
        };
        let matters =
            |state: &usize| constant().is_some() || expansions[skipped..].iter().any(|term| !term[*state].is_zero());
        let values = unknowns().map(|(unknown, place)| (unknown, &factors[place])).chain(constant().zip(Some(added)));
        let remark = constant().map_or(Text::NONE, |_| say!(text::constant_in_letters).styled("caption"));
        lines.extend([
            Line::new(say!(text::look_for), [sought]),
            Line::new(say!(text::matching).then(remark), story.all_states().filter(matters).map(matched)),
            Line::new(
                say!(text::solve),
                [listed(values.map(|(unknown, value)| equation([unknown, algebra.number(value)])))],
            ),
            Line::new(say!(text::so), [self.recurrence()]),
        ]);
        Some(lines)
    }

    /// So many, from the one at n.
    pub fn terms_from(&self, n: u32, count: usize) -> Text {
        listed((n..).take(count).map(|n| equation([self.at(n.into()), self.story.algebra.number(self.term(n))])))
    }

    fn by_size(&self) -> Vec<Line> {
        let states = self.story.all_states().len();
        let terms = 2 * states as u64;
        let mut lines = vec![Line::new(say!(text::by_size, states = states as u64, terms), [])];
        if 2 * states <= MOST_TERMS_LISTED {
            lines.push(Line::new(
                say!(text::first_terms, terms),
                [self.terms_from(self.sequence.recurrence.first, 2 * states)],
            ));
        }
        lines.push(Line::new(say!(text::shortest), [self.recurrence()]));
        lines
    }

    pub fn recurrence_section(&self) -> Section {
        let story = self.story;
        let mut lines = Vec::new();
        if story.target.is_none() {
            let reason = if self.aim.worths.iter().all(Fraction::is_int) && self.aim.sought.is_chance() {
                say!(text::add_states)
            } else {
                say!(text::weigh_states)
            };
            lines.push(Line::new(reason, [equation([self.ahead(0), story.in_letters(&self.aim.worths)])]));
        }
        lines.extend(self.by_complement().or_else(|| self.by_matching()).unwrap_or_else(|| self.by_size()));
        let opening = say!(text::opening, term = self.ahead(0).text(), sought = story.sought(&self.aim.sought));
        Section::new(say!(text::title), opening, lines)
    }
}
