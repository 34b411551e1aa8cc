//! The worksheet page: what goes on the sheet, and a preview of it.

mod paper;

use super::practice::{kept_seed, level_buttons};
use super::text;
use crate::browser;
use crate::input::{self, InputError};
use crate::language::{labels, say};
use crate::lessons::{Lesson, Page};
use crate::link::SeedSetting;
use crate::navigation::{DisplayMode, Link};
use crate::widgets::{Button, block, choices, live_block, style_sheet, toggle};
use leptos::prelude::*;
use paper::{PaperKind, Version, paper};

/// A link that names no problems gives these first kinds, so that a new kind changes no sheet that has been set.
const USUAL_KINDS: usize = 5;

/// The link's `problems`: kinds with commas between them, or `none`.
fn chosen_kinds(link: Link, lesson: &'static Lesson) -> (Memo<Vec<usize>>, AnyView) {
    let kinds = lesson.outline.exercises.get().kinds;
    let parse = move |text: &str| -> Result<Vec<usize>, InputError> {
        let options: Vec<(&str, usize)> = kinds.iter().map(|kind| kind.id).chain(["none"]).zip(0..).collect();
        let named: Vec<usize> =
            input::fold(text)?.split(',').map(|name| input::choice(name, &options)).collect::<Result<_, _>>()?;
        Ok((0..kinds.len()).filter(|kind| named.contains(kind)).collect())
    };
    let write = move |chosen: &[usize]| match chosen {
        [] => "none".to_owned(),
        _ => chosen.iter().map(|kind| kinds[*kind].id).collect::<Vec<_>>().join(","),
    };
    let chosen = link.read(move |reader| {
        let usual: Vec<usize> = (0..USUAL_KINDS).collect();
        reader.optional("problems", &write(&usual), parse).unwrap_or(usual)
    });
    let button = move |index: usize| {
        let flip = Callback::new(move |_| {
            let flipped: Vec<usize> =
                (0..kinds.len()).filter(|kind| chosen.read().contains(kind) != (*kind == index)).collect();
            link.set("problems", write(&flipped));
        });
        let name = (kinds[index].name)();
        choices(
            "answers kinds ticked",
            name.clone(),
            vec![name],
            Signal::derive(move || chosen.read().contains(&index).then_some(0)),
            flip,
        )
    };
    (chosen, view! { <div class="stack tight">{(0..kinds.len()).map(button).collect_view()}</div> }.into_any())
}

fn print() {
    // A browser that cannot print, such as one inside another app, leaves nothing to do.
    let _ = window().print();
}

pub fn page(link: Link, lesson: &'static Lesson) -> Page {
    let (seed, seed_form) = kept_seed(link);
    let (level, levels) = level_buttons(link);
    let (kinds, kind_buttons) = chosen_kinds(link, lesson);
    let (without_key, key_button) = toggle(link, "no-key", say!(text::without_key));
    let controls = [
        levels,
        kind_buttons,
        block(
            "controls",
            [
                seed_form.field(SeedSetting::KEY, labels::SEED.into()).compact().view(),
                Button::new(say!(text::new_version), move || seed_form.set(SeedSetting::KEY, browser::fresh_seed()))
                    .view(),
            ],
        ),
        block("controls", [key_button, Button::new(say!(text::print), print).class("button primary").view()]),
    ];
    let wanted = move || {
        (
            Version { seed: seed.get(), level: level.get(), kinds: kinds.get() },
            !without_key.get() && !DisplayMode::now().withholds_answers(),
        )
    };
    let papers = live_block(wanted, move |(version, with_key)| {
        block(
            "papers",
            [
                paper(lesson, &version, PaperKind::Sheet),
                with_key.then(|| paper(lesson, &version, PaperKind::AnswerKey)).into_any(),
            ],
        )
    });
    let style = style_sheet(include_str!("../../../style/worksheet.css"));
    Page::new(say!(text::worksheet), [style, papers].into_any()).with_aside(block("stack", controls))
}
