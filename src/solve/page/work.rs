//! Has a model solved: at once if that is quick, and otherwise in a worker.

use super::figure::{Asking, Origin};
use super::report::{Report, Reported};
use super::source::Written;
use super::{family, limits, working};
use crate::browser::priority::Priority;
use crate::link::{Query, Reader, SOLVE};
use crate::part::{Part, part};
use crate::probability::model::fault::Budget;
use crate::probability::model::games::Games;
use crate::probability::model::problem::Problem;
use crate::probability::model::solution::{Answer, EXACT_BUDGET, Finding, answers, exact_answers};
use crate::probability::model::syntax::Model;
use crate::probability::model::value::Value;
use crate::probability::simulation::Experiment;
use crate::solve::{MODEL, N, problem};
use crate::worker::{Setup, Solving, Workload, solved};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What the page's own thread may spend before it hands over: a few milliseconds.
pub const QUICK_BUDGET: Budget = Budget { steps: 400_000 };
const QUICK_ROWS: usize = 200;
/// The key of the table rows that a simulation is to count. It is never in a link.
const ROWS: &str = "rows";

pub const WORKLOAD: Part<Workload> = part!(solve_workload: Workload = &Workload { experiment, solve: Some(solve) });

/// A result, and the setup that it is for. The page's text can change a moment before the result does.
#[derive(Serialize, Deserialize)]
pub struct Tagged<T>(pub Query, pub Arc<T>);

impl<T> Tagged<T> {
    pub fn current(solving: &Solving<Self>, setup: &Setup) -> Option<Arc<T>> {
        solving.ready().filter(|tagged| tagged.0 == setup.settings).map(|tagged| Arc::clone(&tagged.1))
    }
}

pub fn setup(written: &Written, key: &str, value: u32) -> Setup {
    let mut settings = Query::default();
    settings.set(MODEL, &written.text);
    settings.set(key, value);
    Setup { workload: SOLVE.into(), settings }
}

/// The same games, which also count how often each of these values comes up.
pub fn counting_rows(mut setup: Setup, rows: &[Vec<Value>]) -> Setup {
    let bytes = postcard::to_allocvec(rows).unwrap_or_default();
    setup.settings.set(ROWS, bytes.into_iter().map(char::from).collect::<String>());
    setup
}

fn experiment(reader: &mut Reader) -> Box<dyn Experiment> {
    let bytes = reader.optional(ROWS, "", |text| Ok(text.chars().map(|symbol| symbol as u8).collect::<Vec<u8>>()));
    let rows = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
    Box::new(Games::new(problem(reader).unwrap_or_default(), rows.unwrap_or_default()))
}

fn report(problem: &Problem, answers: Vec<Answer>) -> Report {
    Report::Answers(
        answers.into_iter().zip(&problem.questions).map(|(answer, question)| Reported::new(answer, question)).collect(),
    )
}

fn solve(reader: &mut Reader) -> Option<Vec<u8>> {
    let settings = reader.query().clone();
    if let Some(sweep) = family::sweep_asked_for(reader) {
        return postcard::to_allocvec(&Tagged(settings, Arc::new(sweep))).ok();
    }
    if let Some(limits) = limits::asked_for(reader) {
        return postcard::to_allocvec(&Tagged(settings, Arc::new(limits))).ok();
    }
    if let Some(views) = working::views_asked_for(reader) {
        return postcard::to_allocvec(&Tagged(settings, Arc::new(views))).ok();
    }
    let problem = problem(reader)?;
    let report = answers(&problem, EXACT_BUDGET).map_or_else(Report::Faulty, |answers| report(&problem, answers));
    postcard::to_allocvec(&Tagged(settings, Arc::new(report))).ok()
}

fn quickly(model: &Model, n: u32) -> Option<Report> {
    let problem = &Problem::new(model, n);
    let answers = match exact_answers(problem, QUICK_BUDGET) {
        Ok(answers) => answers,
        Err(faulty) => return faulty.story.is_some().then_some(Report::Faulty(faulty)),
    };
    let answers = answers.into_iter().map(|answer| {
        answer
            .ok()
            .filter(|exact| !matches!(&exact.finding, Finding::Table(rows) if rows.len() > QUICK_ROWS))
            .map(Answer::Exact)
    });
    Some(report(problem, answers.collect::<Option<_>>()?))
}

/// The model on show, and its answers.
#[derive(Clone, Copy)]
pub struct Work {
    pub written: Memo<Written>,
    pub n: Memo<u32>,
    pub origin: Origin,
    pub asking: Signal<Asking>,
    pub is_long_run: Memo<bool>,
    /// An answer that was covered stays so while its working is first being built up.
    pub is_withheld: RwSignal<bool>,
    pub was_seen: StoredValue<bool>,
    pub setup: Memo<Setup>,
    solving: ReadSignal<Solving<Tagged<Report>>>,
    pub retry: Trigger,
}

impl Work {
    pub fn new(written: Memo<Written>, n: Memo<u32>, origin: Origin, asking: Signal<Asking>) -> Self {
        Self::trying(quickly, written, n, origin, asking)
    }

    /// For a page that can be used before the answer is here, and so need not fetch the solver itself.
    pub fn in_a_worker(written: Memo<Written>, n: Memo<u32>) -> Self {
        Self::trying(|_, _| None, written, n, Origin::Typed, Signal::stored(Asking::default()))
    }

    fn trying(
        quickly: fn(&Model, u32) -> Option<Report>,
        written: Memo<Written>,
        n: Memo<u32>,
        origin: Origin,
        asking: Signal<Asking>,
    ) -> Self {
        let setup = Memo::new(move |_| self::setup(&written.read(), N.key, n.get()));
        let (solving, retry) = solved(Priority::Numbers, setup, move || {
            let report = quickly(&written.read().model, n.get())?;
            Some(Tagged(setup.get().settings, Arc::new(report)))
        });
        Self {
            written,
            n,
            origin,
            asking,
            is_long_run: Memo::new(move |_| asking.read().is_long_run),
            is_withheld: RwSignal::new(false),
            was_seen: StoredValue::new(false),
            setup,
            solving,
            retry,
        }
    }

    /// There is none while it is being worked out.
    pub fn report(self) -> Option<Arc<Report>> {
        Tagged::current(&self.solving.read(), &self.setup.read())
    }

    /// What `read` makes of the answer to a question, if that is here.
    pub fn answer<T>(self, question: usize, read: impl FnOnce(&Reported) -> Option<T>) -> Option<T> {
        if let Report::Answers(answers) = &*self.report()? { read(answers.get(question)?) } else { None }
    }

    pub fn has_failed(self) -> bool {
        self.solving.read().has_failed()
    }
}
