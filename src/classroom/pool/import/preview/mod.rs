//! A sheet as it has been read, for the teacher to check and mend before anything is added.

mod questions;
mod source;
mod tables;

use super::adding::Addition;
use super::draft::Draft;
use super::opening::Opened;
use super::{Inbox, wording};
use crate::browser::lifetime::effect;
use crate::classroom::pool::merge::Overlap;
use crate::classroom::pool::text::preview as text;
use crate::input::tallies::{Counts, Outcome, Plan, Reading};
use crate::language::{Text, labels, say};
use crate::widgets::{Button, block, dialog_while, menu, status, style_sheet};
use leptos::prelude::*;
use std::sync::Arc;

const STYLE: &str = include_str!("../../../../../style/sheet-preview.css");
/// Of more faulty rows, the rest are only marked in the table.
const MOST_FAULTS: usize = 8;

#[derive(Clone, Copy)]
struct Preview {
    inbox: Inbox,
    draft: StoredValue<Draft>,
    plan: RwSignal<Plan>,
    reading: Memo<Arc<Reading>>,
    /// The teacher's answer, if the rows overlap the pool's.
    overlap: RwSignal<Option<Overlap>>,
    addition: Memo<Arc<Addition>>,
}

/// A menu that starts on "Choose…" if nothing is chosen.
fn open_menu(
    name: Text,
    options: Vec<Text>,
    chosen: Signal<Option<usize>>,
    choose: Callback<Option<usize>>,
) -> AnyView {
    let shift = usize::from(chosen.get_untracked().is_none());
    let options = (shift > 0).then(|| say!(text::choose)).into_iter().chain(options).collect();
    let shown = Signal::derive(move || chosen.get().map_or(0, |place| place + shift));
    let list = menu(name, options, shown, Callback::new(move |place: usize| choose.run(place.checked_sub(shift))));
    view! { <div class:is-open=move || chosen.get().is_none()>{list}</div> }.into_any()
}

impl Preview {
    fn new(inbox: Inbox, draft: Draft) -> Self {
        let plan = RwSignal::new(draft.plan.clone());
        let draft = StoredValue::new(draft);
        let reading = Memo::new(move |_| Arc::new(draft.read_value().read(&plan.read())));
        let overlap = RwSignal::new(None);
        let addition = Memo::new(move |_| {
            Arc::new(Addition::new(inbox.pool, &reading.read(), overlap.get().unwrap_or(Overlap::SameGames)))
        });
        Self { inbox, draft, plan, reading, overlap, addition }
    }

    /// The teacher's answer, or else the best guess, if any is safe.
    fn overlap(self) -> Option<Overlap> {
        let is_likely_same = self.addition.read().merger.doubt.as_ref().is_none_or(|doubt| doubt.is_likely_same);
        self.overlap.get().or(is_likely_same.then_some(Overlap::SameGames))
    }

    /// What must be seen to before the rows can be added.
    fn hindrance(self) -> Option<Text> {
        let reading = self.reading.get();
        if let Some(obstacle) = reading.obstacles.first() {
            Some(wording::obstacle(*obstacle))
        } else if !reading.is_ready() || self.overlap().is_none() {
            Some(say!(text::answer_first))
        } else {
            self.addition.read().is_empty().then(|| say!(text::nothing_to_add))
        }
    }

    fn totals(self) -> Text {
        if let Some(hindrance) = self.hindrance() {
            return hindrance.styled("hindrance");
        }
        let names = self.draft.read_value().experiment.choice_names();
        let in_words = |totals: [Counts; 2]| match &names[..] {
            [] => say!(text::successes, counts = wording::counts(totals[0])),
            names => {
                let of_arm = |(name, counts): (&Text, Counts)| {
                    say!(labels::name_and_value, name = name.clone(), value = wording::counts(counts))
                        .styled("unbroken")
                };
                Text::join(names.iter().zip(totals).map(of_arm), " · ")
            }
        };
        let addition = self.addition.get();
        let [own, pooled] = [addition.own_totals(), addition.pooled_totals(self.inbox.pool)];
        let faulty =
            self.reading.read().records.iter().filter(|it| matches!(it.outcome, Outcome::Bad(_))).count() as u64;
        let lines = [
            Some(say!(text::these_rows, totals = in_words(own)).styled("prompt")),
            (pooled != own).then(|| say!(text::pool_afterwards, totals = in_words(pooled)).styled("line")),
            addition.has_several_classes.then(|| say!(text::several_classes).styled("line")),
            (faulty > 0).then(|| say!(text::faulty_rows, count = faulty).styled("error")),
        ];
        Text::joined(lines.into_iter().flatten())
    }

    fn faults(self) -> Text {
        let reading = self.reading.get();
        let faulty = reading.records.iter().filter(|record| matches!(record.outcome, Outcome::Bad(_)));
        Text::joined(faulty.take(MOST_FAULTS).filter_map(wording::left_out).map(|fault| fault.styled("remark")))
    }

    fn view(self, was_pasted: bool, finish: Callback<Text>) -> AnyView {
        let add = move || {
            let draft = self.draft.get_value();
            draft.remember(&self.plan.get());
            finish.run(self.addition.get().make(self.inbox, &draft, &self.reading.get(), was_pasted));
        };
        let add = Button::new(say!(text::add), add).enabled_when(move || self.hindrance().is_none());
        let help = if self.draft.read_value().is_recalled { say!(text::recalled) } else { say!(text::help) };
        let foot = [status("preview-totals", move || self.totals()), add.class("button primary").view()];
        let (tables, questions) = (tables::view(self), questions::view(self));
        let has_open_question =
            untrack(|| self.overlap().is_none() || self.reading.read().questions.iter().any(|it| it.answer.is_none()));
        // Under a long table, a question that holds the rows back would be out of sight.
        let body = if has_open_question { [questions, tables] } else { [tables, questions] };
        let parts = [
            help.styled("hint").view(),
            body.into_any(),
            Text::live(move || self.faults()),
            block("preview-foot", foot),
        ];
        parts.into_any()
    }
}

/// `finish` is given what became of the rows.
pub fn view(inbox: Inbox, opened: Arc<Opened>, finish: Callback<Text>) -> AnyView {
    let is_open = RwSignal::new(true);
    effect(move || {
        if !is_open.get() {
            untrack(|| finish.run(say!(text::cancelled)));
        }
    });
    let was_pasted = opened.file_name.is_empty();
    let contents = move |_| {
        let build = Callback::new(move |draft| Preview::new(inbox, draft).view(was_pasted, finish));
        block("stack preview", [style_sheet(STYLE), source::view(inbox, &opened, build)])
    };
    dialog_while(is_open, say!(text::heading), Box::new(contents))
}
