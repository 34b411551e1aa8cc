//! What each state is called: a tag for the diagram, what that means, and a letter for its chance.

use super::text::state_names as text;
use crate::figures::narrow_characters;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::model::exact::Lowered;
use crate::probability::model::value::Value;
use crate::probability::model::working::states::{Column, Diagram, Label, States, loop_measures};
use crate::solve::page::figure::Origin;
use crate::solve::page::wording::written;
use crate::solve::page::working::telling::Telling;

/// In narrow characters: for a list of values, and for one value, which can take two lines.
const LONGEST_LIST: i32 = 10;
const LONGEST_NAME: i32 = 20;
/// Without those that the formulas have other uses for.
const LETTERS: &str = "abcdefghjklmrsyz";

pub struct Namer<'a> {
    pub telling: &'a Telling,
    pub states: &'a States,
}

#[derive(Clone)]
pub struct Names {
    pub tags: Vec<Text>,
    /// Whatever the tags do not say for themselves.
    pub key: Text,
}

fn others(values: &[Value], among: &[Value]) -> Vec<Value> {
    among.iter().filter(|value| !values.contains(value)).cloned().collect()
}

/// Whether it stands for larger values too.
fn was_lowered(value: &Value, how: &Lowered) -> bool {
    how.from.as_ref().is_none_or(|from| value.number().is_ok_and(|number| number >= *from))
}

impl Namer<'_> {
    fn thing(&self, column: usize) -> Text {
        let telling = self.telling;
        match &self.states.columns[column] {
            Column::Name(name) | Column::Counter(name, _) => telling.words().name(*name),
            Column::Measure(place) => telling
                .words()
                .thing(&loop_measures(&telling.written.model, telling.question(), self.states.line)[*place]),
        }
    }

    fn has(&self, column: usize, value: &Value) -> Text {
        let (thing, item) = (self.thing(column), self.telling.words().item(value));
        let how = match &self.states.columns[column] {
            Column::Counter(_, how) if !how.with_others && was_lowered(value, how) => how,
            _ if *value == Value::Truth(true) => return say!(text::holds, thing),
            _ if *value == Value::Truth(false) => return say!(text::fails, thing),
            _ if matches!(value, Value::List(_)) => {
                return say!(text::is, thing, value = written(value, &self.telling.written.model));
            }
            _ => return say!(text::is, thing, value = item),
        };
        let number = value.number().unwrap_or_default();
        match (&how.from, &how.by) {
            (_, None) => say!(text::or_more, thing, value = item),
            (None, Some(divisor)) => say!(text::remainder, thing, value = item, divisor),
            (Some(_), Some(gap)) => {
                say!(text::and_so_on, thing, value = item, second = &number + gap, third = number + gap + gap)
            }
        }
    }

    fn meaning(&self, label: &Label, is_end: bool) -> Text {
        match label {
            Label::Values { column, values, among } => match (&values[..], &others(values, among)[..]) {
                ([only], _) => self.has(*column, only),
                _ if matches!(self.states.columns[*column], Column::Counter(..)) => {
                    Text::join(values.iter().map(|value| self.has(*column, value)), say!(text::or))
                }
                (_, [other]) => {
                    say!(text::is_not, thing = self.thing(*column), value = self.telling.words().item(other))
                }
                _ => say!(text::is, thing = self.thing(*column), value = self.telling.words().class(values, among)),
            },
            Label::Rows { columns, .. } if columns.is_empty() && is_end => say!(text::has_ended),
            Label::Rows { columns, .. } if columns.is_empty() => say!(text::goes_on),
            Label::Rows { columns, rows, more } => {
                let row = |row: &Vec<Value>| {
                    Text::join(columns.iter().zip(row).map(|(column, value)| self.has(*column, value)), say!(text::and))
                };
                let listed = Text::join(rows.iter().map(row), say!(text::or));
                if *more == 0 { listed } else { say!(text::and_more, listed, count = *more as u64) }
            }
        }
    }

    /// The one column that tells apart all the states that are not ends.
    fn main_column(&self, diagram: &Diagram) -> Option<usize> {
        let column_of = |label: &Label| if let Label::Values { column, .. } = label { Some(*column) } else { None };
        let mut going_on = diagram.labels.iter().zip(&diagram.ends).filter(|(_, is_end)| !**is_end);
        let first = column_of(going_on.next()?.0)?;
        going_on.all(|(label, _)| column_of(label) == Some(first)).then_some(first)
    }

    /// The values themselves, if they are short enough.
    fn value_tag(&self, label: &Label, main: usize, is_one_of_two: bool) -> Option<Text> {
        let Label::Values { column, values, among } = label else { return None };
        let plain = |value: &Value| written(value, &self.telling.written.model);
        let is_named_by_one = values.len() == 1 || is_one_of_two && among.len() == values.len() + 1;
        let longest = if is_named_by_one && !matches!(values.first(), Some(Value::List(_) | Value::Bag(_))) {
            LONGEST_NAME
        } else {
            LONGEST_LIST
        };
        let is_short = |tag: &String| *column == main && narrow_characters(tag) <= longest;
        let is_open = |value: &Value| matches!(&self.states.columns[main], Column::Counter(_, how) if how.by.is_none() && was_lowered(value, how));
        let are_in_a_run = values.windows(2).all(|pair| {
            pair[1].small().is_some() && pair[0].small().and_then(|low| low.checked_add(1)) == pair[1].small()
        });
        match (&values[..], &others(values, among)[..]) {
            ([truth @ Value::Truth(_)], _) => (*column == main).then(|| self.telling.words().item(truth)),
            ([first, ..], _) if values.iter().any(is_open) => Some(plain(first))
                .filter(|tag| are_in_a_run && is_short(tag))
                .map(|value| say!(text::or_more_tag, value)),
            ([_, _, ..], [other]) if is_one_of_two && !is_open(other) => {
                Some(plain(other)).filter(is_short).map(|value| say!(text::not_tag, value))
            }
            ([first, _, .., last], _) if are_in_a_run => {
                Some(format!("{}–{}", plain(first), plain(last))).filter(is_short).map(Text::from)
            }
            _ => Some(values.iter().map(plain).collect::<Vec<_>>().join(",")).filter(is_short).map(Text::from),
        }
    }

    /// `worths` are those of the event, if the question has one.
    fn end_tag(&self, diagram: &Diagram, state: usize, worths: Option<&[Fraction]>) -> Option<Text> {
        let ends: Vec<usize> = (0..diagram.ends.len()).filter(|end| diagram.ends[*end]).collect();
        match (&ends[..], worths) {
            ([_], _) => Some(say!(text::end_tag)),
            ([one, other], Some(worths)) if (&worths[*one] + &worths[*other]).is_one() && worths[state].is_int() => {
                Some(if worths[state].is_one() { "✓" } else { "✗" }.into())
            }
            _ => None,
        }
    }

    pub fn names(&self, diagram: &Diagram, worths: Option<&[Fraction]>) -> Names {
        // The states are numbered afresh once they are merged, so the two sets of numbers must look different.
        let is_merged = *diagram == self.states.diagram;
        let states = || 0..diagram.labels.len();
        let by_value =
            |state: usize| self.value_tag(&diagram.labels[state], self.main_column(diagram)?, states().len() == 2);
        let fits = states().all(|state| diagram.ends[state] || by_value(state).is_some());
        let main = self.main_column(diagram).filter(|_| fits);
        let speaks_for_itself =
            main.is_some_and(|main| !matches!(&self.states.columns[main], Column::Counter(_, how) if how.by.is_some()));

        let mut tags = Vec::new();
        let mut key = Vec::new();
        key.extend(
            main.filter(|_| speaks_for_itself && self.telling.origin == Origin::Typed)
                .map(|main| say!(text::by_value, thing = self.thing(main))),
        );
        let mut numbered = 0;
        for state in states() {
            let is_end = diagram.ends[state];
            let own = by_value(state).filter(|_| fits);
            let needs_key = own.is_none() || !speaks_for_itself;
            let tag = own.or_else(|| self.end_tag(diagram, state, worths).filter(|_| is_end)).unwrap_or_else(|| {
                numbered += 1;
                if is_merged { format!("S{numbered}") } else { format!("({numbered})") }.into()
            });
            let meaning = match worths.map(|worths| &worths[state]).filter(|worth| is_end && worth.is_int()) {
                Some(worth) if worth.is_one() => say!(text::ends_true, subject = self.telling.subject()),
                Some(_) if self.telling.condition().is_none() => {
                    say!(text::ends_false, subject = self.telling.subject())
                }
                _ => self.meaning(&diagram.labels[state], is_end),
            };
            key.extend(needs_key.then(|| say!(text::stands_for, tag = tag.clone(), meaning)));
            tags.push(tag);
        }
        let has_tied =
            self.states.columns.iter().any(|column| matches!(column, Column::Counter(_, how) if how.with_others));
        key.extend(has_tied.then(|| say!(text::lowered_together)));
        Names { tags, key: Text::joined(key.into_iter().map(|line| line.styled("sentence"))).given() }
    }

    /// A state that is called B gets b, if all have such names. The state that is asked about gets p.
    pub fn letters(&self, target: Option<usize>) -> Vec<char> {
        let diagram = &self.states.diagram;
        let own_letter = |label: &Label| {
            let Label::Values { values, .. } = label else { return None };
            let name = written(values.first()?, &self.telling.written.model).to_lowercase();
            name.parse().ok().filter(|letter: &char| LETTERS.contains(*letter))
        };
        let own: Option<Vec<char>> =
            self.main_column(diagram).and_then(|_| diagram.labels.iter().map(own_letter).collect());
        let are_distinct =
            |letters: &Vec<char>| (1..letters.len()).all(|place| !letters[..place].contains(&letters[place]));
        let mut letters =
            own.filter(are_distinct).unwrap_or_else(|| LETTERS.chars().take(diagram.labels.len()).collect());
        if let Some(target) = target {
            if letters.len() == 2 {
                letters.fill('q');
            }
            letters[target] = 'p';
        }
        letters
    }
}
