//! The page where a teacher puts a set together.

mod adding;
mod list;

use super::text::builder as text;
use super::{STYLE, SetPage, teacher, title_of};
use crate::browser;
use crate::browser::lifetime::{Timer, effect, while_shown};
use crate::classroom::problem_set::{Damaged, Item, ProblemSet, saved};
use crate::input::hand_in::MAX_PROBLEMS;
use crate::language::{Text, labels, say};
use crate::lessons::{KEPT_EVERYWHERE, Page};
use crate::navigation::Link;
use crate::widgets::{Button, block, choices, status, style_sheet};
use leptos::prelude::*;
use std::time::Duration;

const MOST_TITLE_CHARS: u32 = 60;

/// The set in the link, and changes to it.
#[derive(Clone, Copy)]
struct Editor {
    link: Link,
    set: Memo<ProblemSet>,
    /// What became of the last change.
    report: RwSignal<Text>,
    /// The set before the last change that took something out of it.
    before: RwSignal<Option<ProblemSet>>,
}

/// The set, without what cannot be read, and whether there was any such thing.
fn readable_part(link: Link) -> (ProblemSet, bool) {
    let read = ProblemSet::read(&link.query());
    let is_damaged = !read.as_ref().is_ok_and(ProblemSet::has_only_known_kinds);
    let mut set = read.unwrap_or_else(|Damaged(set)| set);
    set.items.retain(|item| !matches!(item, Item::Drawn(drawn) if drawn.kind().is_none()));
    (set, is_damaged)
}

impl Editor {
    fn write(self, set: &ProblemSet) {
        self.link.edit(&|query| {
            let kept = query.only(|key| KEPT_EVERYWHERE.contains(&key));
            *query = set.query();
            for key in kept.keys() {
                query.copy_from(&kept, key);
            }
        });
    }

    /// Says whether the change could be made.
    fn change(self, change: impl FnOnce(&mut ProblemSet)) -> bool {
        let mut set = self.set.get_untracked();
        change(&mut set);
        let fits = set.fits_in_a_link();
        if fits {
            self.write(&set);
            self.before.set(None);
        }
        self.report.set(if fits {
            Text::NONE
        } else {
            say!(text::too_large, most = MAX_PROBLEMS as u64).styled("error")
        });
        fits
    }

    fn change_with_undo(self, change: impl FnOnce(&mut ProblemSet)) {
        let before = self.set.get_untracked();
        if self.change(change) {
            self.before.set(Some(before));
        }
    }

    fn title_field(self) -> AnyView {
        let edit = move |event: web_sys::Event| _ = self.change(|set| set.title = event_target_value(&event));
        view! {
            <label class="text-box">
                {say!(text::title_field).view()}
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=MOST_TITLE_CHARS
                    prop:value=move || self.set.read().title.clone()
                    on:input=while_shown(edit)
                />
            </label>
        }
        .into_any()
    }

    fn numbers_choice(self) -> AnyView {
        let chosen = Signal::derive(move || Some(self.set.read().varies_by_seat.into()));
        let choose = Callback::new(move |index: usize| _ = self.change(|set| set.varies_by_seat = index == 1));
        choices(
            "segments",
            say!(text::numbers),
            vec![say!(text::same_numbers), say!(text::own_numbers)],
            chosen,
            choose,
        )
    }

    fn tools(self) -> AnyView {
        let undo = move || {
            if let Some(before) = self.before.get() {
                self.change(|set| *set = before);
            }
        };
        let clear = Button::new(say!(text::new_set), move || self.change_with_undo(|set| *set = ProblemSet::default()));
        let buttons = [
            Button::new(say!(text::undo), undo).enabled_when(move || self.before.read().is_some()).view(),
            clear.enabled_when(move || *self.set.read() != ProblemSet::default()).view(),
        ];
        block("controls", buttons)
    }

    /// `last_given` is the set as it last stood when it was one that had been given out.
    fn remark(self, last_given: Option<ProblemSet>) -> Text {
        let set = self.set.read();
        match last_given {
            Some(given) if given.key() == set.key() => say!(text::was_given),
            Some(given) => {
                let results = title_of(&given).linked(SetPage::Results.link(&given));
                say!(text::is_changed_copy, check = given.check(), results)
            }
            None if set.varies_by_seat => say!(text::numbers_vary),
            None => Text::NONE,
        }
    }

    /// A problem of one's own arrives by a link, at the end of a list that may be long.
    fn point_out_own_arrival(self) {
        let set = self.set.get_untracked();
        let count = set.items.len();
        if !matches!(set.items.last(), Some(Item::Own(..))) || untrack(saved::draft).items.len() + 1 != count {
            return;
        }
        self.report.set(say!(text::added, count = 1u32, all = count as u64));
        Timer::new().start(Duration::ZERO, || {
            if let Some(last) = browser::find(".set-items li:last-child") {
                browser::bring_into_view(&last);
            }
        });
    }
}

pub fn page(link: Link) -> (Text, Page) {
    let read = Memo::new(move |_| readable_part(link));
    let set = Memo::new(move |_| read.read().0.clone());
    let editor = Editor { link, set, report: RwSignal::new(Text::NONE), before: RwSignal::new(None) };
    editor.point_out_own_arrival();
    let last_given = Memo::new(move |last: Option<&Option<ProblemSet>>| {
        let set = set.read();
        let given = saved::given().into_iter().find(|given| given.key() == set.key());
        given.or_else(|| last.cloned().flatten()).filter(|_| !set.items.is_empty())
    });
    effect(move || {
        if !ProblemSet::is_in(&link.query()) {
            editor.write(&untrack(saved::draft));
        } else if let (set, false) = &*read.read() {
            untrack(|| saved::keep_draft(set));
        }
    });
    // A title or wording that is mended after the set has gone out is kept with it.
    effect(move || {
        let set = set.read();
        if untrack(saved::given).iter().any(|given| given.key() == set.key() && *given != *set) {
            saved::keep_given(&set);
        }
    });
    let damage =
        move || read.read().1.then(|| view! { <p class="alert" role="alert">{say!(text::partly_read).view()}</p> });
    let figure = [
        style_sheet(STYLE),
        teacher::toolbar(SetPage::Builder, set.into()),
        damage.into_any(),
        block("entry", [editor.title_field(), editor.numbers_choice()]),
        status("hint", move || editor.remark(last_given.get())),
        list::view(editor),
        editor.tools(),
    ];
    let aside = [adding::view(editor), status("report", move || editor.report.get()), teacher::given_sets()];
    let page = Page::new(say!(text::introduction), block("stack set-page", figure));
    (labels::SETS.into(), page.with_aside(block("stack set-controls", aside)))
}
