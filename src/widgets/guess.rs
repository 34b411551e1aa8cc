//! A guess at a chance, on a scale that reaches tiny values, kept until the answer is known.

use super::boxes::{block, live_block, status};
use super::field::{Field, Slider};
use super::hands::Hands;
use super::value::{brief_chance, chance, odds};
use crate::context::showing::{Showing, is_covered};
use crate::context::{Text, labels, notebook};
use crate::input;
use crate::probability::decimal::{percent, power_of_ten, significant};
use crate::probability::fraction::{Fraction, ratio};
use leptos::prelude::*;

/// 1, 2 and 5 in each decade, from one in a million up to 1.
const LAST_STOP: u32 = 18;

fn stop(index: u32) -> Fraction {
    Fraction::from([1, 2, 5][index as usize % 3]) * power_of_ten(i64::from(index / 3) - 6)
}

/// Where the ranges of a show of hands begin, in thousandths.
const RANGES: [(&str, u32); 5] = [("0", 0), ("1", 1), ("10", 10), ("100", 100), ("300", 300)];

/// The key under which the notebook keeps it.
#[derive(Clone, Copy)]
pub struct Guess(pub &'static str);

impl Guess {
    fn value(self) -> Option<Fraction> {
        Some(input::probability(&notebook::read(self.0)?).ok()?.value().clone())
    }

    fn hands(self) -> Hands {
        let bound =
            |index: usize| RANGES.get(index).map(|(_, start)| Text::from(percent(&ratio(*start, 1000u16), 2)).given());
        let name = |index: usize| match (bound(index).filter(|_| index > 0), bound(index + 1)) {
            (Some(low), Some(high)) => labels::FROM_TO.with([low, high]),
            (Some(low), None) => labels::OR_MORE.with([low]),
            (None, high) => labels::UNDER.with([high.unwrap_or(Text::NONE)]),
        };
        Hands::new(self.0, RANGES.iter().enumerate().map(|(index, (id, _))| (*id, name(index))))
    }

    /// By show of hands if presenting.
    pub fn ask(self, prompt: Text) -> AnyView {
        let ask = move |is_presenting: bool| {
            if is_presenting { self.hands().ask(prompt.clone()) } else { self.ask_one(prompt.clone()) }
        };
        live_block(|| Showing::now().present, ask)
    }

    fn ask_one(self, prompt: Text) -> AnyView {
        let slider = Slider {
            last: LAST_STOP.into(),
            position: Signal::derive(move || {
                self.value()
                    .map_or(LAST_STOP / 2, |guess| (0..LAST_STOP).filter(|index| stop(*index) < guess).count() as u32)
            }),
            slide: Callback::new(move |index: u32| notebook::write(self.0, &stop(index).to_string())),
        };
        let accept = Callback::new(move |text: String| {
            input::probability(&text).map(|guess| notebook::write(self.0, &guess.to_string()))
        });
        let value = Signal::derive(move || self.value().map(|guess| guess.to_string()).unwrap_or_default());
        let (field, _) =
            Field { class: "guess", label: prompt, value, accept, slider: Some(slider), submit: None }.build();
        let echo = status("guess-echo", move || match self.value() {
            Some(guess) => Text::joined([
                chance(&guess).styled("amount"),
                odds(&guess),
                Text::from(labels::PREDICTION_KEPT).styled("hint"),
            ])
            .given(),
            None => Text::from(labels::GUESS_HELP).styled("hint"),
        });
        let marks = (0..=LAST_STOP).step_by(6).map(|index| Text::from(percent(&stop(index), 1)).styled("mark"));
        block("stack", [field, Text::joined(marks).given().styled("guess-scale").view(), echo])
    }

    /// The guess beside the answer. `why_high` says what tempts people to guess too high.
    pub fn recall(self, answer: Fraction, why_high: Text, answer_shown: Signal<bool>) -> AnyView {
        status("recall", move || {
            let answer_shown = answer_shown.get() && !is_covered();
            let hands = self
                .hands()
                .recall(RANGES.iter().rposition(|(_, start)| answer_shown && ratio(*start, 1000u16) <= answer));
            let Some(guess) = self.value().filter(|_| !Showing::now().present) else { return hands };
            let prediction = hands.then(labels::YOU_PREDICTED.with([chance(&guess).given()]).styled("prediction"));
            if !answer_shown {
                return prediction;
            }
            let verdict = match &guess / &answer {
                times if times > Fraction::from(2) => {
                    labels::GUESS_HIGH.with([significant(&times, 2).text.into()]).then(" ").then(why_high.clone())
                }
                times if times < ratio(1, 2u8) => labels::GUESS_LOW.into(),
                _ => labels::GUESS_CLOSE.into(),
            };
            prediction.then(labels::ANSWER_IS.with([brief_chance(&answer.clone().into())])).then(" ").then(verdict)
        })
    }
}
