//! Two sides' dice on the table, rolled by hand.

use super::{TONES, verdict_names, verdict_tone};
use crate::charts::Tone;
use crate::context::{Text, browser, labels, notebook, say};
use crate::lessons::dice::{DICE, VERDICTS, text};
use crate::probability::dice::{Duel, Side, Verdict};
use crate::probability::random::Stream;
use crate::widgets::{Button, Score, block, numbered_die, pipped_die, scores, status};
use leptos::prelude::*;

fn tray(dice: Vec<Text>, caption: Text) -> Text {
    Text::joined(dice).styled("tray").then(caption.styled("tray-caption")).styled("corner")
}

/// The lesson's duel at rest, with the faces in turn.
pub fn still_life(captions: [Text; 2]) -> Text {
    let dice = |side: usize| {
        (0..i64::from(DICE[side])).map(|die| pipped_die((5 * die + 4 + side as i64) % 6 + 1, TONES[side])).collect()
    };
    let [a, b] = captions;
    tray(dice(0), TONES[0].paint(a)).then(tray(dice(1), TONES[1].paint(b))).styled("arena")
}

pub struct Arena {
    /// Each side is one group of dice.
    pub sides: [Side; 2],
    pub names: [Text; 2],
    /// Where the notebook keeps the tallies.
    pub key: String,
    pub face: fn(i64, Tone) -> Text,
    pub with_exact: bool,
}

impl Arena {
    pub fn view(self) -> AnyView {
        let Self { sides, names, key, face, with_exact } = self;
        let (chances, verdicts) = (Duel::new(&sides).chances(), verdict_names(names.clone()));
        let keys = StoredValue::new(VERDICTS.map(|verdict| format!("{key}.{verdict}")));
        let rolls = StoredValue::new(sides.map(|side| side.rolls()[0].clone()));
        let stream = StoredValue::new(Stream::new(browser::entropy(), 0));
        let (faces, throws) = (RwSignal::new(None::<[Vec<i64>; 2]>), RwSignal::new(0u32));
        let totals =
            move || faces.get().map(|faces| [0, 1].map(|side| rolls.read_value()[side].score(faces[side].clone())));

        let roll = move || {
            faces.set(Some(rolls.read_value().each_ref().map(|roll| roll.throw(&mut stream.write_value()))));
            throws.update(|throws| *throws += 1);
            let outcome = totals().map(|[a, b]| Verdict::of(a, b));
            for verdict in Verdict::ALL {
                notebook::count(&keys.read_value()[verdict as usize], outcome == Some(verdict));
            }
        };
        let picture = Text::live(move || {
            let corner = |side: usize| {
                let dice = match &*faces.read() {
                    Some(faces) => faces[side].iter().map(|value| face(*value, TONES[side])).collect(),
                    None => vec![numbered_die("?", TONES[side]); rolls.read_value()[side].count as usize],
                };
                let total = totals().map_or(Text::NONE, |totals| Text::from(totals[side]).styled("sum"));
                tray(dice, TONES[side].paint(names[side].clone()).then(total))
            };
            // The number of the throw makes even a repeat of the same faces tumble again.
            corner(0).then(corner(1)).styled(if throws.get() > 0 {
                format!("arena thrown throw-{}", throws.get())
            } else {
                "arena".into()
            })
        });
        let results = verdicts.clone();
        let result = status("narration", move || match totals() {
            Some([a, b]) => say!(text::result, a, b, verdict = results[Verdict::of(a, b) as usize].clone()),
            None => say!(text::roll_to_start),
        });
        let tallies = scores(with_exact, move || {
            let possible = (0..3).filter(|index| !chances[*index].is_zero());
            let score = |index: usize| {
                Score::noted(
                    &keys.read_value()[index],
                    verdicts[index].clone(),
                    verdict_tone(Verdict::ALL[index]),
                    Some(chances[index].clone()),
                )
            };
            possible.map(score).collect()
        });
        let clear =
            Button::new(labels::CLEAR_TALLIES, move || keys.read_value().iter().for_each(|key| notebook::clear(key)));
        let buttons =
            [Button::new(say!(text::roll), roll).class("button primary").view(), clear.class("button quiet").view()];
        block("stack", [picture, result, block("controls", buttons), block("tallies", [tallies])])
    }
}
