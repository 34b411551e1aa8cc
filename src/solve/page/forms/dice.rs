//! Dice, coins and spinners, with any faces.

use super::controls::Controls;
use super::entries::{self, Entry, Item, Start, told_items, written_as_bag};
use super::game::Game;
use super::items::{Acts, Items, Unit, distinct};
use super::pictures::{drawing, face, shortened};
use super::question::Relation;
use super::text::dice as text;
use super::{Frame, Kind};
use crate::language::{Text, say};
use crate::link::{CountSetting, Reader};
use crate::widgets::{block, choices};
use leptos::prelude::*;

pub const KIND: Kind =
    Kind { frame: Frame { title: || say!(text::title), purpose: || say!(text::purpose) }, game, fields };

const SORTS: CountSetting = CountSetting::new("sorts", 1..=3, 1);
const DIE: &str = "1-6";
const SORT_FIELDS: [(Entry<Vec<Item>>, CountSetting); 3] = [
    (Entry { key: "faces1", start: Start::Text(DIE), parse: entries::items }, CountSetting::new("dice1", 1..=100, 2)),
    (
        Entry { key: "faces2", start: Start::Words(|| say!(text::coin_faces)), parse: entries::items },
        CountSetting::new("dice2", 1..=100, 1),
    ),
    (Entry { key: "faces3", start: Start::Text("1-4"), parse: entries::items }, CountSetting::new("dice3", 1..=100, 1)),
];
/// So many of different sorts each get a line of their own.
const FEW: u32 = 4;

/// So many dice with the same faces.
struct Sort {
    faces: Vec<Item>,
    count: u32,
}

impl Sort {
    /// How many faces it has, if they are 1, 2, 3 and so on.
    fn numbered(&self) -> Option<usize> {
        self.faces.iter().zip(1..).all(|(face, number)| face.whole() == Some(number)).then_some(self.faces.len())
    }

    fn one(&self) -> String {
        self.numbered().map_or_else(|| format!("pick({})", written_as_bag(&self.faces)), |sides| format!("d{sides}"))
    }

    fn all(&self) -> String {
        match self.numbered() {
            Some(sides) => format!("roll({}d{sides})", self.count),
            None => format!("pick({}, {})", written_as_bag(&self.faces), self.count),
        }
    }

    fn told(&self) -> Text {
        let (count, faces) = (self.count, told_items(&self.faces));
        let are_dice = self.faces.iter().all(|face| matches!(face, Item::Number(_)));
        if are_dice { say!(text::told_dice, count, faces) } else { say!(text::told_others, count, faces) }
    }

    fn picture(&self) -> Text {
        let kinds = distinct(&self.faces[..self.faces.len().min(20)]);
        let has_pips = self.faces.iter().all(|face| face.whole().is_some_and(|pips| (1..=6).contains(&pips)));
        let drawn = |item: &Item| face(item, kinds.iter().position(|kind| kind == item).unwrap_or(0), has_pips);
        let faces = shortened(self.faces.iter().map(drawn).collect(), 8);
        drawing("scene", [drawing("face-row", faces), Text::from("× ").then(self.count).styled("arrow-sign")])
    }
}

fn game(reader: &mut Reader) -> Game {
    let fields = &SORT_FIELDS[..reader.get(SORTS) as usize];
    let sorts: Vec<Sort> =
        fields.iter().map(|(faces, count)| Sort { faces: faces.read(reader), count: reader.get(*count) }).collect();
    let each = || sorts.iter().flat_map(|sort| std::iter::repeat_n(sort, sort.count as usize));
    let count = each().count();
    let faces: Vec<Item> = sorts.iter().flat_map(|sort| sort.faces.clone()).collect();
    let mut game = Game::new(&faces, drawing("stack tight", sorts.iter().map(Sort::picture)));
    game.givens = say!(text::told, sorts = Text::join(sorts.iter().map(Sort::told), say!(text::told_and)));
    game.fault = sorts.iter().any(|sort| sort.faces.len() < 2).then(|| say!(text::one_face));
    let acts = if count <= 2 || sorts.len() > 1 && count <= FEW as usize {
        Acts::OneByOne(each().map(Sort::one).collect())
    } else {
        Acts::Together(sorts.iter().map(Sort::all).collect::<Vec<_>>().join(" + "))
    };
    let sources = sorts.iter().map(|sort| (distinct(&sort.faces), sort.count as usize)).collect();
    Items { acts, count, is_ordered: true, unit: Unit::Thing, list_name: say!(text::list_name), sources }
        .add_to(&mut game, reader);
    game.ask(0, "sum", Relation::Exactly, 8);
    game.ask(0, "count-1", Relation::AtLeast, 1);
    game
}

fn sort_fields(controls: Controls, place: usize) -> AnyView {
    let ((faces, count), number) = (SORT_FIELDS[place], place as u64 + 1);
    let presets = || [DIE.to_owned(), say!(text::coin_faces).plain(), say!(text::spinner_faces).plain()];
    let chosen = Signal::derive(move || presets().iter().position(|preset| *preset == controls.get(faces)));
    let choose =
        Callback::new(move |preset: usize| controls.reshape(&|query| query.set(faces.key, &presets()[preset])));
    let names = vec![say!(text::die), say!(text::coin), say!(text::spinner)];
    let fields =
        [controls.field(faces.key, say!(text::faces, number)), controls.field(count.key, say!(text::count, number))];
    block(
        "stack tight",
        [choices("segments", say!(text::start_from, number), names, chosen, choose), block("field-row", fields)],
    )
}

fn fields(controls: Controls) -> AnyView {
    let sorts = controls.rows(SORTS, say!(text::add_sort), move |place| sort_fields(controls, place));
    block("stack tight", [say!(text::faces_help).styled("hint").view(), sorts])
}
