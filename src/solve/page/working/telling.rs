//! The words for a question and its cases, which every view shares.

use super::arithmetic::Arithmetic;
use super::text::words as text;
use crate::language::{Text, say};
use crate::probability::model::syntax::{Action, Asks, Expr, Question, all_lines};
use crate::probability::model::value::Value;
use crate::probability::model::working::{Case, Ending, Outcome, Whole, measures, meets_event};
use crate::probability::pattern::Pattern;
use crate::solve::page::figure::Origin;
use crate::solve::page::source::Written;
use crate::solve::page::wording::{Statements, ordinal};

/// A pattern of more items than this is only ever "all different".
const MOST_LETTERS: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Telling {
    pub written: Written,
    question: usize,
    pub origin: Origin,
    pub arithmetic: Arithmetic,
    /// Whether the limit is wanted, and not the answer for one n.
    pub is_long_run: bool,
}

impl Telling {
    pub fn new(written: Written, question: usize, origin: Origin) -> Self {
        let is_decimal = |part: &Expr| matches!(part, Expr::Literal(_, digits) if digits.contains(['.', '%']));
        let lines = all_lines(&written.model.lines);
        let mut exprs = lines.iter().map(|line| line.action.expr()).chain(written.model.questions[question].exprs());
        let arithmetic = Arithmetic { is_decimal: exprs.any(|expr| expr.any(&is_decimal)) };
        drop(exprs);
        Self { written, question, origin, arithmetic, is_long_run: false }
    }

    pub fn in_the_long_run(self, is_long_run: bool) -> Self {
        Self { is_long_run, ..self }
    }

    pub fn question(&self) -> &Question {
        &self.written.model.questions[self.question]
    }

    pub fn words(&self) -> Statements<'_> {
        Statements(&self.written)
    }

    pub fn is_chance(&self) -> bool {
        self.question().asks == Asks::Chance
    }

    /// The event, or the thing whose mean or table is wanted.
    pub fn subject(&self) -> Text {
        let subjects = &self.question().subjects;
        if self.is_chance() {
            self.words().statement(&subjects[0])
        } else {
            Text::join(subjects.iter().map(|subject| self.words().thing(subject)), say!(text::comma))
        }
    }

    pub fn condition(&self) -> Option<Text> {
        Some(self.words().statement(self.question().given.as_ref()?))
    }

    fn named_measures(&self, exprs: &[Expr]) -> Vec<Text> {
        measures(&self.written.model, exprs).iter().map(|measure| self.words().thing(measure)).collect()
    }

    /// The things that the event tests.
    pub fn measures(&self) -> Vec<Text> {
        self.named_measures(&self.question().subjects[..1])
    }

    /// Those that the condition tests, and then those.
    pub fn all_measures(&self) -> Vec<Text> {
        self.named_measures(&self.question().exprs().cloned().collect::<Vec<_>>())
    }

    /// The name that a line of the text sets.
    pub fn name_set_at(&self, number: usize) -> Option<Text> {
        all_lines(&self.written.model.lines).into_iter().find_map(|line| match &line.action {
            Action::Set(name, Expr::Act(..)) if line.number == number => Some(self.words().name(*name)),
            _ => None,
        })
    }

    /// The heading over a choice, which is the `turn`th from 0.
    pub fn choice_name(&self, line: usize, turn: usize, is_repeated: bool) -> Text {
        self.name_set_at(line).filter(|_| !is_repeated).unwrap_or_else(|| ordinal(turn))
    }

    pub fn outcome(&self, outcome: &Outcome) -> Text {
        match &outcome.sets {
            Some((name, value @ Value::Truth(_))) => {
                say!(text::named_truth, name = self.words().name(*name), value = self.words().item(value))
            }
            Some((name, value)) => Text::joined([self.words().name(*name), " = ".into(), self.words().item(value)]),
            None => self.words().class(&outcome.items, &outcome.among),
        }
    }

    /// In brackets if it names several items, which would otherwise run into what stands beside it.
    fn as_one(&self, outcome: &Outcome) -> Text {
        let words = self.outcome(outcome);
        if outcome.items.len() > 1 { Text::joined(["(".into(), words, ")".into()]) } else { words }
    }

    pub fn case(&self, case: &Case, whole: Option<Whole>) -> Text {
        match case {
            Case::Path(outcomes) if outcomes.len() == 1 => self.outcome(&outcomes[0]),
            Case::Path(outcomes) => Text::join(outcomes.iter().map(|outcome| self.as_one(outcome)), " → "),
            Case::Counts(counts) => {
                let part = |(outcome, count): &(Outcome, u32)| match outcome.items[..] {
                    _ if !matches!(whole, Some(Whole::Handfuls { .. })) => {
                        say!(text::so_often, count = *count, item = self.as_one(outcome))
                    }
                    [Value::Label(_)] => say!(text::so_many, count = *count, item = self.outcome(outcome)),
                    _ => say!(text::so_many_of, count = *count, item = self.outcome(outcome)),
                };
                let are_numbers = counts.iter().all(|(outcome, _)| matches!(outcome.items[..], [Value::Whole(_)]));
                if are_numbers && counts.iter().map(|(_, count)| count).sum::<u32>() <= MOST_LETTERS as u32 {
                    let each = counts.iter().flat_map(|(outcome, count)| vec![self.outcome(outcome); *count as usize]);
                    return Text::joined(["{".into(), Text::join(each, ", "), "}".into()]);
                }
                Text::join(counts.iter().map(part), say!(text::comma))
            }
            Case::Pattern(sizes) if sizes[0] == 1 => say!(text::all_different),
            Case::Pattern(sizes) if sizes.len() == 1 => say!(text::all_alike),
            Case::Pattern(sizes) => Pattern(sizes.clone()).letters().into(),
            Case::Others => say!(text::others),
        }
    }

    /// In a cell, or beside a leaf.
    pub fn mark(&self, ending: &Ending) -> Text {
        match ending {
            None => say!(text::left_out).styled("hint"),
            Some(_) if meets_event(ending) && self.is_chance() => {
                Text::symbol("✓", say!(text::counts)).styled("counts")
            }
            Some(_) if self.is_chance() => Text::symbol("–", say!(text::does_not_count)).styled("hint"),
            Some(value) => self.words().item(value),
        }
    }

    /// The reason for that mark.
    pub fn verdict(&self, ending: &Ending) -> Text {
        let subject = self.subject();
        match ending {
            None => say!(text::why_left_out, condition = self.condition().unwrap_or(Text::NONE)),
            Some(_) if meets_event(ending) && self.is_chance() => say!(text::why_counts, subject),
            Some(_) if self.is_chance() => say!(text::why_not, subject),
            Some(value) => say!(text::its_value, subject, value = self.words().item(value)),
        }
    }

    /// What the stage at which the marks appear says.
    pub fn marking(&self) -> Text {
        let subject = self.subject();
        if self.is_chance() { say!(text::marking, subject) } else { say!(text::valuing, subject) }
    }

    /// What the stage at which the condition comes in says, if there is one.
    pub fn leaving_out(&self) -> Option<Text> {
        Some(say!(text::leaving_out, condition = self.condition()?))
    }
}
