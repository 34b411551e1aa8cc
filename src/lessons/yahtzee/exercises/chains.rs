//! Problems about transition matrices.

use super::{game, text};
use crate::exercises::{Blank, Entry, Level, Problem};
use crate::language::{Text, labels, say};
use crate::lessons::yahtzee::parts::matrix::entry;
use crate::lessons::yahtzee::parts::{settings, state};
use crate::probability::binomial::choose;
use crate::probability::chain::Chain;
use crate::probability::decimal::fixed;
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::pattern::Pattern;
use crate::probability::random::Stream;
use crate::probability::yahtzee::{Moves, Player, Rules};

fn alike(index: usize) -> Text {
    say!(text::group, size = state(index))
}

/// How the row of a player who holds at least two is counted.
fn row_solution(rules: Rules, held: u32) -> Text {
    let rolled = rules.dice() - held;
    let others = u64::from(rules.faces() - 1);
    let from = held as usize - 1;
    let [flexible, stubborn] = [Player::Flexible, Player::Stubborn].map(|player| rules.moves(player));
    let term = |matching: u32| {
        let rest = others.pow(rolled - matching);
        say!(text::row_term, matching, places = choose(rolled, matching), rest, ways = choose(rolled, matching) * rest)
    };
    let terms = Text::join((0..=rolled).map(term), " ");
    let moved = stubborn.ways(from, from) - flexible.ways(from, from);
    let change = if moved > 0 { say!(text::row_change, moved) } else { Text::NONE };
    let chances = Text::join((from..flexible.states()).map(|to| entry(&flexible, from, to)), ", ");
    say!(text::row_solution, all = flexible.all_ways(from), terms, change, chances)
}

pub fn matrix_row(stream: &mut Stream, level: Level) -> Problem {
    let (dice, held) = level.of([stream.pick(&[(5, 3), (4, 2)]), (6, 3), (5, 2)]);
    let faces = stream.pick(&[4, 6, 6, 6, 8]);
    let rules = game(dice, faces, 3);
    let from = held as usize - 1;
    let [flexible, stubborn] = [Player::Flexible, Player::Stubborn].map(|player| rules.moves(player));
    let moved = Text::over(stubborn.ways(from, from) - flexible.ways(from, from), flexible.all_ways(from));
    let columns = vec![say!(text::next_group), labels::CHANCE.into()];
    let mut problem =
        Problem::table(say!(text::row, dice, faces, held), columns, say!(text::row_hint), row_solution(rules, held));
    for to in from..flexible.states() {
        let one_order = stubborn.chance(from, to) / Fraction::from(choose(dice - held, (to - from) as u32));
        let blank = Blank::chance(flexible.chance(from, to))
            .with_mistake(stubborn.chance(from, to), say!(text::not_changed, moved = moved.clone()))
            .with_mistake(one_order, say!(text::not_which_dice));
        problem.add_row(alike(to), vec![blank.into()]);
    }
    problem.in_lab(settings(rules))
}

/// The states from `first` on, with a row and a column for each.
fn with_matrix(mut problem: Problem, moves: &Moves, first: usize, cell: &dyn Fn(usize, usize) -> Entry) -> Problem {
    let states = first..moves.states();
    problem.columns = [say!(text::from_to)].into_iter().chain(states.clone().map(alike)).collect();
    for from in states.clone() {
        problem.add_row(alike(from), states.clone().map(|to| cell(from, to)).collect());
    }
    problem
}

/// The moves that can be made are blank, in the rows from `first_blank` on.
fn matrix_cell(moves: &Moves, first_blank: usize, from: usize, to: usize) -> Entry {
    if from < first_blank || to < from {
        Entry::Given(entry(moves, from, to))
    } else {
        Blank::chance(moves.chance(from, to)).into()
    }
}

/// The chances in the rows from `first` on.
fn chances_from(moves: &Moves, first: usize) -> Vec<Fraction> {
    let states = moves.states();
    (first..states).flat_map(|from| (from..states).map(move |to| moves.chance(from, to))).collect()
}

/// The lesson's own matrix. Its first row is given, since that takes the whole pattern table.
pub fn whole_matrix() -> Problem {
    let moves = Rules::CLASSIC.moves(Player::Flexible);
    let solution = say!(text::matrix_solution).then(" ").then(row_solution(Rules::CLASSIC, 2));
    let problem = Problem::table(say!(text::matrix), Vec::new(), Text::NONE, solution);
    let from_row =
        |first: usize| with_matrix(problem.clone(), &moves, first, &|from, to| matrix_cell(&moves, 1, from, to));
    // Four alike has just one pattern, so its chance in the first row tells how many rolls have that pattern.
    let four_alike = Pattern(vec![4, 1]).count(Rules::CLASSIC.faces());
    from_row(0).with_clues(vec![four_alike.into()], from_row(1))
}

pub fn two_rolls(stream: &mut Stream, level: Level) -> Problem {
    let faces = stream.pick(&[3, 4, 6, 6]);
    let held = level.of([4u32, 3, 2]);
    let rules = game(5, faces, 2);
    let from = held as usize - 1;
    let moves = rules.moves(Player::Flexible);
    let goal = rules.goal();
    let answer = moves.chain().chance_after(2, from, goal);
    let at_once = moves.chance(from, goal);
    let blank = Blank::chance(answer.clone())
        .with_mistake(answer - &at_once, say!(text::not_finished))
        .with_mistake(&at_once * Fraction::from(2), say!(text::not_doubled))
        .with_mistake(at_once, say!(text::not_second_roll));
    let terms =
        Text::join((from..=goal).map(|via| entry(&moves, from, via).then(" × ").then(entry(&moves, via, goal))), " + ");
    let solution = say!(text::two_rolls_solution, terms, answer = blank.shown());
    let problem = Problem::new(say!(text::two_rolls, faces, held), blank, say!(text::two_rolls_hint), solution);
    let mut unaided = with_matrix(problem.clone(), &moves, from, &|from, to| matrix_cell(&moves, 0, from, to));
    unaided.question = say!(text::two_rolls_unaided, faces, held);
    with_matrix(problem, &moves, from, &|from, to| Entry::Given(entry(&moves, from, to)))
        .with_clues(chances_from(&moves, from), unaided)
        .in_lab(settings(rules))
}

/// State 0 is dry, and state 1 is wet.
pub fn weather(stream: &mut Stream, level: Level) -> Problem {
    let tenths = [stream.between(6, 9), stream.between(2, 5)].map(u64::from);
    let rows = tenths.map(|dry| vec![ratio(dry, 10u8), ratio(10 - dry, 10u8)]);
    let chain = Chain::new(rows.into()).expect("a day is dry or wet");
    let (days, today) = level.of([(2usize, 0), (3, 0), (4, 1)]);
    let decimal = |chance: Fraction| Text::from(fixed(&chance, 6));
    let [after_dry, after_wet] = [0, 1].map(|from| decimal(chain.chance(from, 0)));
    let day = |day: usize| {
        let [dry, wet] = [0, 1].map(|state| decimal(chain.chance_after(day - 1, today, state)));
        let after_dry = after_dry.clone();
        let after_wet = after_wet.clone();
        say!(
            text::weather_day,
            day = day as u64,
            dry,
            wet,
            after_dry,
            after_wet,
            result = decimal(chain.chance_after(day, today, 0))
        )
    };
    let solution = say!(text::weather_solution, days = Text::join((1..=days).map(day), " "));
    let one_path = chain.chance(today, 0) * chain.chance(0, 0).pow(days as isize - 1);
    let blank = Blank::chance(chain.chance_after(days, today, 0))
        .with_mistake(one_path, say!(text::not_one_path))
        .with_mistake(chain.chance_after(days - 1, today, 0), say!(text::not_last_day))
        .with_mistake(ratio(1, 2u8), say!(text::not_two_weathers));
    let start = if today == 0 { say!(text::dry_label) } else { say!(text::wet_label) };
    let rules = say!(
        text::weather_model,
        start,
        days = days as u64,
        after_dry = after_dry.clone(),
        after_wet = after_wet.clone()
    );
    let question = match today {
        0 => say!(text::weather_dry, after_dry, after_wet, days = days as u64),
        _ => say!(text::weather_wet, after_dry, after_wet, days = days as u64),
    };
    Problem::new(question, blank, say!(text::weather_hint), solution).with_rules(rules)
}
