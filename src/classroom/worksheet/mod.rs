//! The worksheet page: what goes on the sheet, and a preview of it.

mod sheet;

pub use sheet::Version;

use super::paper::{PaperKind, papers, print_controls};
use super::practice::{kept_seed, level_buttons};
use super::text;
use crate::browser;
use crate::input::{self, InputError};
use crate::language::{Text, labels, say};
use crate::lessons::{Lesson, Page};
use crate::link::SeedSetting;
use crate::navigation::Link;
use crate::widgets::{Button, block, choices, live_block};
use leptos::prelude::*;
use sheet::{SECTIONS, paper, section_names};

/// A link that names no problems gives these first kinds, so that a new kind changes no sheet that has been set.
const USUAL_KINDS: usize = 5;

/// Things to tick. The link holds their ids with commas between them, or `none`.
struct Checklist {
    key: &'static str,
    ids: Vec<&'static str>,
    names: Vec<Text>,
    /// So many of the first are ticked, if the link does not say.
    usual: usize,
}

impl Checklist {
    /// The places of those that are ticked, and the buttons.
    fn follow(self, link: Link) -> (Memo<Vec<usize>>, AnyView) {
        let Self { key, ids, names, usual } = self;
        let count = ids.len();
        let ids = StoredValue::new(ids);
        let parse = move |text: &str| -> Result<Vec<usize>, InputError> {
            let options: Vec<(&str, usize)> = ids.get_value().into_iter().chain(["none"]).zip(0..).collect();
            let named: Vec<usize> =
                input::fold(text)?.split(',').map(|name| input::choice(name, &options)).collect::<Result<_, _>>()?;
            Ok((0..count).filter(|place| named.contains(place)).collect())
        };
        let write = move |chosen: &[usize]| match chosen {
            [] => "none".to_owned(),
            _ => chosen.iter().map(|place| ids.read_value()[*place]).collect::<Vec<_>>().join(","),
        };
        let chosen = link.read(move |reader| {
            let usual: Vec<usize> = (0..usual).collect();
            reader.optional(key, &write(&usual), parse).unwrap_or(usual)
        });
        let button = move |(index, name): (usize, Text)| {
            let flip = Callback::new(move |_| {
                let flipped: Vec<usize> =
                    (0..count).filter(|place| chosen.read().contains(place) != (*place == index)).collect();
                link.set(key, write(&flipped));
            });
            let is_ticked = Signal::derive(move || chosen.read().contains(&index).then_some(0));
            choices("answers kinds ticked", name.clone(), vec![name], is_ticked, flip)
        };
        (chosen, names.into_iter().enumerate().map(button).collect::<Vec<_>>().into_any())
    }
}

pub fn page(link: Link, lesson: &'static Lesson) -> Page {
    let (seed, seed_form) = kept_seed(link);
    let (level, levels) = level_buttons(link);
    let (sections, section_buttons) =
        Checklist { key: "sections", ids: SECTIONS.into(), names: section_names(), usual: SECTIONS.len() }.follow(link);
    let (ids, names) = lesson.outline.exercises.kinds.iter().map(|kind| (kind.id, (kind.name)())).unzip();
    let (kinds, kind_buttons) = Checklist { key: "problems", ids, names, usual: USUAL_KINDS }.follow(link);
    let (has_key, printing) = print_controls(link);
    let new_version =
        Button::new(say!(text::new_version), move || seed_form.set(SeedSetting::KEY, browser::fresh_seed()));
    let controls = [
        printing,
        levels,
        block("checklist", [section_buttons, kind_buttons]),
        block(
            "controls",
            [seed_form.field(SeedSetting::KEY, labels::SEED.into()).compact().view(), new_version.view()],
        ),
    ];
    let version =
        move || Version { seed: seed.get(), level: level.get(), sections: sections.get(), kinds: kinds.get() };
    let preview = live_block(
        move || (version(), has_key.get()),
        move |(version, has_key)| {
            let key = has_key.then(|| paper(lesson, &version, PaperKind::AnswerKey));
            papers("worksheet", vec![paper(lesson, &version, PaperKind::Sheet)], Vec::from_iter(key))
        },
    );
    Page::new(say!(text::worksheet), preview).with_aside(block("stack", controls))
}
