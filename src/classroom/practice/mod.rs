//! Practice: a kind of problem, a level and a seed.

pub mod attempt;

use super::text;
use crate::browser;
use crate::browser::lifetime::effect;
use crate::exercises::{Deck, Kind, Level, Marking};
use crate::language::{Text, labels, say};
use crate::lessons::{Lesson, Page, link_to};
use crate::link::SeedSetting;
use crate::navigation::Link;
use crate::navigation::tab_memory::remembered;
use crate::storage::notes;
use crate::widgets::{Button, Form, block, choices, live_block, option_buttons};
use attempt::{Exercise, Progress};
use leptos::prelude::*;

/// The link's seed, and its form. A fresh one is written into the link, so that a reload keeps the same problems.
pub fn kept_seed(link: Link) -> (Memo<u64>, Form) {
    let setting = SeedSetting { default: browser::fresh_seed() };
    effect(move || {
        if link.query().get(SeedSetting::KEY).is_none() {
            link.set(SeedSetting::KEY, setting.default);
        }
    });
    Form::linked(link, move |reader| reader.get(setting))
}

pub fn level_buttons(link: Link) -> (Memo<Level>, AnyView) {
    let names = [1u32, 2, 3].map(|number| say!(text::level, number));
    (link.get(Level::SETTING), option_buttons(link, Level::SETTING, "segments", say!(text::levels), names.into()))
}

fn solved_key(lesson: &Lesson, kind: &Kind, level: Level) -> String {
    format!("{}.solved-{}-{}", lesson.id, kind.id, level as u32 + 1)
}

fn exercise(lesson: &'static Lesson, kind: &'static Kind, level: Level, seed: u64) -> AnyView {
    let name = format!("{}-{}-{seed}", kind.id, level as u32);
    let progress = Progress {
        typed: remembered(format!("typed-{name}"), Vec::new()),
        hint_shown: RwSignal::new(false),
        solution_shown: remembered(format!("solution-{name}"), false),
    };
    let on_checked = Callback::new(move |markings: Vec<Marking>| {
        if markings.iter().all(|marking| *marking == Marking::Right) && !progress.solution_shown.get() {
            notes::write(&solved_key(lesson, kind, level), "yes");
        }
    });
    let problem = kind.problem(level, seed);
    attempt::view(Exercise { problem, lesson: Some(lesson), progress, is_settled: false.into(), on_checked })
}

pub fn page(link: Link, lesson: &'static Lesson) -> Page {
    let kinds = lesson.outline.exercises.get().kinds;
    let kind = link.read(move |reader| reader.position("kind", &kinds.iter().map(|kind| kind.id).collect::<Vec<_>>()));
    let (seed, _) = kept_seed(link);
    let (level, levels) = level_buttons(link);
    let name = move |kind: &Kind| {
        let pip = |(_, level): (&str, Level)| match notes::read(&solved_key(lesson, kind, level)) {
            Some(_) => say!(text::solved_level, number = level as u32 + 1).styled("unseen").styled("pip on"),
            None => Text::NONE.styled("pip"),
        };
        (kind.name)().then(Text::joined(Level::ALL.map(pip)).styled("solved-levels"))
    };
    let names = move || kinds.iter().map(name).collect::<Vec<_>>();
    let choose = Callback::new(move |index: usize| link.set("kind", kinds[index].id));
    let list = live_block(names, move |names| {
        choices("answers kinds", say!(text::kinds), names, Signal::derive(move || Some(kind.get())), choose)
    });

    let current = move || (kind.get(), level.get(), seed.get());
    let decks = remembered("decks", vec![Deck::default(); kinds.len() * Level::ALL.len()]);
    let another = move || {
        let (kind, level, seed) = current();
        let mut decks = decks.write_untracked();
        let deck = &mut decks[kind * Level::ALL.len() + level as usize];
        deck.note(&kinds[kind], level, seed);
        link.set(SeedSetting::KEY, deck.deal(&kinds[kind], level, browser::fresh_seed()));
    };
    let problem = live_block(current, move |(kind, level, seed)| exercise(lesson, &kinds[kind], level, seed));
    let toolbar = block("controls toolbar", [levels, Button::new(say!(text::new_problem), another).view()]);
    let glossary = Text::live(|| Text::from(labels::GLOSSARY).linked(link_to(super::guide::ID, "glossary")));
    Page::new(say!(text::practice), block("stack practice", [toolbar, problem]))
        .with_aside(block("stack", [list, glossary]))
}
