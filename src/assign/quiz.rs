//! A set on paper: one version or two, and a key for each.

use super::text::quiz as text;
use super::{SetPage, name_of, own, teacher, title_of, with_set};
use crate::classroom::paper::{Paper, PaperKind, Task, papers, print_controls, printed_problem};
use crate::classroom::problem_set::{Dealt, ProblemSet, Variant};
use crate::exercises::Problem;
use crate::language::{Text, say};
use crate::lessons::Page;
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::widgets::{block, live_block, option_buttons};
use leptos::prelude::*;
use std::sync::Arc;

const VERSIONS: ChoiceSetting<&[Variant]> = ChoiceSetting::new(
    "versions",
    &[("ab", &[Variant::First, Variant::Second]), ("a", &[Variant::First]), ("b", &[Variant::Second])],
);
/// Each with the class that gives that much room.
const ROOM: ChoiceSetting<&str> =
    ChoiceSetting::new("room", &[("some", "quiz"), ("more", "quiz more-room"), ("less", "quiz less-room")]);

fn task(link: Link, dealt: &Dealt, kind: PaperKind) -> Task {
    let body = match (dealt.clone(), kind) {
        (Dealt::Drawn { problem, .. }, _) => printed_problem(&problem, kind),
        (Dealt::Own(own, words), PaperKind::Sheet) => {
            own::as_problem(own, words, Callback::new(move |problem| printed_problem(&problem, kind)))
        }
        (Dealt::Own(own, words), PaperKind::AnswerKey) => {
            let answer = move |mut problem: Problem| {
                problem.solution = Text::NONE;
                printed_problem(&problem, kind)
            };
            block("own-key", [own::working(link, own.clone()), own::as_problem(own, words, Callback::new(answer))])
        }
    };
    // On the sheet, a kind's name would hint at its method.
    Task { name: if kind == PaperKind::AnswerKey { name_of(dealt) } else { Text::NONE }, body }
}

fn paper(link: Link, set: &ProblemSet, (variant, dealt): &(Variant, Vec<Dealt>), kind: PaperKind) -> AnyView {
    let title = if set.title.trim().is_empty() { say!(text::untitled) } else { title_of(set) };
    let letter = if *variant == Variant::First { "A" } else { "B" };
    Paper {
        kind,
        title: if kind == PaperKind::AnswerKey { say!(text::key_title, title) } else { title },
        stamp: say!(text::stamp, letter, check = set.check()),
        corner: Text::from(letter).styled("version-letter").view(),
        tasks: dealt.iter().map(|dealt| task(link, dealt, kind)).collect(),
    }
    .view()
}

pub fn page(link: Link) -> (Text, Page) {
    let versions = link.get(VERSIONS);
    let room = link.get(ROOM);
    let (has_key, printing) = print_controls(link);
    let figure = with_set(link, move |set: Arc<ProblemSet>| {
        let toolbar = teacher::toolbar(SetPage::Quiz, Signal::stored(ProblemSet::clone(&set)));
        let preview = move |(versions, room, has_key): (&[Variant], &'static str, bool)| {
            let dealt: Vec<_> = versions.iter().map(|variant| (*variant, set.deal(*variant))).collect();
            let all = |kind: PaperKind| dealt.iter().map(|version| paper(link, &set, version, kind)).collect();
            papers(room, all(PaperKind::Sheet), if has_key { all(PaperKind::AnswerKey) } else { Vec::new() })
        };
        block("set-page", [toolbar, live_block(move || (versions.get(), room.get(), has_key.get()), preview)])
    });
    let labelled = |name: Text, buttons: AnyView| block("stack tight", [name.styled("prompt").view(), buttons]);
    let version_names = vec![say!(text::both), "A".into(), "B".into()];
    let room_names = vec![say!(text::some_room), say!(text::more_room), say!(text::less_room)];
    let controls = [
        labelled(say!(text::versions), option_buttons(link, VERSIONS, "segments", say!(text::versions), version_names)),
        labelled(say!(text::room), option_buttons(link, ROOM, "segments", say!(text::room), room_names)),
        printing,
    ];
    (say!(text::heading), Page::new(say!(text::introduction), figure).with_aside(block("stack set-controls", controls)))
}
