//! What the preview asks, each with its answers as buttons.

use super::Preview;
use crate::classroom::pool::import::vocabulary::all_choices;
use crate::classroom::pool::import::wording;
use crate::classroom::pool::merge::Overlap;
use crate::classroom::pool::text::questions as text;
use crate::input::tallies::{Answer, Ask, Role};
use crate::input::{quote, shortened_name};
use crate::language::{Text, say};
use crate::widgets::{Button, block, choices, live_block};
use leptos::prelude::*;

/// Past these, only the open questions are shown, and no more than as many again.
const FIRST_QUESTIONS: usize = 16;
/// So many rows that may be totals can be answered for at once.
const MANY_TOTALS: usize = 4;

fn asked(prompt: Text, options: Vec<Text>, chosen: Signal<Option<usize>>, choose: Callback<usize>) -> AnyView {
    let buttons = choices("answers", prompt.clone(), options, chosen, choose);
    view! { <div class="sheet-question" class:is-open=move || chosen.get().is_none()>{prompt.view()}{buttons}</div> }
        .into_any()
}

impl Preview {
    fn prompt(self, ask: &Ask, about: &str) -> Text {
        let experiment = self.draft.read_value().experiment.clone();
        let value = quote(about);
        match ask {
            Ask::Elsewhere(Some(name)) => {
                say!(text::other_export, theirs = shortened_name(name), ours = experiment.name)
            }
            Ask::Elsewhere(None) => {
                let why = all_choices().next().map_or(Text::NONE, |choices| choices.misplaced.into());
                say!(text::stray_choices, why, ours = experiment.name)
            }
            Ask::DespiteFaults => say!(text::many_faults),
            Ask::Classes => say!(text::classes, names = about),
            Ask::Arm(None) => say!(text::arm),
            Ask::Arm(Some(_)) => say!(text::arm_under, heading = value),
            Ask::ForEach(_) => say!(text::for_each, column = value),
            Ask::Running(_) => say!(text::running),
            Ask::Word { role, word, .. } if word.is_empty() => say!(text::empty_cell, column = wording::role(*role)),
            Ask::Word { role, .. } => say!(text::word, column = wording::role(*role), word = value),
            Ask::Total { table, row, block } => {
                let reading = self.reading.get_untracked();
                let record = reading.records.iter().find(|it| (it.table, it.row, it.block) == (*table, *row, *block));
                record.map_or(Text::NONE, |it| {
                    say!(text::total, row = wording::line(it), counts = wording::counts(it.counts()))
                })
            }
        }
    }

    fn answer_name(self, ask: &Ask, answer: Answer) -> Text {
        match (ask, answer) {
            (_, Answer::LeaveOut) => say!(text::leave_out),
            (_, Answer::AsAbove) => say!(text::as_above),
            (Ask::Word { role: Role::Result, .. }, Answer::Side(0)) => say!(text::success),
            (Ask::Word { role: Role::Result, .. }, _) => say!(text::failure),
            (_, Answer::Side(arm)) => {
                self.draft.read_value().experiment.choice_names().get(arm).cloned().unwrap_or(Text::NONE)
            }
            (Ask::ForEach(_), Answer::Yes) => say!(text::each),
            (Ask::ForEach(_), _) => say!(text::split),
            (Ask::Running(_), Answer::Yes) => say!(text::is_running),
            (Ask::Running(_), _) => say!(text::is_separate),
            (Ask::DespiteFaults, _) => say!(text::add_the_rest),
            (Ask::Classes, Answer::Yes) => say!(text::each_to_its_class),
            (Ask::Classes, _) => say!(text::all_to_this_class),
            (Ask::Total { .. }, Answer::Yes) => say!(text::is_total),
            (Ask::Total { .. }, _) => say!(text::is_group),
            _ => say!(text::add_anyway),
        }
    }

    fn question(self, ask: Ask, about: &str) -> AnyView {
        let options = ask.options();
        let names = options.iter().map(|answer| self.answer_name(&ask, *answer)).collect();
        let prompt = self.prompt(&ask, about);
        let ask = StoredValue::new(ask);
        let chosen = Memo::new(move |_| {
            let answer = self.reading.read().questions.iter().find(|it| it.ask == *ask.read_value())?.answer?;
            options.iter().position(|option| *option == answer)
        });
        let choose =
            move |place: usize| self.plan.update(|plan| _ = plan.answers.insert(ask.get_value(), options[place]));
        asked(prompt, names, chosen.into(), Callback::new(choose))
    }

    fn doubted_rows(self) -> Vec<Ask> {
        let reading = self.reading.get();
        reading.questions.iter().filter(|it| matches!(it.ask, Ask::Total { .. })).map(|it| it.ask.clone()).collect()
    }

    fn for_all_rows(self) -> AnyView {
        let button = |label: Text, answer: Answer| {
            let answer_all = move || {
                let asks = self.doubted_rows();
                self.plan.update(|plan| plan.answers.extend(asks.into_iter().map(|ask| (ask, answer))));
            };
            Button::new(label, answer_all).view()
        };
        block("controls", [button(say!(text::all_totals), Answer::Yes), button(say!(text::all_groups), Answer::No)])
    }

    /// `missing` are the names that a correction would remove.
    fn overlap_question(self, same: usize, different: usize, missing: &[String]) -> AnyView {
        const OPTIONS: [Overlap; 3] = [Overlap::SameGames, Overlap::MoreGames, Overlap::SomeNew];
        let (same, different) = (same as u64, different as u64);
        let (mut prompt, as_same) = match (same, different) {
            (_, 0) => (say!(text::repeats, same), say!(text::skip)),
            (0, _) => (say!(text::differs, different), say!(text::replace)),
            _ => (say!(text::repeats_and_differs, same, different), say!(text::replace)),
        };
        let mut names = vec![as_same, say!(text::more_games)];
        if !missing.is_empty() {
            prompt = prompt.then(" ").then(say!(text::would_remove, names = missing.join(", ")));
            names.push(say!(text::only_new));
        }
        let chosen = Signal::derive(move || OPTIONS.iter().position(|option| self.overlap() == Some(*option)));
        let choose = Callback::new(move |place: usize| self.overlap.set(Some(OPTIONS[place])));
        asked(prompt, names, chosen, choose)
    }
}

pub fn view(preview: Preview) -> AnyView {
    let listed = move || {
        let reading = preview.reading.get();
        let shown =
            reading.questions.iter().enumerate().filter(|(place, it)| *place < FIRST_QUESTIONS || it.answer.is_none());
        // A row's question quotes its counts, which follow the columns.
        let columns = preview.plan.read().columns.clone();
        (shown.take(2 * FIRST_QUESTIONS).map(|(_, it)| (it.ask.clone(), it.about.clone())).collect::<Vec<_>>(), columns)
    };
    let questions = live_block(listed, move |(questions, _)| {
        questions.into_iter().map(|(ask, about)| preview.question(ask, &about)).collect::<Vec<_>>().into_any()
    });
    let has_many = move || preview.doubted_rows().len() >= MANY_TOTALS;
    let for_all = live_block(has_many, move |has_many| has_many.then(|| preview.for_all_rows()).into_any());
    let doubt = move || {
        let addition = preview.addition.get();
        addition.merger.doubt.clone().map(|doubt| (doubt, addition.merger.missing.clone()))
    };
    let overlap = live_block(doubt, move |doubt| {
        doubt.map(|(doubt, missing)| preview.overlap_question(doubt.same, doubt.different, &missing)).into_any()
    });
    block("stack tight", [questions, for_all, overlap])
}
