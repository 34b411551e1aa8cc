//! The menus from which problems are added to a set.

use super::{Editor, text};
use crate::browser;
use crate::classroom::problem_set::{Drawn, Item};
use crate::exercises::{Kind, Level};
use crate::language::{Text, say};
use crate::lessons::{self, link_to};
use crate::link::SOLVE;
use crate::navigation::tab_memory::remembered;
use crate::widgets::{Button, block, live_block, menu};
use leptos::prelude::*;

const MOST_AT_ONCE: u32 = 10;
/// Seeds are short, to keep the set's QR code easy to scan.
const SEEDS: u64 = 10_000;

pub fn short_seed() -> u64 {
    browser::entropy() % SEEDS
}

fn kinds_of(lesson: usize) -> &'static [Kind] {
    lessons::ALL[lesson].outline.exercises.get().kinds
}

fn menu_of(name: Text, options: Vec<Text>, chosen: RwSignal<usize>) -> AnyView {
    menu(name, options, chosen.into(), Callback::new(move |place| chosen.set(place)))
}

pub fn view(editor: Editor) -> AnyView {
    let lesson = remembered("lesson", 0);
    // After the lesson's own kinds comes a mixture of them.
    let kind = remembered("kind", 0);
    let level = remembered("level", 0);
    let extra = remembered("extra", 0);

    let add = move || {
        let kinds = kinds_of(lesson.get());
        let count = extra.get() + 1;
        let has_worked = editor.change(|set| {
            for _ in 0..count {
                let uses =
                    |kind: &&Kind| set.drawn().filter(|it| it.lesson == lesson.get() && it.kind == kind.id).count();
                let Some(kind) = kinds.get(kind.get()).or_else(|| kinds.iter().min_by_key(uses)) else { return };
                let level = Level::ALL[level.get()].1;
                set.items.push(Item::Drawn(Drawn {
                    lesson: lesson.get(),
                    kind: kind.id.into(),
                    level,
                    seed: short_seed(),
                }));
            }
            set.settle();
        });
        if has_worked {
            editor.report.set(say!(text::added, count = count as u64, all = editor.set.read().items.len() as u64));
        }
    };
    let choose_lesson = Callback::new(move |place: usize| {
        kind.set(0);
        lesson.set(place);
    });
    let kind_menu = move |lesson: usize| {
        let names = kinds_of(lesson).iter().map(|kind| (kind.name)()).chain([say!(text::mixture)]);
        menu_of(say!(text::kind), names.collect(), kind)
    };
    let lesson_names = lessons::ALL.iter().map(|lesson| lesson.outline.name.into()).collect();
    let menus = [
        menu(say!(text::lesson), lesson_names, lesson.into(), choose_lesson),
        live_block(move || lesson.get(), kind_menu),
        menu_of(say!(text::level), (1..=3u32).map(Text::from).collect(), level),
        menu_of(say!(text::how_many), (1..=MOST_AT_ONCE).map(Text::from).collect(), extra),
    ];
    let own = view! { <a class="button" href=|| link_to(SOLVE, "")>{say!(text::add_own).view()}</a> };
    let buttons = [Button::new(say!(text::add), add).class("button primary").view(), own.into_any()];
    block(
        "stack tight",
        [block("set-menus", menus), block("controls", buttons), say!(text::own_help).styled("hint").view()],
    )
}
