//! The page where a student does a set, a problem at a time.

mod desk;
mod finish;
mod record;
mod seat;

use super::text::homework as text;
use super::{linked_set, marks, name_of, own, with_set};
use crate::browser;
use crate::browser::lifetime::effect;
use crate::classroom::practice::attempt::{self, Exercise, Progress};
use crate::classroom::problem_set::{Dealt, ProblemSet, Variant};
use crate::exercises::{Marking, Mistake, Problem};
use crate::input::hand_in::{Mark, Outcome, Slip};
use crate::language::{Text, say};
use crate::lessons::{Lesson, Page};
use crate::link::Route;
use crate::navigation::{self, Link};
use crate::widgets::{Button, block, choices, live_block, single_taps, status};
use desk::Desk;
use leptos::prelude::*;
use std::sync::Arc;

/// The link's key for the problem on show, from 1. After the last comes the finish line.
const PROBLEM: &str = "problem";

fn slip(marking: &Marking, lesson: Option<&Lesson>) -> Option<Slip> {
    let place = match (marking, lesson) {
        (Marking::Right | Marking::Rough | Marking::Unreadable(_), _) => return None,
        (Marking::Wrong, _) => None,
        (Marking::Mistake(response), Some(lesson)) => Mistake::place(lesson.outline.exercises.mistakes, response),
        // A problem of one's own recognises one mistake: the chance of the opposite event.
        (Marking::Mistake(_), None) => Some(0),
    };
    Some(place.map_or(Slip::Unrecognised, Slip::Mistake))
}

#[derive(Clone, Copy)]
struct Homework {
    link: Link,
    desk: StoredValue<Desk>,
    marks: Memo<Vec<Mark>>,
    open: Memo<usize>,
    top: NodeRef<leptos::html::Div>,
}

impl Homework {
    fn count(self) -> usize {
        self.desk.read_value().problems
    }

    fn is_done(self, place: usize) -> bool {
        self.marks.read()[place].outcome != Outcome::NotDone
    }

    /// As a link is followed, so that Back returns to the problem before.
    fn go_to(self, place: usize) {
        let mut query = self.link.query();
        query.set(PROBLEM, place + 1);
        navigation::go(&Route::new(self.link.place(), query).to_string());
        if let Some(top) = self.top.get() {
            browser::bring_into_view(&top);
        }
    }

    fn exercise(self, place: usize, problem: Problem, lesson: Option<&'static Lesson>) -> AnyView {
        let record = untrack(|| self.desk.read_value().record(place));
        let progress = Progress {
            typed: RwSignal::new(record.typed),
            hint_shown: RwSignal::new(record.hint_shown),
            solution_shown: RwSignal::new(record.solution_shown),
        };
        effect(move || {
            let typed = progress.typed.get();
            let hint_shown = progress.hint_shown.get();
            let solution_shown = progress.solution_shown.get();
            self.desk.read_value().update(place, &|record| {
                record.note_help(hint_shown, solution_shown);
                if !record.is_solved {
                    record.typed.clone_from(&typed);
                }
            });
        });
        let on_checked = Callback::new(move |markings: Vec<Marking>| {
            let slips: Vec<Slip> = markings.iter().filter_map(|marking| slip(marking, lesson)).collect();
            self.desk.read_value().update(place, &|record| {
                if !record.is_solved {
                    record.typed = progress.typed.get();
                }
                record.note_check(markings.iter().all(|marking| *marking == Marking::Right), &slips);
            });
        });
        let is_settled = Signal::derive(move || self.desk.read_value().record(place).is_solved);
        attempt::view(Exercise { problem, lesson, progress, is_settled, on_checked })
    }

    fn problem(self, place: usize, dealt: &Dealt) -> AnyView {
        let heading = say!(text::problem, number = place as u64 + 1).then(name_of(dealt).styled("hint"));
        let exercise = match dealt.clone() {
            Dealt::Drawn { item, problem, .. } => self.exercise(place, *problem, Some(item.lesson())),
            Dealt::Own(own, words) => {
                let exercise = Callback::new(move |problem| self.exercise(place, problem, None));
                let is_over = move || {
                    let record = self.desk.read_value().record(place);
                    record.is_solved || record.solution_shown
                };
                let question = own.clone();
                let working = move || block("own-key", [own::working(self.link, question.clone())]);
                let working = live_block(is_over, move |is_over| is_over.then(&working).into_any());
                [own::as_problem(own, words, exercise), working].into_any()
            }
        };
        view! { <div class="stack practice"><h2 class="homework-heading">{heading.view()}</h2>{exercise}</div> }
            .into_any()
    }

    fn strip(self) -> AnyView {
        let buttons = move |all: Vec<Mark>| {
            let name = |(mark, number): (Mark, u32)| Text::from(number).then(" ").then(marks::sign(mark));
            let names = all.into_iter().zip(1..).map(name).chain([say!(text::hand_in)]).collect();
            let open = Signal::derive(move || Some(self.open.get()));
            choices(
                "answers set-strip",
                say!(text::problems),
                names,
                open,
                Callback::new(move |place| self.go_to(place)),
            )
        };
        live_block(move || self.marks.get(), buttons)
    }

    fn onward_button(self) -> AnyView {
        let button = move |(place, is_done): (usize, bool)| {
            let label = match (place + 1 == self.count(), is_done) {
                (true, _) => say!(text::to_finish),
                (false, true) => say!(text::next),
                (false, false) => say!(text::skip),
            };
            let button = Button::new(label, move || self.go_to(place + 1));
            button.class(if is_done { "button primary" } else { "button" }).view()
        };
        let state =
            move || Some(self.open.get()).filter(|place| *place < self.count()).map(|at| (at, self.is_done(at)));
        single_taps("onward", vec![live_block(state, move |state| state.map(button).into_any())])
    }
}

fn at_desk(link: Link, set: &Arc<ProblemSet>, desk: Desk) -> AnyView {
    let dealt = set.deal(Variant::Seat(desk.seat));
    let count = dealt.len();
    let change_seat = seat::change_button(Arc::clone(set), desk.clone());
    let desk = StoredValue::new(desk);
    let marks = Memo::new(move |_| desk.read_value().marks());
    let first_left = marks.read_untracked().iter().position(|mark| mark.outcome == Outcome::NotDone).unwrap_or(count);
    let open = Memo::new(move |_| {
        let asked = link.query().get(PROBLEM).and_then(|text| text.parse::<usize>().ok()?.checked_sub(1));
        asked.map_or(first_left, |place| place.min(count))
    });
    let homework = Homework { link, desk, marks, open, top: NodeRef::new() };
    let done = move || (0..count).filter(|place| homework.is_done(*place)).count();
    let contents = move |place: usize| match dealt.get(place) {
        Some(dealt) => homework.problem(place, dealt),
        None => finish::view(desk.get_value()),
    };
    view! {
        <div class="stack set-page">
            <div class="homework-top" node_ref=homework.top>
                {status("prompt", move || say!(text::progress, done = done() as u64, count = count as u64))}
                <progress max=count value=done aria-hidden="true"></progress>
                {change_seat}
            </div>
            {homework.strip()}
            {live_block(move || open.get(), contents)}
            {homework.onward_button()}
        </div>
    }
    .into_any()
}

pub fn page(link: Link) -> (Text, Page) {
    let figure = with_set(link, move |set| {
        let for_desk = Arc::clone(&set);
        let contents = move |desk: Option<Desk>| match desk {
            Some(desk) => at_desk(link, &set, desk),
            None => seat::first_form(Arc::clone(&set)),
        };
        live_block(move || Desk::in_use(&for_desk), contents)
    });
    let set = linked_set(link);
    let title = move || {
        let title = set.get().map(|set| set.title.trim().to_owned()).unwrap_or_default();
        Text::from(title).styled("set-title")
    };
    let aside = block("stack hint", [say!(text::how_to_answer).view(), say!(text::what_is_told).view()]);
    (say!(text::heading), Page::live(title, figure).with_aside(aside))
}
