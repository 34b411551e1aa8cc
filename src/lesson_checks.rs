//! What must hold of every lesson, and that the compiler cannot see.

use crate::classroom::{EXTRAS, guide, pool, together};
use crate::exercises::{HandExperiment, Level, Mistake, ParameterValues};
use crate::input::ResultCode;
use crate::input::hand_in::Slip;
use crate::lessons::{ALL, MODELS};
use crate::link::{ASSIGN, SOLVE};
use std::collections::BTreeSet;
use std::fmt::Debug;

fn assert_unique<T: Ord + Debug + Clone>(ids: impl IntoIterator<Item = T>) {
    let mut seen = BTreeSet::new();
    for id in ids {
        assert!(seen.insert(id.clone()), "{id:?} is used twice");
    }
}

fn every_setting(experiment: &HandExperiment) -> Vec<ParameterValues> {
    let mut settings = vec![ParameterValues::default()];
    assert!(experiment.parameters.len() <= settings[0].len(), "too many parameters");
    for (index, parameter) in experiment.parameters.iter().enumerate() {
        let with_each_value = |mut setting: ParameterValues| {
            (parameter.setting.least..=parameter.setting.most).map(move |value| {
                setting[index] = value;
                setting
            })
        };
        settings = settings.into_iter().flat_map(with_each_value).collect();
    }
    settings
}

#[test]
fn every_link_leads_to_one_page() {
    assert_unique(ALL.iter().map(|lesson| lesson.id).chain(["", guide::ID, pool::ID, SOLVE, ASSIGN]));
    for outline in ALL.iter().map(|lesson| lesson.outline) {
        let steps = outline.steps.iter().map(|step| step.id);
        assert_unique(steps.chain(EXTRAS.iter().map(|extra| extra.id)).chain([together::ID]));
        assert_unique(outline.exercises.kinds.iter().map(|kind| kind.id).chain(["none"]));
    }
}

#[test]
fn the_steps_and_chapters_follow_the_prose() {
    for outline in ALL.iter().map(|lesson| lesson.outline) {
        let headings: Vec<&str> = outline.book.headings.iter().map(|heading| heading.id).collect();
        assert_eq!(outline.steps.iter().map(|step| step.id).collect::<Vec<_>>(), headings);
        let starts: Vec<_> = outline.chapters.iter().map(|chapter| outline.position(chapter.first)).collect();
        assert!(starts[0] == Some(0) && starts.is_sorted_by(|one, next| one < next), "{starts:?}");
    }
}

#[test]
fn every_lesson_has_a_guide_and_pinned_values() {
    for (lesson, model) in ALL.iter().zip(MODELS) {
        assert_eq!(lesson.id, model.lesson);
        assert!(guide::Section::find(guide::BOOK, lesson.id).is_some(), "{} has no section in the guide", lesson.id);
        for (step, _) in model.values {
            let link = format!("#/{}/{step}", lesson.id);
            assert!(include_str!("../tests/reference.json").contains(&link), "{link} has no reference case");
        }
        let link = format!("#/{}/lab", lesson.id);
        assert!(include_str!("../tests/seeds.json").contains(&link), "{link} has no pinned seed");
    }
}

#[test]
fn a_result_code_tells_every_experiment_and_setting_apart() {
    let mut numbers = Vec::new();
    for lesson in ALL {
        let experiment = lesson.outline.experiment.get();
        let settings = every_setting(experiment);
        assert!(experiment.preset.code < 8, "{}: a code has room for 8 lessons' experiments", lesson.id);
        assert!(settings.len() <= 256, "{}: a code has room for 256 settings", lesson.id);
        for setting in settings {
            let code = ResultCode::fresh(experiment.number(setting), 0);
            assert_eq!(ResultCode::parse(&code.to_string()), Some(code));
            assert!(lesson.outline.preset.owns(code.experiment));
            numbers.push(code.experiment);
        }
        let arms = if experiment.preset.choices.is_some() { 2 } else { 1 };
        assert_eq!((experiment.arms)(experiment.usual()).len(), arms, "{}", lesson.id);
    }
    assert_unique(ALL.iter().map(|lesson| lesson.outline.preset.code));
    assert_unique(numbers);
}

#[test]
fn every_recognised_mistake_has_a_place_in_a_hand_in_code_and_a_step() {
    for outline in ALL.iter().map(|lesson| lesson.outline) {
        let exercises = outline.exercises.get();
        assert!(exercises.mistakes.len() <= Slip::MOST_MISTAKES);
        assert!(exercises.mistakes.iter().all(|mistake| outline.position(mistake.step).is_some()));
        for (kind, (_, level)) in exercises.kinds.iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
            for problem in (0..20).map(|seed| kind.problem(level, seed)) {
                for (_, response) in problem.blanks().iter().flat_map(|(_, blank)| &blank.mistakes) {
                    assert!(Mistake::place(exercises.mistakes, response).is_some(), "{}: {response:?}", kind.id);
                }
            }
        }
    }
}

/// Codes that students hold name their mistakes by these places.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_mistakes_keep_their_order() {
    crate::language::load_all_books("en");
    let released: serde_json::Value = serde_json::from_str(include_str!("../tests/mistakes.json")).unwrap();
    for (lesson, names) in released.as_object().unwrap() {
        let mistakes = crate::lessons::find(lesson).unwrap().outline.exercises.mistakes;
        for (place, name) in names.as_array().unwrap().iter().enumerate() {
            assert_eq!((mistakes[place].name)().plain(), name.as_str().unwrap());
        }
    }
}
