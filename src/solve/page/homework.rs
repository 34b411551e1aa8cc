//! A problem of one's own as part of a set: the way into a set, its marking, and its working for a key.

use super::answers::{heading, short_name};
use super::figure::{Asking, Origin};
use super::report::{Outcome, Report, Reported};
use super::source::Written;
use super::text::homework as text;
use super::wording::{self, Statements};
use super::work::Work;
use super::{STYLE, errors, examples, working};
use crate::classroom::problem_set::{OwnQuestion, saved};
use crate::exercises::{Blank, Problem};
use crate::language::{Text, labels, say};
use crate::lessons::link_with;
use crate::link::{ASSIGN, Query, SOLVE};
use crate::navigation::Link;
use crate::part::{Part, part};
use crate::probability::fraction::Fraction;
use crate::probability::model::syntax::Asks;
use crate::probability::real::{Chance, Real};
use crate::solve::{MODEL, N};
use crate::widgets::{block, live_block, solving_failure, style_sheet};
use leptos::prelude::*;

/// A student fills in no longer table.
const MOST_ROWS: usize = 12;

/// A question that has been solved.
#[derive(Clone, PartialEq)]
pub struct Solved {
    /// Its question is the model, read back in words.
    pub problem: Problem,
    /// What the answer is the answer to.
    pub asked: Text,
}

pub type Show = Box<dyn Fn(Solved) -> AnyView + Send + Sync>;

pub struct Solver {
    /// What `Show` makes of a question once it is solved, or why it cannot be set.
    pub solved: fn(&OwnQuestion, Show) -> AnyView,
    /// The first view of its working, whole.
    pub working: fn(Link, &OwnQuestion) -> AnyView,
}

pub const SOLVER: Part<Solver> = part!(set_solver: Solver = &Solver { solved, working: whole_working });

pub fn link_to_working(own: &OwnQuestion) -> String {
    let mut settings = Query::default();
    settings.set(MODEL, &own.model);
    if let Some(n) = own.n {
        settings.set(N.key, n);
    }
    settings.set(working::QUESTION.key, own.question + 1);
    link_with(SOLVE, "", settings)
}

fn value(real: &Real) -> Fraction {
    real.exact().cloned().unwrap_or_else(|| real.nearby())
}

fn chance_blank(chance: &Chance) -> Blank {
    Blank::chance(value(&chance.of)).with_mistake(value(&chance.against), say!(text::not_opposite))
}

/// What there is to fill in. There is nothing if the answer is no exact number, nor a short table.
fn blanks(answer: &Reported, written: &Written, question: usize) -> Option<Problem> {
    let lone = |blank: Blank| Problem::new(Text::NONE, blank, Text::NONE, Text::NONE);
    let subject = Statements(written).thing(&written.model.questions[question].subjects[0]);
    match &answer.outcome {
        Outcome::Chance(chance) => Some(lone(chance_blank(chance))),
        Outcome::Number(number) if written.model.questions[question].asks == Asks::Mean => {
            Some(lone(Blank::signed(value(number))))
        }
        Outcome::Number(number) => Some(lone(Blank::number(value(number)))),
        Outcome::Table(table)
            if table.rows.len() <= MOST_ROWS && table.margins.is_none() && table.or_more.is_none() =>
        {
            let mut problem = Problem::table(Text::NONE, vec![subject, labels::CHANCE.into()], Text::NONE, Text::NONE);
            for (name, chance) in &table.rows {
                problem.add_row(Statements(written).item(name), vec![Blank::chance(value(&chance.of)).into()]);
            }
            Some(problem)
        }
        _ => None,
    }
}

/// The question, with its n if the model has one.
fn with_n(asked: Text, work: Work) -> Text {
    let n = work.written.read().model.family.map(|_| work.n.get());
    n.map_or(asked.clone(), |n| say!(text::with_n, asked, n))
}

/// There is none while it is being worked out.
fn outcome(work: Work, own: &OwnQuestion) -> Option<Result<Solved, Text>> {
    let written = work.written.get();
    let report = work.report()?;
    let answer = match &*report {
        Report::Faulty(game) => return Some(Err(errors::fault(&game.fault, game.line, &written.model))),
        Report::Answers(answers) => answers.get(own.question),
    };
    let Some(mut problem) = answer.and_then(|answer| blanks(answer, &written, own.question)) else {
        return Some(Err(say!(text::cannot_be_set)));
    };
    let asked = with_n(Statements(&written).question(&written.model.questions[own.question]), work);
    problem.question =
        wording::read_back_game(&written.model).then(say!(text::find, asked = asked.clone()).styled("sentence"));
    Some(Ok(Solved { problem, asked }))
}

fn with_work(own: &OwnQuestion, build: &dyn Fn(Work) -> AnyView) -> AnyView {
    let written = match Written::new(&own.model) {
        Ok(written) => written,
        Err(error) => return block("error", [errors::syntax_error(&error, &own.model).view()]),
    };
    if own.question >= written.model.questions.len() || own.n.is_some_and(|n| n > N.most) {
        return block("error", [say!(text::cannot_be_set).view()]);
    }
    let n = own.n.unwrap_or(N.default);
    let written = Memo::new(move |_| written.clone());
    let work = Work::new(written, Memo::new(move |_| n), Origin::Form, Signal::stored(Asking::default()));
    [style_sheet(STYLE), solving_failure(move || work.has_failed(), work.retry), build(work)].into_any()
}

fn solved(own: &OwnQuestion, show: Show) -> AnyView {
    let show = StoredValue::new(show);
    with_work(own, &|work| {
        let own = own.clone();
        live_block(
            move || outcome(work, &own),
            move |outcome| match outcome {
                None => Text::from(labels::WORKING).styled("hint").view(),
                Some(Err(why)) => block("error", [why.view()]),
                Some(Ok(solved)) => show.read_value()(solved),
            },
        )
    })
}

fn whole_working(link: Link, own: &OwnQuestion) -> AnyView {
    with_work(own, &|work| working::first_view_whole(link, work, own.question))
}

/// An example's story, or what a form says of its game and its question. A typed model brings no wording.
fn first_wording(link: Link, work: Work, givens: Signal<Text>, question: usize) -> String {
    let has_one_question = work.written.read().model.questions.len() == 1;
    if let Some(story) = examples::unchanged_story(link).filter(|_| has_one_question) {
        return story.given().plain();
    }
    // A space keeps sentences apart that the page puts on lines of their own.
    let givens = Text::picture(givens.get().given().html().replace("<span class=\"sentence\">", "\n<span>")).plain();
    if givens.is_empty() {
        return String::new();
    }
    let find = say!(text::find, asked = with_n(heading(work, question), work));
    format!("{}\n{}", givens.trim(), find.given().plain())
}

/// A link for each question that can be set, to the teacher's draft with that question added.
pub fn invitation(link: Link, work: Work, givens: Signal<Text>) -> AnyView {
    let adding = move |question: usize| {
        let written = work.written.get();
        work.answer(question, |answer| blanks(answer, &written, question))?;
        let own =
            OwnQuestion { model: written.text.trim().into(), n: written.model.family.map(|_| work.n.get()), question };
        let name = short_name(&written.model, question);
        Some(match saved::draft_with(own, first_wording(link, work, givens, question)) {
            Some(set) => name.then(say!(text::add)).linked(link_with(ASSIGN, "", set.query())),
            None => name.then(say!(text::set_is_full)).linked(link_with(ASSIGN, "", Query::default())),
        })
    };
    let links = move || Text::join((0..work.written.read().model.questions.len()).filter_map(adding), "\u{2003}");
    block("to-class", [Text::live(links)])
}
