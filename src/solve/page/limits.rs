//! What a chain's answers come to as n grows.

use super::answers::{heading, short_name, tone};
use super::text::family as text;
use super::wording::Statements;
use super::work::{Tagged, Work, setup};
use super::working::why_no_limit;
use crate::browser::priority::Priority;
use crate::language::{Text, say};
use crate::link::Reader;
use crate::probability::model::syntax::Asks;
use crate::probability::model::working::states::{Outlook, is_counted_by_n, outlooks};
use crate::solve::model;
use crate::solve::values::limit_name;
use crate::widgets::{Amount, Quantity, block, brief_chance, live_block, quantities, solving_failure};
use crate::worker::{Setup, Solving, solved};
use leptos::prelude::*;
use std::sync::Arc;

/// Asks a worker for them. It is never in a link.
const WANTED: &str = "limits";

/// By question.
type Found = Vec<Vec<Outlook>>;

/// For a worker. There is nothing if something else was asked for.
pub fn asked_for(reader: &mut Reader) -> Option<Found> {
    reader.query().get(WANTED)?;
    let model = model(reader)?;
    Some(model.questions.iter().map(|question| outlooks(&model, question).unwrap_or_default()).collect())
}

#[derive(Clone, Copy)]
pub struct Limits {
    work: Work,
    setup: Memo<Setup>,
    solving: ReadSignal<Solving<Tagged<Found>>>,
    retry: Trigger,
}

impl Limits {
    pub fn new(work: Work) -> Self {
        let setup = Memo::new(move |_| setup(&work.written.read(), WANTED, 1));
        let (solving, retry) = solved(Priority::Numbers, setup, move || {
            let model = &work.written.read().model;
            let has_chain = model.questions.iter().any(|question| is_counted_by_n(model, question));
            (!has_chain).then(|| Tagged(setup.get().settings, Arc::default()))
        });
        Self { work, setup, solving, retry }
    }

    fn found(self) -> Option<Arc<Found>> {
        Tagged::current(&self.solving.read(), &self.setup.read())
    }

    /// `place` counts a table's rows from 0.
    fn quantity(self, question: usize, place: usize, outlook: &Outlook) -> Quantity {
        let written = self.work.written.get();
        let asks = written.model.questions[question].asks;
        let (name, label) = match &outlook.row {
            Some(row) => (
                format!("{}-{}", limit_name(question), place + 1),
                say!(text::row_limit, row = Statements(&written).item(row)),
            ),
            None if self.work.is_long_run.get() => (limit_name(question), heading(self.work, question)),
            None => (limit_name(question), short_name(&written.model, question).then(say!(text::limit))),
        };
        let (name, amount) = match outlook.long_run.limit().cloned() {
            _ if self.work.is_withheld.get() => (name, Amount::Words(Text::cover())),
            Some(limit) if matches!(asks, Asks::Chance | Asks::Table) => (name, Amount::chance(limit)),
            Some(limit) => (name, Amount::number(limit)),
            None => (format!("no-{name}"), Amount::Words(why_no_limit(&outlook.long_run).styled("reading"))),
        };
        Quantity::new(&name, label, tone(question + place), amount)
    }

    fn all(self, with_rows: bool) -> Vec<Quantity> {
        let mut all = Vec::new();
        for (question, outlooks) in self.found().unwrap_or_default().iter().enumerate() {
            let shown = outlooks.iter().enumerate().filter(|(_, outlook)| with_rows || outlook.row.is_none());
            all.extend(shown.map(|(place, outlook)| self.quantity(question, place, outlook)));
        }
        all
    }

    pub fn beside_the_slider(self) -> AnyView {
        block("limits", [quantities(move || self.all(false))])
    }

    /// In place of the answers for one n.
    pub fn headline(self) -> AnyView {
        let values = quantities(move || match self.found() {
            None => vec![Quantity::new(&limit_name(0), say!(text::limit), tone(0), Amount::Pending)],
            Some(_) => self.all(true),
        });
        let is_beyond_reach = move || self.found().is_some_and(|found| found.iter().all(Vec::is_empty));
        let note = live_block(is_beyond_reach, |is_beyond_reach| {
            is_beyond_reach.then(|| say!(text::no_limit_found).styled("hint").view()).into_any()
        });
        block(
            "stack tight",
            [solving_failure(move || self.solving.read().has_failed(), self.retry), block("headline", [values]), note],
        )
    }

    /// On one line.
    pub fn in_brief(self) -> Text {
        let brief = |quantity: Quantity| match quantity.value {
            Amount::Chance(chance) => brief_chance(&chance),
            Amount::Words(words) => words,
            _ => Text::NONE,
        };
        Text::join(self.all(true).into_iter().map(brief), "\u{2003}")
    }
}
