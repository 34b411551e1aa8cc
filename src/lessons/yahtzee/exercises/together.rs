//! Turns rolled by a class. The largest group is held for the player, so that everyone plays the same strategy.

use super::{game, text};
use crate::browser;
use crate::charts::Tone;
use crate::exercises::{Arm, HandExperiment, Parameter, ParameterValues, Preset};
use crate::figures::numbered_die;
use crate::language::{Text, say};
use crate::lessons::yahtzee::own_labels;
use crate::lessons::yahtzee::parts::{LOOSE, dice};
use crate::link::CountSetting;
use crate::navigation::tab_memory::remembered;
use crate::probability::fraction::sum;
use crate::probability::yahtzee::{Hand, ROLLS, Rules, TurnAnalysis};
use crate::widgets::{Button, block, single_taps, status};
use leptos::prelude::*;

const DICE: u32 = Rules::CLASSIC.dice();

pub static PRESET: Preset = Preset { code: 2, name: own_labels::EXPERIMENT, choices: None };

pub static EXPERIMENT: HandExperiment = HandExperiment {
    preset: &PRESET,
    parameters: &[
        Parameter { setting: CountSetting::new("alike", 2..=DICE, 3), label: || say!(text::at_least), name: None },
        Parameter {
            setting: CountSetting::new("rolls", 1..=ROLLS, ROLLS),
            label: || say!(text::roll_count),
            name: None,
        },
    ],
    rules: |[alike, rolls, _]| say!(text::rules, alike, rolls),
    arms: |[alike, rolls, _]| {
        let ending = &TurnAnalysis::new(game(DICE, Rules::CLASSIC.faces(), rolls)).after_rolls[rolls as usize];
        let exact = sum((alike..=DICE).map(|size| ending.chance(size as usize - 1)));
        vec![Arm { label: say!(text::success, alike), tone: Tone::ACCENT, exact }]
    },
    result_words: ["alike same kind yahtzee yahtzees ヤッツィー そろ 揃", ""],
};

pub fn class_game([alike, rolls, _]: ParameterValues, report: Callback<(usize, bool)>) -> AnyView {
    let turn = remembered(format!("turn-{alike}-{rolls}"), None::<(Hand, u32)>);
    let stream = StoredValue::new(browser::unseeded_stream());
    let throws = RwSignal::new(0u32);
    let has_won = move |hand: Hand| hand.largest_group().1 >= alike;
    let unfinished = move || turn.get().filter(|(hand, rolled)| !has_won(*hand) && *rolled < rolls);
    let roll = move || {
        let (hand, rolled) = unfinished().unwrap_or((Hand::EXAMPLE, 0));
        let held = hand.faces().map(|face| rolled > 0 && face == hand.largest_group().0);
        let hand = hand.rolled(held, &mut stream.write_value());
        turn.set(Some((hand, rolled + 1)));
        throws.update(|throws| *throws += 1);
        if unfinished().is_none() {
            report.run((0, has_won(hand)));
        }
    };
    let picture = Text::live(move || match turn.get() {
        Some((hand, _)) => dice(&hand.faces(), hand.largest_group().0).styled(format!("thrown throw-{}", throws.get())),
        None => Text::joined((0..DICE).map(|_| numbered_die("?", LOOSE))).styled("hand"),
    });
    let narration = status("narration", move || match turn.get() {
        None => say!(text::ready),
        Some((hand, _)) if has_won(hand) => say!(text::won, size = hand.largest_group().1),
        Some((hand, rolled)) if rolled == rolls => say!(text::lost, size = hand.largest_group().1),
        Some((hand, rolled)) => say!(text::holding, size = hand.largest_group().1, left = rolls - rolled),
    });
    let label = Text::live(move || if unfinished().is_some() { say!(text::roll_rest) } else { say!(text::roll_all) });
    let button = Button::showing(label, roll).class("button primary").view();
    single_taps("stack", vec![block("showpiece", [picture]), narration, block("controls main-action", [button])])
}
