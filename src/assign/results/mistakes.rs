//! The recognised mistakes in a class's codes, the commonest first.

use crate::assign::text::results as text;
use crate::classroom::problem_set::{Item, ProblemSet};
use crate::input::hand_in::{HandIn, Slip};
use crate::language::{Text, say};
use crate::lessons::link_with;
use crate::link::Query;
use crate::solve::homework::link_to_working;

/// One mistake, as a teacher is told of it.
#[derive(Clone, PartialEq)]
pub struct Named {
    pub name: Text,
    /// A link to where it is treated.
    help: Text,
}

#[derive(Clone, PartialEq)]
pub struct Common {
    pub mistake: Named,
    /// How many made it, in one problem or more.
    students: usize,
    /// From 1.
    problems: Vec<u64>,
}

/// There is none for a wrong answer that was not recognised, or that only a later release recognises.
pub fn named(item: &Item, slip: Slip) -> Option<Named> {
    let Slip::Mistake(place) = slip else { return None };
    match item {
        Item::Own(own, _) => (place == 0)
            .then(|| Named { name: say!(text::opposite), help: say!(text::to_working).linked(link_to_working(own)) }),
        Item::Drawn(drawn) => {
            let lesson = drawn.lesson();
            let mistake = lesson.outline.exercises.mistakes.get(place)?;
            let step = lesson.outline.book.title(lesson.outline.position(mistake.step)?);
            let help = say!(text::to_step, lesson = lesson.outline.name, step);
            Some(Named {
                name: (mistake.name)(),
                help: help.linked(link_with(lesson.id, mistake.step, Query::default())),
            })
        }
    }
}

pub fn commonest(set: &ProblemSet, codes: &[HandIn]) -> Vec<Common> {
    let mut all: Vec<Common> = Vec::new();
    for code in codes {
        let mut own = Vec::new();
        for ((item, mark), number) in set.items.iter().zip(&code.marks).zip(1..) {
            let Some(mistake) = named(item, mark.slip) else { continue };
            let place = all.iter().position(|known| known.mistake == mistake).unwrap_or_else(|| {
                all.push(Common { mistake, students: 0, problems: Vec::new() });
                all.len() - 1
            });
            if !own.contains(&place) {
                own.push(place);
                all[place].students += 1;
            }
            if let Err(at) = all[place].problems.binary_search(&number) {
                all[place].problems.insert(at, number);
            }
        }
    }
    all.sort_by_key(|common| (std::cmp::Reverse(common.students), common.problems[0]));
    all
}

/// What marks a mistake in the grid: a, b, … and after z, aa.
pub fn letter(place: usize) -> String {
    char::from(b'a' + (place % 26) as u8).to_string().repeat(place / 26 + 1)
}

pub fn list(all: &[Common]) -> Text {
    let entry = |(place, Common { mistake, students, problems }): (usize, &Common)| {
        let numbers = Text::join(problems.iter().map(|number| Text::from(*number)), ", ");
        let spread = say!(text::spread, students = *students as u64, count = problems.len() as u64, numbers);
        let words = Text::joined([mistake.name.clone().styled("prompt"), spread.styled("hint"), mistake.help.clone()]);
        Text::from(letter(place)).styled("mistake-letter").then(words.styled("mistake-words")).styled("mistake")
    };
    if all.is_empty() {
        say!(text::no_mistakes).styled("hint")
    } else {
        Text::joined(all.iter().enumerate().map(entry))
    }
}
