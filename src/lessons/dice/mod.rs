//! The dice duel lesson.

#[cfg(feature = "app")]
mod exercises;
#[cfg(feature = "app")]
mod parts;
#[cfg(feature = "app")]
mod steps;

#[cfg(feature = "app")]
crate::context::prose!("dice");

use super::{Lesson, Model, NamedValue};
use crate::input;
use crate::link::Reader;
use crate::part::part;
use crate::probability::dice::{Duel, Duels, Side};

pub const LESSON: Lesson = Lesson {
    id: "dice",
    model: part!(dice_model: Model = &MODEL),
    #[cfg(feature = "app")]
    outline: &steps::OUTLINE,
};

const COUNTS: &[&str] = &["sim-win", "sim-tie", "sim-loss"];

static MODEL: Model = Model {
    values: &[("lab", values)],
    experiment: |reader| Box::new(Duels::new(&sides(reader))),
    counts: COUNTS,
    #[cfg(feature = "app")]
    solve: Some(|reader| {
        postcard::to_allocvec(&crate::probability::dice::Report::new(&Duel::new(&sides(reader)))).ok()
    }),
};

/// The link's key for each side.
const KEYS: [&str; 2] = ["a", "b"];
/// The dice on each side in the lesson's question.
const DICE: [u32; 2] = [5, 10];
const VERDICTS: [&str; 3] = ["win", "tie", "loss"];
const MEANS: [&str; 2] = ["mean-a", "mean-b"];
const VARIANCES: [&str; 2] = ["variance-a", "variance-b"];

fn sides(reader: &mut Reader) -> [Side; 2] {
    [0, 1].map(|side| {
        let usual = Side::ordinary(DICE[side]);
        reader.optional(KEYS[side], &input::dice_notation(&usual), input::dice).unwrap_or(usual)
    })
}

fn values(reader: &mut Reader) -> Vec<NamedValue> {
    let duel = Duel::new(&sides(reader));
    let moments =
        (0..2).flat_map(|side| [(MEANS[side], duel.0[side].mean()), (VARIANCES[side], duel.0[side].variance())]);
    VERDICTS
        .into_iter()
        .zip(duel.chances())
        .chain(moments)
        .map(|(name, value)| (name.to_owned(), Some(value)))
        .collect()
}
