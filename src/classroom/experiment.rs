//! One experiment at one setting, as the teacher's page and the students' know it.

use crate::charts::Tone;
use crate::exercises::{Arm, Choices, ParameterValues};
use crate::language::{Text, labels, say};
use crate::lessons::Lesson;
use crate::link::{CountSetting, Route};
use crate::probability::real::Chance;
use crc::{CRC_64_XZ, Crc, NoTable};

/// How many games each student is asked to play.
pub const GAMES: CountSetting = CountSetting::new("games", 1..=100, 20);
/// Result codes give the lessons' experiments the numbers below this, and problems of one's own as many from it on.
pub const FIRST_OWN_NUMBER: u16 = 2048;

#[derive(Clone)]
pub struct ClassExperiment {
    /// In result codes.
    pub number: u16,
    /// In storage and in exports. Two problems can share a number, and do not share this.
    pub key: String,
    pub name: Text,
    pub choices: Option<&'static Choices>,
    /// Lists of what a spreadsheet may call a success and a failure, besides the usual words.
    pub result_words: [&'static str; 2],
    /// The way back to the results of a problem of one's own.
    pub route: Option<Route>,
}

impl PartialEq for ClassExperiment {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// One thing that the class counts.
#[derive(Clone, PartialEq)]
pub struct Counted {
    pub label: Text,
    pub tone: Tone,
    /// There is none while it is being worked out, or if it is out of the solver's reach.
    pub exact: Option<Chance>,
}

impl From<Arm> for Counted {
    fn from(Arm { label, tone, exact }: Arm) -> Self {
        Self { label, tone, exact: Some(exact.into()) }
    }
}

impl ClassExperiment {
    pub fn of_lesson(lesson: &'static Lesson, setting: ParameterValues) -> Self {
        let experiment = lesson.outline.experiment.get();
        let number = experiment.number(setting);
        let values = experiment.parameters.iter().zip(setting).map(|(parameter, value)| {
            let value = parameter.name.map_or(value.into(), |name| name(value));
            say!(labels::name_and_value, name = (parameter.label)(), value)
        });
        Self {
            number,
            key: number.to_string(),
            name: Text::from(lesson.outline.name).then(" (").then(Text::join(values, ", ")).then(")"),
            choices: experiment.preset.choices.as_ref(),
            result_words: experiment.result_words,
            route: None,
        }
    }

    /// `identity` is all that makes the problem what it is. Stored results go by its hash, so that must never change.
    pub fn of_problem(identity: &str, name: Text, route: Route) -> Self {
        let hash = Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(identity.as_bytes());
        Self {
            number: FIRST_OWN_NUMBER + (hash % u64::from(FIRST_OWN_NUMBER)) as u16,
            key: format!("x{hash:016x}"),
            name,
            choices: None,
            result_words: [""; 2],
            route: Some(route),
        }
    }

    /// The name of each arm's choice. There are none if the experiment has one arm.
    pub fn choice_names(&self) -> Vec<Text> {
        self.choices.map_or(Vec::new(), |choices| choices.names.map(Text::from).into())
    }
}
