//! An experiment that a class plays by hand, and whose results can be pooled.

use crate::charts::Tone;
use crate::language::{Label, Text};
use crate::link::{CountSetting, Query, Reader};
use crate::probability::fraction::Fraction;
use leptos::prelude::*;

/// Result codes hold a setting by its number, so a parameter's range and place must never change.
pub struct Parameter {
    pub setting: CountSetting,
    pub label: fn() -> Text,
    /// For a parameter whose values are named choices.
    pub name: Option<fn(u32) -> Text>,
}

/// A result code has 4 bits for the experiment, and these for its setting.
const SETTING_BITS: u32 = 8;

/// The value of each parameter, and 0 where there is none.
pub type ParameterValues = [u32; 3];

/// One thing that is counted: an experiment has one, or one for each of its two [`Choices`].
#[derive(Clone, PartialEq)]
pub struct Arm {
    pub label: Text,
    pub tone: Tone,
    pub exact: Fraction,
}

/// What is known of an experiment before its code has been fetched.
pub struct Preset {
    /// Tells the experiments apart in result codes, from 0 to 7.
    pub code: u16,
    /// Names the usual setting.
    pub name: Label,
    pub choices: Option<Choices>,
}

/// The two ways to play an experiment that has two arms, in the order of the arms.
pub struct Choices {
    pub names: [Label; 2],
    /// Both, as in "stay or switch".
    pub either: Label,
    /// Says where they belong, to someone who pastes them into another experiment.
    pub misplaced: Label,
    /// For each, what else spreadsheets call it, with spaces between.
    pub other_names: [&'static str; 2],
    /// For each, the words and Japanese stems by which a longer phrase speaks of it.
    pub stems: [&'static str; 2],
    /// Other names for the heading of their column.
    pub headings: &'static str,
}

pub struct HandExperiment {
    pub preset: &'static Preset,
    /// They have at most 256 settings between them.
    pub parameters: &'static [Parameter],
    pub rules: fn(ParameterValues) -> Text,
    pub arms: fn(ParameterValues) -> Vec<Arm>,
    /// What a spreadsheet may call a success and a failure besides the usual words, with spaces between.
    pub result_words: [&'static str; 2],
}

/// An experiment's game, which reports the arm and the success of each one that is played.
pub type HandGame = fn(ParameterValues, Callback<(usize, bool)>) -> AnyView;

impl Preset {
    /// Whether a result code's experiment is this one, at any setting.
    pub fn owns(&self, experiment: u16) -> bool {
        self.code == experiment >> SETTING_BITS
    }
}

impl HandExperiment {
    pub fn read(&self, reader: &mut Reader) -> ParameterValues {
        let mut setting = ParameterValues::default();
        for (value, parameter) in setting.iter_mut().zip(self.parameters) {
            *value = reader.get(parameter.setting);
        }
        setting
    }

    pub fn usual(&self) -> ParameterValues {
        self.read(&mut Reader::new(&Query::default()))
    }

    /// The experiment and its setting as one number of 12 bits.
    pub fn number(&self, setting: ParameterValues) -> u16 {
        let mut number = 0;
        for (Parameter { setting: range, .. }, value) in self.parameters.iter().zip(setting) {
            number = number * (range.most - range.least + 1) + value - range.least;
        }
        self.preset.code << SETTING_BITS | number as u16
    }
}
