//! The choice of experiment, and the QR code that leads students to it.

use super::own_problems::{self, Listed};
use super::stage::Stage;
use super::store::Register;
use super::text::invitation as text;
use super::{ID, Subject};
use crate::browser;
use crate::classroom::experiment::GAMES;
use crate::classroom::share;
use crate::language::{Language, Text, labels, say};
use crate::lessons::{self, link_to, link_with};
use crate::link::SOLVE;
use crate::navigation::Link;
use crate::widgets::{Button, block, dialog, live_block, qr_code, setting_field};
use leptos::prelude::*;

fn presets(subject: Subject, register: Register) -> AnyView {
    let preset = |name: Text, link: Signal<String>, is_open: Signal<bool>| {
        view! { <a class="button" href=link aria-current=move || is_open.get().then_some("page")>{name.view()}</a> }
            .into_any()
    };
    let of_lessons = lessons::ALL.iter().map(|lesson| {
        let is_open = subject.lesson.is_some_and(|open| open.id == lesson.id);
        preset(lesson.outline.preset.name.into(), Signal::derive(|| link_to(ID, lesson.id)), is_open.into())
    });
    let own = live_block(
        move || own_problems::list(&register.classes.read(), &subject.experiment.read()),
        move |problems| {
            let buttons = problems.into_iter().map(|Listed { key, route, name }| {
                let link = Signal::derive(move || link_with(SOLVE, ID, route.query.clone()));
                preset(name.into(), link, Signal::derive(move || subject.experiment.read().key == key))
            });
            buttons.collect::<Vec<_>>().into_any()
        },
    );
    view! { <nav class="presets" aria-label=|| say!(text::experiment).plain()>{of_lessons.collect::<Vec<_>>()}{own}</nav> }
        .into_any()
}

pub fn view(link: Link, subject: Subject, register: Register, stage: Memo<Option<Stage>>) -> AnyView {
    let games = link.get(GAMES);
    let students_link = move || {
        let mut route = subject.students_page.get();
        route.query.set(GAMES.key, games.get());
        route.query.set("lang", Language::shown().code());
        route.to_string()
    };
    let address = Signal::derive(move || browser::address(&students_link()));
    let invitation = move |action: Text| {
        let enlarge = dialog(
            |open| Button::new(action, open).view(),
            labels::STUDENTS_LINK,
            move |_| share::address_panel(address, ().into_any()),
        );
        let words = Text::live(move || say!(text::scan, games = games.get()).linked(students_link()));
        block("invitation", [Text::live(move || qr_code(&address.get())), block("stack tight", [words, enlarge])])
    };
    let settings = move || {
        let controls = [
            presets(subject, register),
            subject.controls.run(()),
            setting_field(link, GAMES, say!(text::games_each)).1,
        ];
        let own_problem = Text::live(|| say!(text::own_problem).linked(link_to(SOLVE, "")));
        let hints = block("hint stack tight", [own_problem, say!(text::export_to_keep).view()]);
        block("stack", [block("stack tight", controls), invitation(say!(text::enlarge)), hints])
    };
    live_block(
        move || stage.get(),
        move |stage| match stage {
            None => settings(),
            Some(Stage::Joining) => invitation(say!(text::link)),
            Some(Stage::Results) => ().into_any(),
        },
    )
}
