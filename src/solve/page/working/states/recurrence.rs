//! From the chain's step to a recurrence for the one sequence that is asked about.

use super::algebra::{Side, Summand, equation, n_plus};
use super::section::{Line, Section};
use super::story::{Story, letter_for};
use super::text::recurrence as text;
use crate::language::{Text, say};
use crate::probability::fraction::{Fraction, sum};
use crate::probability::model::working::states::{Aim, Sequence};

/// A recurrence that looks further back is not checked by writing its terms out.
const MOST_EXPANDED: usize = 3;

/// One aim's sequence, as it is told.
pub struct Told<'a> {
    pub story: &'a Story<'a>,
    pub aim: &'a Aim,
    pub sequence: &'a Sequence,
}

/// The term that comes `factors.len()` after n is so much of each one before it, and `added`.
struct Rule {
    factors: Vec<Fraction>,
    added: Fraction,
}

impl Told<'_> {
    pub fn at(&self, index: Text) -> Side {
        letter_for(&self.aim.sought).below(index)
    }

    pub fn ahead(&self, shift: usize) -> Side {
        self.at(n_plus(shift as i64))
    }

    /// It holds from the first term.
    fn rule(&self) -> Rule {
        let recurrence = &self.sequence.recurrence;
        match recurrence.first_order() {
            Some(school) => {
                let mut factors = vec![Fraction::ZERO; recurrence.zero_roots()];
                factors.extend((!school.ratio.is_zero()).then_some(school.ratio));
                Rule { factors, added: school.added }
            }
            None => {
                let factors = recurrence.characteristic.factors()[..recurrence.order()].iter().map(|factor| -factor);
                Rule { factors: factors.collect(), added: Fraction::ZERO }
            }
        }
    }

    fn right_side(&self, factors: &[Fraction], added: &Fraction) -> Side {
        let earlier = factors.iter().enumerate().rev().map(|(shift, factor)| (factor.clone(), Some(self.ahead(shift))));
        self.story.algebra.sum(earlier.chain([(added.clone(), None)]))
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
        let rule = self.rule();
        let recurrence = &self.sequence.recurrence;
        let skipped = if recurrence.first_order().is_some() { recurrence.zero_roots() } else { 0 };
        let factors = &rule.factors[skipped..];
        let formula = equation([self.ahead(factors.len()), self.right_side(factors, &rule.added)]);
        self.holding_from(formula, recurrence.first + skipped as u32)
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
    fn by_complement(&self, rule: &Rule) -> Option<Vec<Line>> {
        let story = self.story;
        let target = story.target.filter(|_| story.all_states().len() == 2)?;
        let [staying, coming] = [target, 1 - target].map(|from| story.diagram().chain.chance(from, target));
        if rule.factors != [&staying - &coming] || rule.added != coming {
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

    /// There is nothing if the rule depends on where the chain starts.
    fn by_expanding(&self, rule: &Rule) -> Option<Vec<Line>> {
        let story = self.story;
        let order = Some(rule.factors.len()).filter(|order| (1..=MOST_EXPANDED).contains(order))?;
        let expansions = self.expansions(order + 1);
        let combined = |state: usize| {
            sum(rule.factors.iter().zip(&expansions).map(|(factor, term)| factor * &term[state])) + &rule.added
        };
        if story.all_states().any(|state| combined(state) != expansions[order][state]) {
            return None;
        }
        let line = |shift: usize| {
            let reason = if shift == 1 { say!(text::one_step_on) } else { say!(text::another_step_on) };
            Line::new(reason, [equation([self.ahead(shift), story.in_letters(&expansions[shift])])])
        };
        let mut lines: Vec<Line> = (1..=order).map(line).collect();
        let reason = if rule.added.is_zero() { say!(text::combine) } else { say!(text::combine_with_one) };
        let matching =
            [self.right_side(&rule.factors, &rule.added), story.in_letters(&expansions[order]), self.ahead(order)];
        lines.extend([Line::new(reason, [equation(matching)]), Line::new(say!(text::so), [self.recurrence()])]);
        Some(lines)
    }

    fn by_size(&self) -> Vec<Line> {
        let states = self.story.all_states().len() as u64;
        vec![
            Line::new(say!(text::by_size, states, terms = 2 * states), []),
            Line::new(say!(text::shortest), [self.recurrence()]),
        ]
    }

    pub fn recurrence_section(&self) -> Section {
        let story = self.story;
        let rule = self.rule();
        let mut lines = Vec::new();
        if story.target.is_none() {
            let reason = if self.aim.worths.iter().all(Fraction::is_int) && self.aim.sought.is_chance() {
                say!(text::add_states)
            } else {
                say!(text::weigh_states)
            };
            lines.push(Line::new(reason, [equation([self.ahead(0), story.in_letters(&self.aim.worths)])]));
        }
        lines.extend(self.by_complement(&rule).or_else(|| self.by_expanding(&rule)).unwrap_or_else(|| self.by_size()));
        let opening = say!(text::opening, term = self.ahead(0).text(), sought = story.sought(&self.aim.sought));
        Section::new(say!(text::title), opening, lines)
    }
}
