//! The words for a sheet's columns and choices. Those on screen are among them, so an export can always be read back.

use crate::classroom::experiment::ClassExperiment;
use crate::classroom::pool::text::columns as text;
use crate::exercises::Choices;
use crate::input::tallies::{Topic, Vocabulary};
use crate::language::say;
use crate::lessons;

pub fn all_choices() -> impl Iterator<Item = &'static Choices> {
    lessons::ALL.iter().filter_map(|lesson| lesson.outline.preset.choices.as_ref())
}

pub fn vocabulary(experiment: &ClassExperiment) -> Vocabulary {
    let mut vocabulary = Vocabulary::new(experiment.choices.is_some(), experiment.result_words);
    for (name, topic) in [
        (say!(text::group), Topic::Name),
        (say!(text::trials), Topic::Trials),
        (say!(text::successes), Topic::Successes),
        (say!(text::choice), Topic::Choice),
        (say!(text::class), Topic::Class),
        (say!(text::experiment), Topic::Experiment),
    ] {
        vocabulary.add_header(&name.plain(), topic);
    }
    for choices in experiment.choices.map_or_else(|| all_choices().collect(), |own| vec![own]) {
        for arm in 0..2 {
            for name in [choices.names[arm].plain().as_str()].into_iter().chain(choices.other_names[arm].split(' ')) {
                vocabulary.add_choice_name(arm, name);
            }
            vocabulary.add_choice_stems(arm, choices.stems[arm]);
        }
        for heading in choices.headings.split(' ') {
            vocabulary.add_header(heading, Topic::Choice);
        }
    }
    vocabulary
}
