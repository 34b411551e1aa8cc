//! Practice, worksheet, program and class experiment for the Monty Hall lesson.

mod clues;
mod doors;
mod rules;
mod together;

crate::language::prose!("monty-exercises");

use super::parts::classic;
use super::settings;
use crate::exercises::{Cost, Exercises, Kind, Program, Sheet, mistakes};
use crate::language::say;
use crate::link::Reader;
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::monty::{Event, HostKind};

pub use together::{EXPERIMENT, PRESET, class_game};

pub const BOOK: &crate::language::Book = &text::BOOK;

pub static EXERCISES: Exercises = Exercises {
    kinds: &[
        Kind { id: "doors", name: || say!(text::doors_name), make: doors::many_doors },
        Kind { id: "patterns", name: || say!(text::patterns_name), make: doors::patterns },
        Kind { id: "grid", name: || say!(text::grid_name), make: clues::grid },
        Kind { id: "given", name: || say!(text::given_name), make: clues::given },
        Kind { id: "test", name: || say!(text::test_name), make: clues::medical_test },
    ],
    mistakes: mistakes![
        not_even: "patterns",
        not_shared: "many-doors",
        not_unchanged: "group",
        not_two_choices: "patterns",
        not_knowing: "hosts",
        not_joint: "bayes",
        not_in_row: "patterns",
        not_multiplied: "bayes",
        not_usual: "bias",
        not_staying: "clue",
        not_reversed: "bayes",
        not_one_test: "mystery",
        not_accuracy: "clue",
    ],
    sheet,
    program,
    rules: rules::rules,
};

fn sheet() -> Sheet {
    let games = 20u32;
    Sheet {
        prediction: say!(text::prediction),
        answer: say!(text::prediction_answer, stay = classic(Event::StayWins), switch = classic(Event::SwitchWins)),
        props: say!(text::props, each = games / 2),
        games,
        key_table: doors::pattern_table(3, 1, 1),
    }
}

/// Who wins depends only on whether the host knows, and on how often each first pick gets an offer.
fn program(reader: &mut Reader) -> Program {
    let show = settings::show(reader);
    let knows = show.host().kind != HostKind::Ignorant;
    let holding_car = ratio(1, show.doors());
    let offered = |event: Event| show.chance(event).unwrap_or_default();
    let offers = [
        offered(Event::StayWins) / &holding_car,
        (offered(Event::Offer) - offered(Event::StayWins)) / (Fraction::ONE - holding_car),
    ];
    let [on_car, on_goat] = offers.map(|chance| Program::fraction(&if knows { chance } else { Fraction::ONE }));
    Program {
        template: include_str!("program.py"),
        settings: vec![
            ("DOORS", show.doors().to_string()),
            ("OPENS", show.opens().to_string()),
            ("HOST_KNOWS", if knows { "True" } else { "False" }.into()),
            ("OFFERS_IF_CAR", on_car),
            ("OFFERS_IF_GOAT", on_goat),
        ],
        cost: Cost { one_game: 10.0 + 5.0 * f64::from(show.doors()), exact_answer: 0.0 },
        explanation: say!(text::program),
    }
}

#[cfg(test)]
mod tests;
