//! The page for a lesson's experiment.

use super::{Subject, page_of};
use crate::classroom::experiment::{ClassExperiment, Counted};
use crate::classroom::together;
use crate::exercises::Parameter;
use crate::language::Text;
use crate::lessons::{Lesson, Page};
use crate::link::{Place, Query, Route};
use crate::navigation::Link;
use crate::widgets::{menu, setting_field};
use leptos::prelude::*;

fn parameter_control(link: Link, parameter: &'static Parameter) -> AnyView {
    let setting = parameter.setting;
    let label = (parameter.label)();
    let Some(name) = parameter.name else { return setting_field(link, setting, label).1 };
    let value = link.get(setting);
    let chosen = Signal::derive(move || (value.get() - setting.least) as usize);
    let choose = Callback::new(move |index| link.set(setting.key, setting.least + index as u32));
    menu(label, (setting.least..=setting.most).map(name).collect(), chosen, choose)
}

pub fn page(link: Link, lesson: &'static Lesson) -> (Text, Page) {
    let experiment = lesson.outline.experiment.get();
    let setting = link.read(|reader| experiment.read(reader));
    let students_page = move || {
        let mut query = Query::default();
        for (parameter, value) in experiment.parameters.iter().zip(setting.get()) {
            query.set(parameter.setting.key, value);
        }
        Route::new(Place::new(lesson.id, together::ID), query)
    };
    let controls =
        move || experiment.parameters.iter().map(|it| parameter_control(link, it)).collect::<Vec<_>>().into_any();
    let subject = Subject {
        lesson: Some(lesson),
        experiment: Memo::new(move |_| ClassExperiment::of_lesson(lesson, setting.get())),
        arms: Memo::new(move |_| (experiment.arms)(setting.get()).into_iter().map(Counted::from).collect()),
        rules: Signal::derive(move || (experiment.rules)(setting.get())),
        students_page: Signal::derive(students_page),
        controls: Callback::new(move |()| controls()),
    };
    page_of(link, subject)
}
