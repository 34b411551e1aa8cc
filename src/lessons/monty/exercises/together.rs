//! Stay against switch, played by a class.

use super::doors::{show, wins};
use super::text;
use crate::exercises::{Arm, Choices, HandExperiment, Parameter, ParameterValues, Preset};
use crate::language::say;
use crate::lessons::monty::own_labels;
use crate::lessons::monty::parts::game::HandGame;
use crate::lessons::monty::parts::{STAY, SWITCH, numbered};
use crate::link::CountSetting;
use crate::probability::monty::{Door, Event, GameShow, HostKind, Round};
use leptos::prelude::*;

pub static PRESET: Preset = Preset {
    code: 0,
    name: own_labels::EXPERIMENT,
    choices: Some(Choices {
        names: [own_labels::STAY, own_labels::SWITCH],
        either: own_labels::STAY_OR_SWITCH,
        misplaced: own_labels::CHOICE_ELSEWHERE,
        other_names: [
            "stay stayed stick keep 変えない そのまま 変更しない 変更なし",
            "switch switched swap change 変える 変更 変更する 変更あり",
        ],
        stems: [
            "stay stays stayed staying stayer stayers stick stuck keep kept noswitch まま ステイ キープ",
            "switch switches switched switching switcher switchers swap swapped change changed changing \
             変え 変更 替え かえ スイッチ チェンジ",
        ],
        headings: "stayorswitch stay/switch 変えない/変える 変える/変えない",
    }),
};

pub static EXPERIMENT: HandExperiment = HandExperiment {
    preset: &PRESET,
    parameters: &[
        Parameter { setting: CountSetting::new("doors", 3..=10, 3), label: || say!(text::door_count), name: None },
        Parameter {
            setting: CountSetting::new("knows", 0..=1, 1),
            label: || say!(text::host),
            name: Some(|knows| if knows == 1 { say!(text::knowing) } else { say!(text::guessing) }),
        },
    ],
    rules: |[doors, knows, _]| if knows == 1 { say!(text::rules, doors) } else { say!(text::ignorant_rules, doors) },
    arms: |setting| {
        let arm = |label, tone, event| Arm { label, tone, exact: wins(&chosen_show(setting), event) };
        vec![arm(say!(text::stay_wins), STAY, Event::StayWins), arm(say!(text::switch_wins), SWITCH, Event::SwitchWins)]
    },
    result_words: ["car cars prize 車", "goat goats ヤギ やぎ"],
};

fn chosen_show([doors, knows, _]: ParameterValues) -> GameShow {
    show(if knows == 1 { HostKind::Standard } else { HostKind::Ignorant }, doors, doors - 2)
}

pub fn class_game(setting: ParameterValues, report: Callback<(usize, bool)>) -> AnyView {
    let count = move |(round, last): (Round, Door)| {
        if round.alternative.is_some() {
            report.run((usize::from(last != round.pick), last == round.car));
        }
    };
    HandGame::new(Memo::new(move |_| chosen_show(setting)), numbered).on_end(Callback::new(count)).view("game")
}
