//! One problem being worked on: its blanks, the marking, the hint and the solution.

use crate::browser;
use crate::browser::lifetime::{Timer, while_shown};
use crate::classroom::text;
use crate::exercises::{Entry, Marking, Problem};
use crate::input::InputError;
use crate::language::{Text, labels, say};
use crate::lessons::{Lesson, link_to_model, link_to_rules, link_with};
use crate::widgets::{Button, block, scroller, status};
use leptos::prelude::*;
use std::time::Duration;

/// What a student has done so far. Whoever shows the problem decides how long that is kept.
#[derive(Clone, Copy)]
pub struct Progress {
    /// One for each blank.
    pub typed: RwSignal<Vec<String>>,
    pub hint_shown: RwSignal<bool>,
    pub solution_shown: RwSignal<bool>,
}

pub struct Exercise {
    pub problem: Problem,
    /// There is none for a problem of one's own.
    pub lesson: Option<&'static Lesson>,
    pub progress: Progress,
    /// It opens marked, and a right answer stays as it is.
    pub is_settled: Signal<bool>,
    /// Is given the marking of each blank.
    pub on_checked: Callback<Vec<Marking>>,
}

#[derive(Clone, Copy)]
struct Attempt {
    problem: StoredValue<Problem>,
    typed: RwSignal<Vec<String>>,
    /// None for a blank that has not been checked since it was last changed.
    markings: RwSignal<Vec<Option<Marking>>>,
    solution_shown: RwSignal<bool>,
    is_settled: Signal<bool>,
    on_checked: Callback<Vec<Marking>>,
}

impl Attempt {
    fn is_solved(self) -> bool {
        self.markings.read().iter().all(|marking| *marking == Some(Marking::Right))
    }

    fn mark(self) -> Vec<Marking> {
        let problem = self.problem.read_value();
        let typed = self.typed.read_untracked();
        let markings: Vec<Marking> =
            problem.blanks().iter().zip(&*typed).map(|((_, blank), text)| blank.judge(text)).collect();
        self.markings.set(markings.iter().cloned().map(Some).collect());
        markings
    }

    fn check(self) {
        self.on_checked.run(self.mark());
    }

    fn input(self, index: usize) -> AnyView {
        let (name, answer) = self.problem.with_value(|problem| {
            let (name, blank) = problem.blanks().swap_remove(index);
            (name, blank.shown())
        });
        let marking = move || self.markings.read()[index].clone();
        let mark = Text::live(move || match marking() {
            Some(Marking::Right) => Text::symbol("✓", labels::RIGHT.into()).styled("verdict right"),
            Some(Marking::Wrong | Marking::Mistake(_)) => {
                Text::symbol("✕", labels::WRONG.into()).styled("verdict wrong")
            }
            None | Some(Marking::Unreadable(InputError::Empty)) => Text::NONE,
            Some(Marking::Rough | Marking::Unreadable(_)) => {
                Text::symbol("?", say!(text::not_marked)).styled("verdict")
            }
        });
        let is_unreadable = move || matches!(marking(), Some(Marking::Unreadable(error)) if error != InputError::Empty);
        let edited = move |event| {
            self.typed.update(|typed| typed[index] = event_target_value(&event));
            self.markings.update(|markings| markings[index] = None);
        };
        let key = move |event: web_sys::KeyboardEvent| {
            if browser::is_enter(&event) {
                self.check();
            }
        };
        let shown =
            Text::live(move || if self.solution_shown.get() { answer.clone().styled("key") } else { Text::NONE });
        view! {
            <div class="blank">
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-label=move || name.plain()
                    aria-invalid=move || is_unreadable().then_some("true")
                    readonly=self.is_settled
                    value=self.typed.read_untracked()[index].clone()
                    on:input=while_shown(edited)
                    on:keydown=while_shown(key)
                />
                {mark}
                {shown}
            </div>
        }
        .into_any()
    }

    fn table(self) -> AnyView {
        let Problem { columns, rows, .. } = self.problem.get_value();
        let mut blanks = 0..;
        let mut cell = |entry: Entry| match entry {
            Entry::Given(text) => block("given", [text.view()]),
            Entry::Blank(_) => self.input(blanks.next().unwrap_or_default()),
        };
        let row = |(name, entries): (Text, Vec<Entry>)| {
            let cells = entries.into_iter().map(|entry| view! { <td>{cell(entry)}</td> }).collect_view();
            view! { <tr><th scope="row">{block("", [name.view()])}</th>{cells}</tr> }
        };
        let head =
            columns.into_iter().map(|name| view! { <th scope="col">{block("", [name.view()])}</th> }).collect_view();
        let table = view! { <table><thead><tr>{head}</tr></thead><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> };
        scroller(Signal::derive(|| labels::TABLE.plain()), table.into_any())
    }

    /// Each different remark once, with the name of the first blank that earned it.
    fn feedback(self) -> Text {
        if self.is_solved() {
            return Text::from(labels::RIGHT).styled("verdict right");
        }
        let problem = self.problem.read_value();
        let blanks = problem.blanks();
        let mut said = Vec::new();
        let mut lines = Vec::new();
        let wrong = || Text::from(labels::WRONG).styled("verdict wrong").then(" ");
        for ((name, _), marking) in blanks.iter().zip(self.markings.get()) {
            let remark = match marking {
                None | Some(Marking::Right) => continue,
                Some(Marking::Unreadable(InputError::Empty)) => say!(text::empty),
                Some(Marking::Unreadable(error)) => error.text().then(" ").then(say!(text::not_marked)),
                Some(Marking::Rough) => say!(text::rough),
                Some(Marking::Mistake(response)) => wrong().then(response),
                Some(Marking::Wrong) if self.solution_shown.get() => wrong(),
                Some(Marking::Wrong) if problem.hint == Text::NONE => wrong().then(say!(text::try_again_unaided)),
                Some(Marking::Wrong) => wrong().then(say!(text::try_again)),
            };
            if !said.contains(&remark) {
                said.push(remark.clone());
                let is_named = blanks.len() > 1 && remark != say!(text::empty);
                let place =
                    if is_named { Text::from(" (").then(name.clone()).then(")").styled("hint") } else { Text::NONE };
                lines.push(remark.then(place).styled("paragraph"));
            }
        }
        Text::joined(lines)
    }
}

pub fn view(Exercise { problem, lesson, progress, is_settled, on_checked }: Exercise) -> AnyView {
    let Progress { typed, hint_shown, solution_shown } = progress;
    let blanks = problem.blanks().len();
    typed.update_untracked(|typed| typed.resize(blanks, String::new()));
    // On a phone, what a press has to say would be below the screen.
    let replies: NodeRef<leptos::html::Div> = NodeRef::new();
    let scrolling = Timer::new();
    let show_reply = move || {
        scrolling.start(Duration::ZERO, move || {
            if let Some(replies) = replies.get_untracked() {
                browser::bring_into_view(&replies);
            }
        });
    };
    let on_checked = Callback::new(move |markings| {
        on_checked.run(markings);
        show_reply();
    });
    let ask_for = move |help: RwSignal<bool>| {
        help.set(true);
        show_reply();
    };
    let attempt = Attempt {
        problem: StoredValue::new(problem.clone()),
        typed,
        markings: RwSignal::new(vec![None; blanks]),
        solution_shown,
        is_settled,
        on_checked,
    };
    if is_settled.get_untracked() {
        attempt.mark();
    }
    let Problem { question, rows, answer, hint, solution, lab, rules, .. } = problem;
    let hint_button = Button::new(say!(text::hint), move || ask_for(hint_shown))
        .enabled_when(move || !hint_shown.get() && !attempt.is_solved());
    let buttons = [
        Button::new(say!(text::check), move || attempt.check()).class("button primary").view(),
        (hint != Text::NONE).then(|| hint_button.view()).into_any(),
        Button::new(say!(text::solution), move || ask_for(solution_shown))
            .enabled_when(move || !solution_shown.get())
            .view(),
    ];
    let help = status("note", move || {
        if attempt.solution_shown.get() || attempt.is_solved() {
            let lab = lesson.zip(lab.clone());
            let in_lab = lab
                .clone()
                .map(|(lesson, settings)| say!(text::open_in_lab).linked(link_with(lesson.id, "lab", settings)));
            let own_rules = rules.as_ref().map(|rules| link_to_model(&rules.plain()));
            let rules = own_rules.or_else(|| lab.map(|(lesson, settings)| link_to_rules(lesson.id, settings)));
            let change = rules.map(|link| Text::from(labels::CHANGE_RULES).linked(link));
            solution.clone().then(" ").then(Text::join(in_lab.into_iter().chain(change), " · "))
        } else if hint_shown.get() {
            hint.clone()
        } else {
            Text::NONE
        }
    });
    let parts = [
        block("problem", [question.view()]),
        (!rows.is_empty()).then(|| attempt.table()).into_any(),
        answer.map(|_| block("lone-answer", [labels::ANSWER.view(), attempt.input(blanks - 1)])).into_any(),
        block("controls", buttons),
        view! { <div class="stack replies" node_ref=replies>{status("feedback", move || attempt.feedback())}{help}</div> }.into_any(),
    ];
    block("stack", parts)
}
