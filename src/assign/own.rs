//! A set's problems from `#/solve`. The solver is large, so it is fetched only for a set that has one.

use super::text;
use crate::classroom::problem_set::OwnQuestion;
use crate::exercises::Problem;
use crate::language::{Language, Text, say};
use crate::navigation::Link;
use crate::solve::homework::{SOLVER, Solved, Solver, link_to_working};
use crate::solve::{self};
use crate::widgets::once_fetched;
use leptos::prelude::*;

fn with_solver(build: impl Fn(&'static Solver) -> AnyView + Send + Sync + 'static) -> AnyView {
    let missing = || {
        let books = solve::BOOKS.map(|book| book.missing(Language::shown()));
        books.into_iter().chain([SOLVER.missing()]).flatten().collect()
    };
    once_fetched(Box::new(missing), Box::new(move || build(SOLVER.get())))
}

pub fn once_solved(own: OwnQuestion, show: Callback<Solved, AnyView>) -> AnyView {
    with_solver(move |solver| (solver.solved)(&own, Box::new(move |solved| show.run(solved))))
}

/// What `show` makes of the problem, in the teacher's wording if there is any.
pub fn as_problem(own: OwnQuestion, words: String, show: Callback<Problem, AnyView>) -> AnyView {
    let asked = own.clone();
    let worded = move |Solved { mut problem, .. }| {
        if !words.trim().is_empty() {
            problem.question = Text::from(words.trim()).styled("own-words");
        }
        problem.solution =
            say!(text::working_below).then(" ").then(say!(text::see_working).linked(link_to_working(&own)));
        show.run(problem)
    };
    once_solved(asked, Callback::new(worded))
}

pub fn working(link: Link, own: OwnQuestion) -> AnyView {
    with_solver(move |solver| (solver.working)(link, &own))
}
