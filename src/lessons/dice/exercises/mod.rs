//! Practice, worksheet, program and class experiment for the dice lesson.

mod duels;
mod program;
mod together;
mod totals;

crate::language::prose!("dice-exercises");

use super::DICE;
use super::parts::setup;
use crate::exercises::{Exercises, Kind, Sheet, mistakes};
use crate::input::dice_notation;
use crate::language::{Text, say};
use crate::link::{Query, Reader};
use crate::probability::dice::{Die, Duel, Roll, Side};

pub use together::{EXPERIMENT, PRESET, class_game};

pub const BOOK: &crate::language::Book = &text::BOOK;

pub static EXERCISES: Exercises = Exercises {
    kinds: &[
        Kind { id: "total", name: || say!(text::total_name), make: totals::one_total },
        Kind { id: "distribution", name: || say!(text::table_name), make: totals::distribution },
        Kind { id: "duel", name: || say!(text::duel_name), make: duels::duel },
        Kind { id: "mean", name: || say!(text::mean_name), make: totals::moments },
        Kind { id: "match", name: || say!(text::match_name), make: duels::football },
    ],
    mistakes: mistakes![
        not_even: "one-and-two",
        not_itself: "one-and-two",
        not_ordered: "one-and-two",
        not_ties: "grid",
        not_other_side: "grid",
        not_half_each: "grid",
        not_half: "n-vs-2n",
        not_one_die_scaled: "n-vs-2n",
        not_one_die: "n-vs-2n",
        not_subtracted: "n-vs-2n",
        not_three_results: "grid",
        not_replayed: "grid",
    ],
    sheet,
    program: program::program,
    rules,
};

fn side(dice: impl IntoIterator<Item = (u32, Die)>) -> Side {
    let rolls = dice.into_iter().map(|(count, die)| Roll::new(count, die)).collect();
    Side::new(rolls, 0).expect("a few small dice are within the limits")
}

fn numbered(count: u32, faces: u32) -> Side {
    side([(count, Die::Numbered(faces))])
}

fn lab(a: Side, b: Side) -> Query {
    setup(&[a, b]).settings
}

fn listed<T: Into<Text>>(items: impl IntoIterator<Item = T>, between: &str) -> Text {
    Text::join(items.into_iter().map(Into::into), between)
}

fn rules(reader: &mut Reader) -> Text {
    let [a, b] = super::sides(reader).map(|side| dice_notation(&side));
    say!(text::model, a, b)
}

fn sheet() -> Sheet {
    let games = 20u32;
    let win = Duel::ordinary(DICE[0], DICE[1]).win();
    Sheet {
        prediction: say!(text::prediction),
        answer: Sheet::wins_in(1000, &win),
        props: say!(text::props, games),
        games,
        key_table: duels::one_against_two(),
    }
}

#[cfg(test)]
mod tests;
