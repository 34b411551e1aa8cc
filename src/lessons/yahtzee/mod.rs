//! The Yahtzee lesson.

#[cfg(feature = "app")]
mod exercises;
#[cfg(feature = "app")]
mod parts;
#[cfg(feature = "app")]
mod steps;

#[cfg(feature = "app")]
crate::context::prose!("yahtzee");

use super::{Lesson, Model, NamedValue};
use crate::input;
use crate::link::Reader;
use crate::part::part;
use crate::probability::fraction::Fraction;
use crate::probability::yahtzee::{
    Advisor, Hand, MAX_DICE, MAX_FACES, MAX_ROLLS, Outlook, ROLLS, Rules, Target, Turns,
};

pub const LESSON: Lesson = Lesson {
    id: "yahtzee",
    model: part!(yahtzee_model: Model = &MODEL),
    #[cfg(feature = "app")]
    outline: &steps::OUTLINE,
};

const COUNTS: &[&str] = &["sim-success"];

static MODEL: Model = Model {
    values: &[("lab", lab_values), ("advisor", advisor_values)],
    experiment: |reader| Box::new(Turns::new(rules(reader))),
    counts: COUNTS,
    #[cfg(feature = "app")]
    solve: None,
};

const TARGETS: [(&str, Target); 6] = [
    ("yahtzee", Target::Yahtzee),
    ("four-kind", Target::FourKind),
    ("three-kind", Target::ThreeKind),
    ("full-house", Target::FullHouse),
    ("small-straight", Target::SmallStraight),
    ("large-straight", Target::LargeStraight),
];

fn rules(reader: &mut Reader) -> Rules {
    let usual = Rules::CLASSIC;
    let dice = reader.count("dice", 2..=MAX_DICE, usual.dice());
    let faces = reader.count("faces", 2..=MAX_FACES, usual.faces());
    Rules::new(dice, faces, reader.count("rolls", 1..=MAX_ROLLS, usual.rolls())).unwrap_or(usual)
}

/// What the advisor is asked.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    target: Target,
    hand: Option<Hand>,
    left: u32,
}

fn position(reader: &mut Reader) -> Position {
    Position {
        target: reader.choice("target", &TARGETS),
        hand: reader.optional("hand", &"–", input::hand),
        left: reader.count("left", 0..=ROLLS - 1, ROLLS - 1),
    }
}

fn step_name(from: usize, to: usize) -> String {
    format!("step-{}-{}", from + 1, to + 1)
}

fn results(outlook: &Outlook) -> [(&'static str, Fraction); 4] {
    [
        ("success", outlook.success()),
        ("expected-rolls", outlook.expected_rolls[0].clone()),
        ("rolls-for-50", outlook.rolls_for(50).into()),
        ("rolls-for-95", outlook.rolls_for(95).into()),
    ]
}

fn lab_values(reader: &mut Reader) -> Vec<NamedValue> {
    let outlook = Outlook::new(rules(reader));
    let states = 0..outlook.chain.states();
    let moves = states.clone().flat_map(|from| states.clone().map(move |to| (from, to)));
    let steps = moves.map(|(from, to)| (step_name(from, to), Some(outlook.chain.chance(from, to))));
    results(&outlook).into_iter().map(|(name, value)| (name.to_owned(), Some(value))).chain(steps).collect()
}

fn advisor_values(reader: &mut Reader) -> Vec<NamedValue> {
    let Position { target, hand, left } = position(reader);
    vec![("best".into(), Some(Advisor::new(target).best(hand, left)))]
}
