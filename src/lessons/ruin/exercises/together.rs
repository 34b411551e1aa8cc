//! A small purse on the wheel, played by a class.

use super::{plan, text};
use crate::exercises::{Arm, HandExperiment, Parameter, ParameterValues, Preset};
use crate::language::say;
use crate::lessons::ruin::own_labels;
use crate::lessons::ruin::parts::game::hand_game;
use crate::lessons::ruin::parts::{REACHED, money};
use crate::link::CountSetting;
use crate::probability::fraction::Probability;
use crate::probability::ruin::{Plan, Strategy, flat, wheel};
use leptos::prelude::*;

pub static PRESET: Preset = Preset { code: 3, name: own_labels::EXPERIMENT, choices: None };

pub static EXPERIMENT: HandExperiment = HandExperiment {
    preset: &PRESET,
    parameters: &[
        Parameter { setting: CountSetting::new("purse", 1..=10, 3), label: || say!(text::start), name: None },
        Parameter { setting: CountSetting::new("gain", 1..=10, 3), label: || say!(text::gain), name: None },
        Parameter {
            setting: CountSetting::new("zero", 0..=1, 1),
            label: || say!(text::wheel),
            name: Some(|zero| if zero == 1 { say!(text::with_zero) } else { say!(text::without_zero) }),
        },
    ],
    rules: |setting| {
        let plan = chosen_plan(setting);
        say!(text::rules, start = money(plan.start()), goal = money(plan.goal()), p = plan.p().to_string())
    },
    arms: |setting| {
        let plan = chosen_plan(setting);
        vec![Arm {
            label: say!(text::reached),
            tone: REACHED,
            exact: flat::success(plan.start(), plan.goal(), plan.p()),
        }]
    },
    result_words: ["reach reached goal 到達 達成 ゴール 届", "ruin ruined broke bust bankrupt 破産"],
};

pub fn class_game(setting: ParameterValues, report: Callback<(usize, bool)>) -> AnyView {
    hand_game(chosen_plan(setting), Callback::new(move |won| report.run((0, won))), None)
}

fn chosen_plan([purse, gain, zero]: ParameterValues) -> Plan {
    plan(purse, purse + gain, 1, &if zero == 1 { wheel::red() } else { Probability::half() }, Strategy::Flat)
}
