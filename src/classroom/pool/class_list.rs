//! The menu of classes, and the box where they are named, sized, added and erased.

use super::classes::{self, Class, ClassId, fresh_key};
use super::store::Register;
use super::text::classes as text;
use crate::input::{self, InputError, MAX_SEAT};
use crate::language::{Text, say};
use crate::link::{Query, Reader, TextSetting};
use crate::widgets::{Button, Form, Source, block, dialog_while, live_block, menu, single_taps};
use leptos::prelude::*;

const NAME: TextSetting<String> = TextSetting { key: "name", parse: input::name };
const SIZE: TextSetting<u64> = TextSetting { key: "size", parse: |text| input::count(text, 1..=MAX_SEAT.into()) };

fn read_class(reader: &mut Reader, id: &ClassId, register: Register) -> Class {
    let name = reader.get(NAME).unwrap_or_default();
    // An export tells classes apart by their names.
    let is_taken = register.classes.read_untracked().iter().any(|other| other.id != *id && other.shown_name() == name);
    if name.is_empty() {
        reader.reject(NAME.key, &[], InputError::Empty, String::new());
    } else if is_taken {
        reader.reject(NAME.key, &[], InputError::BrokenRule(say!(text::name_taken)), String::new());
    }
    Class { id: id.clone(), name, size: reader.get(SIZE).map(|size| size as u32) }
}

fn class_row(register: Register, id: ClassId) -> AnyView {
    let id = StoredValue::new(id);
    let current = move || {
        let mut settings = Query::default();
        if let Some(class) = register.classes.read().iter().find(|class| class.id == *id.read_value()) {
            settings.set(NAME.key, class.shown_name());
            settings.set(SIZE.key, class.size.map(|size| size.to_string()).unwrap_or_default());
        }
        settings
    };
    let save = move |settings: &Query| {
        let class = read_class(&mut Reader::new(settings), &id.read_value(), register);
        // Leaving the field of a class that has just been erased must not bring it back.
        if register.classes.read_untracked().iter().any(|known| known.id == class.id && *known != class) {
            class.save();
        }
    };
    let form = Form::new(Source {
        read: Box::new(move |reader| drop(read_class(reader, &id.read_value(), register))),
        current: Box::new(current),
        preview: Box::new(|_| ()),
        save: Box::new(save),
    });
    let is_asking = RwSignal::new(false);
    let name = move || register.name_of(&id.read_value());
    let confirm = move || {
        let buttons = [
            Button::new(say!(text::keep), move || is_asking.set(false)).view(),
            Button::new(say!(text::erase_for_good), move || register.erase(&id.get_value()))
                .class("button primary")
                .view(),
        ];
        block("alert", [Text::live(move || say!(text::erase_warning, name = name())), block("button-row", buttons)])
    };
    let erase = Text::live(move || Text::symbol(&say!(text::erase).plain(), say!(text::erase_class, name = name())));
    let parts = [
        form.field(NAME.key, say!(text::name)).compact().view(),
        form.field(SIZE.key, say!(text::size)).compact().view(),
        Button::showing(erase, move || is_asking.set(true)).class("button quiet").view(),
        live_block(move || is_asking.get(), move |is_asking| is_asking.then(confirm).into_any()),
    ];
    block("class-row", parts)
}

fn editor(register: Register, choose: Callback<Option<ClassId>>) -> AnyView {
    let add = move || {
        let names: Vec<String> = register.classes.read().iter().map(Class::shown_name).collect();
        let numbered = (names.len() as u64 + 1..).map(|number| say!(text::numbered, number).plain());
        let name = numbered.into_iter().find(|name| !names.contains(name)).unwrap_or_default();
        let class = Class { id: ClassId::new(&fresh_key()), name, size: None };
        classes::add(&class);
        choose.run(Some(class.id));
    };
    let rows = live_block(
        move || register.classes.read().iter().map(|class| class.id.clone()).collect::<Vec<_>>(),
        move |ids| ids.into_iter().map(|id| class_row(register, id)).collect::<Vec<_>>().into_any(),
    );
    let add = block("button-row", [Button::new(say!(text::add), add).view()]);
    single_taps("stack class-editor", vec![say!(text::help).styled("hint").view(), rows, add])
}

pub fn view(register: Register) -> AnyView {
    let choose = Callback::new(move |id: Option<ClassId>| {
        if let Some(id) = &id {
            classes::note_chosen(id);
        }
        register.wanted.set(id);
    });
    let list = move |names: Vec<String>| {
        let count = names.len();
        let options = names.into_iter().map(Text::from).chain((count > 1).then(|| say!(text::all))).collect();
        let place =
            move || register.classes.read().iter().position(|class| register.chosen.read().as_ref() == Some(class));
        let at = move |place: usize| register.classes.read().get(place).map(|class| class.id.clone());
        let pick = Callback::new(move |place: usize| choose.run(at(place)));
        menu(say!(text::class), options, Signal::derive(move || place().unwrap_or(count)), pick)
    };
    let is_open = RwSignal::new(false);
    let parts = [
        live_block(move || register.classes.read().iter().map(Class::shown_name).collect::<Vec<_>>(), list),
        Button::new(say!(text::edit), move || is_open.set(true)).class("button quiet").view(),
        dialog_while(is_open, say!(text::edit), Box::new(move |_| editor(register, choose))),
    ];
    block("class-choice", parts)
}
