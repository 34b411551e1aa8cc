//! A set's problems in order, each with a preview and the buttons that move, change and remove it.

use super::adding::short_seed;
use super::{Editor, text};
use crate::assign::{name_of, own};
use crate::browser::lifetime::{effect, while_shown};
use crate::classroom::paper::{PaperKind, problem_table};
use crate::classroom::problem_set::{Dealt, Item, OwnQuestion, ProblemSet, Variant};
use crate::exercises::Problem;
use crate::language::{Text, labels, say};
use crate::navigation::DisplayMode;
use crate::solve::homework::{Solved, link_to_working};
use crate::widgets::{Button, Direction, block, live_block, single_taps};
use leptos::prelude::*;

const MOST_WORDING_CHARS: u32 = 1000;

#[derive(Clone, Copy)]
struct List {
    editor: Editor,
    /// With no wording, so that typing some does not build its own field afresh.
    dealt: Memo<Vec<Dealt>>,
    /// Where a problem has just been moved to, and which way. The focus goes with it.
    moved: RwSignal<Option<(usize, Direction)>>,
}

/// A problem's table and its answer, filled in unless answers are covered.
fn answers(problem: Problem) -> AnyView {
    let shown = move |is_covered: bool| {
        let line = problem.answer.as_ref().map(|blank| {
            let value = if is_covered { Text::cover() } else { blank.shown() };
            say!(labels::name_and_value, name = labels::ANSWER, value).styled("set-answer").view()
        });
        // A key leaves out a table that is all given.
        let has_blanks = problem.blanks().len() > usize::from(problem.answer.is_some());
        let kind = if has_blanks && !is_covered { PaperKind::AnswerKey } else { PaperKind::Sheet };
        [problem_table(&problem, kind), line.into_any()].into_any()
    };
    live_block(|| DisplayMode::now().withholds_answers(), shown)
}

impl List {
    fn wording(self, place: usize) -> String {
        match self.editor.set.read().items.get(place) {
            Some(Item::Own(_, words)) => words.clone(),
            _ => String::new(),
        }
    }

    fn own_preview(self, place: usize, own: OwnQuestion) -> AnyView {
        let edit = move |event: web_sys::Event| {
            self.editor.change(|set| {
                if let Some(Item::Own(_, words)) = set.items.get_mut(place) {
                    *words = event_target_value(&event);
                }
            });
        };
        let field = view! {
            <label class="text-box wording">
                {say!(text::wording).view()}
                <textarea maxlength=MOST_WORDING_CHARS prop:value=move || self.wording(place) on:input=while_shown(edit)></textarea>
            </label>
        };
        let link = link_to_working(&own);
        let solved = move |Solved { problem, asked }| {
            let read_back = say!(text::without_wording).styled("hint").then(problem.question.clone());
            let parts = [
                Text::live(move || if self.wording(place).trim().is_empty() { read_back.clone() } else { Text::NONE }),
                say!(text::marked_against, asked = asked.linked(link.clone())).styled("hint").view(),
                answers(problem),
            ];
            block("stack tight", parts)
        };
        block("stack tight", [field.into_any(), own::once_solved(own, Callback::new(solved))])
    }

    fn preview(self, place: usize, dealt: Option<Dealt>) -> AnyView {
        match dealt {
            None => ().into_any(),
            Some(Dealt::Own(own, _)) => self.own_preview(place, own),
            Some(Dealt::Drawn { problem, is_repeat, .. }) => {
                let parts = [
                    problem.question.clone().view(),
                    answers(*problem),
                    is_repeat.then(|| say!(text::repeat).styled("error").view()).into_any(),
                ];
                block("stack tight", parts)
            }
        }
    }

    fn heading(self, place: usize) -> Text {
        let Some(dealt) = self.dealt.read().get(place).cloned() else { return Text::NONE };
        let origin = match &dealt {
            Dealt::Drawn { item, .. } => {
                say!(text::origin, lesson = item.lesson().outline.name, level = item.level as u32 + 1)
            }
            Dealt::Own(..) => Text::NONE,
        };
        Text::from(place as u64 + 1)
            .styled("set-number")
            .then(name_of(&dealt).then(origin.styled("caption")).styled("set-name"))
    }

    fn move_button(self, place: usize, direction: Direction) -> AnyView {
        let number = place as u64 + 1;
        let (label, target) = match direction {
            Direction::Back => (Text::symbol("↑", say!(text::move_up, number)), place.checked_sub(1)),
            Direction::Forward => (Text::symbol("↓", say!(text::move_down, number)), Some(place + 1)),
        };
        let target = move || target.filter(|target| *target < self.dealt.read().len());
        let press = move |_| {
            if let Some(target) = target() {
                self.editor.change(|set| set.items.swap(place, target));
                self.moved.set(Some((target, direction)));
            }
        };
        let button: NodeRef<leptos::html::Button> = NodeRef::new();
        effect(move || {
            if self.moved.get() == Some((place, direction)) {
                self.moved.set(None);
                _ = button.get_untracked().map(|button| button.focus());
            }
        });
        view! {
            <button type="button" class="button quiet" node_ref=button aria-disabled=move || target().is_none().then_some("true") on:click=while_shown(press)>
                {label.view()}
            </button>
        }
        .into_any()
    }

    fn row(self, place: usize) -> AnyView {
        let number = place as u64 + 1;
        let dealt = move || self.dealt.read().get(place).cloned();
        let redraw = move || {
            let redraw = move || self.editor.change_with_undo(|set| set.redraw(place, short_seed()));
            Button::new(say!(text::other_numbers), redraw).class("button quiet").view()
        };
        let remove = move || self.editor.change_with_undo(|set| drop(set.items.remove(place)));
        let buttons = [
            live_block(
                move || matches!(dealt(), Some(Dealt::Drawn { .. })),
                move |is_drawn| is_drawn.then(redraw).into_any(),
            ),
            self.move_button(place, Direction::Back),
            self.move_button(place, Direction::Forward),
            Button::new(Text::symbol("✕", say!(text::remove, number)), remove).class("button quiet").view(),
        ];
        view! {
            <li>
                <div class="set-item-top"><h2>{Text::live(move || self.heading(place))}</h2>{block("button-row", buttons)}</div>
                {live_block(dealt, move |dealt| self.preview(place, dealt))}
            </li>
        }
        .into_any()
    }
}

pub fn view(editor: Editor) -> AnyView {
    let problems = Memo::new(move |_| {
        let bare = |item: &Item| {
            if let Item::Own(own, _) = item { Item::Own(own.clone(), String::new()) } else { item.clone() }
        };
        ProblemSet { items: editor.set.read().items.iter().map(bare).collect(), ..ProblemSet::default() }
    });
    let list =
        List { editor, dealt: Memo::new(move |_| problems.read().deal(Variant::First)), moved: RwSignal::new(None) };
    let rows = move |count: usize| match count {
        0 => block("narration hint", [say!(text::empty).view()]),
        _ => view! { <ol>{(0..count).map(|place| list.row(place)).collect_view()}</ol> }.into_any(),
    };
    single_taps("set-items", vec![live_block(move || list.dealt.read().len(), rows)])
}
