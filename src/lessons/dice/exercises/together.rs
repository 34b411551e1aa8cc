//! A dice duel, rolled by a class.

use super::text;
use crate::exercises::{Arm, HandExperiment, Parameter, ParameterValues, Preset};
use crate::figures::pipped_die;
use crate::language::say;
use crate::lessons::dice::own_labels;
use crate::lessons::dice::parts::TONES;
use crate::lessons::dice::parts::arena::Arena;
use crate::link::CountSetting;
use crate::probability::dice::{Duel, Side, Verdict};
use leptos::prelude::*;

pub static PRESET: Preset = Preset { code: 1, name: own_labels::EXPERIMENT, choices: None };

pub static EXPERIMENT: HandExperiment = HandExperiment {
    preset: &PRESET,
    parameters: &[
        Parameter { setting: CountSetting::new("mine", 1..=10, 1), label: || say!(text::my_dice), name: None },
        Parameter { setting: CountSetting::new("theirs", 1..=10, 2), label: || say!(text::their_dice), name: None },
    ],
    rules: |[mine, theirs, _]| say!(text::rules, mine, theirs),
    arms: |[mine, theirs, _]| {
        vec![Arm { label: say!(text::you_win), tone: TONES[0], exact: Duel::ordinary(mine, theirs).win() }]
    },
    result_words: ["", ""],
};

pub fn class_game([mine, theirs, _]: ParameterValues, report: Callback<(usize, bool)>) -> AnyView {
    let arena = Arena {
        sides: [mine, theirs].map(Side::ordinary),
        names: [say!(text::you), say!(text::rival)],
        face: pipped_die,
    };
    arena.view(Callback::new(move |verdict| report.run((0, verdict == Verdict::Win))), None)
}
