//! Problems about the chance of reaching a goal.

use super::{pick_chance, plan, text};
use crate::exercises::{Blank, Entry, Level, Problem};
use crate::language::{Text, labels, say};
use crate::lessons::ruin::parts::money;
use crate::lessons::ruin::settings::query;
use crate::probability::fraction::{Fraction, Probability, ratio};
use crate::probability::random::Stream;
use crate::probability::ruin::{Strategy, flat, solve, wheel};

const EASY: [(u8, u8); 4] = [(1, 3), (2, 3), (1, 4), (3, 4)];

fn success(purse: u32, goal: u32, p: &Probability) -> Blank {
    Blank::chance(flat::success(purse, goal, p))
        .with_mistake(ratio(purse, goal), say!(text::not_fair))
        .with_mistake(flat::success(purse, goal, &Probability::clamped(p.complement())), say!(text::not_upside_down))
        .with_mistake(p.value().pow((goal - purse) as isize), say!(text::not_straight))
}

pub fn by_formula(purse: u32, goal: u32, p: &Probability, answer: Text) -> Text {
    say!(text::formula_solution, purse, goal, r = p.complement() / p.value(), answer)
}

pub fn chain_table(goal: u32, p: &Probability) -> Problem {
    let first = flat::success(1, goal, p);
    let multiples = Text::join((1..=goal).map(|purse| (flat::success(purse, goal, p) / &first).into()), ", ");
    let solution = say!(text::chain_solution, p = p.value(), q = p.complement(), goal, multiples, first = &first);
    let columns = vec![say!(text::purse), labels::CHANCE.into()];
    let mut problem =
        Problem::table(say!(text::chain, goal = money(goal), p = p.value()), columns, say!(text::chain_hint), solution);
    for purse in 0..=goal {
        let is_end = purse.is_multiple_of(goal);
        let entry =
            if is_end { Entry::Given(flat::success(purse, goal, p).into()) } else { success(purse, goal, p).into() };
        problem.add_row(money(purse), vec![entry]);
    }
    problem.in_lab(query(&plan(1, goal, 1, p, Strategy::Flat)))
}

pub fn chain(stream: &mut Stream, level: Level) -> Problem {
    chain_table(
        level.of([3, 4, 5]),
        &pick_chance(stream, level.of([&EASY, &EASY[1..], &[(1, 3), (2, 3), (2, 5), (3, 5)]])),
    )
}

pub fn formula(stream: &mut Stream, level: Level) -> Problem {
    let (goal, bet) = level.of([
        (stream.between(4, 6), 1),
        (stream.between(4, 6), stream.pick(&[5, 10, 20])),
        (stream.pick(&[10, 15, 20]), 10),
    ]);
    let purse = stream.between(2, goal - 2);
    let p = if level == Level::Third { wheel::red() } else { pick_chance(stream, &EASY) };
    let blank =
        success(purse, goal, &p).with_mistake(flat::success(purse * bet, goal * bet, &p), say!(text::not_in_bets));
    let question =
        say!(text::formula, start = money(purse * bet), goal = money(goal * bet), bet = money(bet), p = p.value());
    let solution = say!(text::in_bets, purse, goal).then(" ").then(by_formula(purse, goal, &p, blank.shown()));
    Problem::new(question, blank, say!(text::formula_hint), solution).in_lab(query(&plan(
        purse * bet,
        goal * bet,
        bet,
        &p,
        Strategy::Flat,
    )))
}

pub fn bold(stream: &mut Stream, level: Level) -> Problem {
    let games: [&[(u32, u32)]; 3] = [&[(1, 4), (3, 4)], &[(3, 8), (5, 8), (7, 8)], &[(1, 5), (2, 5), (3, 5), (4, 5)]];
    let (purse, goal) = stream.pick(level.of(games));
    let p = pick_chance(stream, &[(1, 3), (2, 5), (1, 4)]);
    let unit = stream.pick(&[1, 5, 10]);
    let game = |purse: u32| plan(purse * unit, goal * unit, 1, &p, Strategy::Bold);
    let chance = |purse: u32| solve(&game(purse)).success.of.exact().cloned().unwrap_or_default();
    let blank = Blank::chance(chance(purse))
        .with_mistake(ratio(purse, goal), say!(text::not_fair))
        .with_mistake(flat::success(purse, goal, &p), say!(text::not_bold))
        .with_mistake(p.value().clone(), say!(text::not_one_bet));
    let mut purses = vec![purse];
    while let Some(next) = purses.last().map(|last| 2 * last % goal).filter(|next| *next > 0 && !purses.contains(next))
    {
        purses.push(next);
    }
    let equation = |purse: &u32| {
        let stake = *purse.min(&(goal - purse));
        say!(
            text::bold_equation,
            purse = purse * unit,
            up = (purse + stake) * unit,
            down = (purse - stake) * unit,
            p = p.value(),
            q = p.complement()
        )
    };
    let values = purses.iter().rev().map(|purse| say!(text::value, purse = purse * unit, value = chance(*purse)));
    let equations = Text::join(purses.iter().map(equation), ", ");
    let values = Text::join(values, ", ");
    let solution = say!(text::bold_solution, equations, goal = goal * unit, values);
    let question = say!(text::bold, start = money(purse * unit), goal = money(goal * unit), p = p.value());
    Problem::new(question, blank, say!(text::bold_hint), solution).in_lab(query(&game(purse)))
}

pub fn tennis(stream: &mut Stream, level: Level) -> Problem {
    let p = pick_chance(stream, &[(2, 3), (3, 5), (3, 4), (2, 5), (1, 3)]);
    let (lead, behind) = level.of([(2, 0), (2, 1), (3, stream.between(1, 2))]);
    let purse = lead - behind;
    let goal = 2 * lead;
    let blank = success(purse, goal, &p)
        .with_mistake(p.value().clone(), say!(text::not_one_bet))
        .with_mistake(Fraction::ONE - flat::success(purse, goal, &p), say!(text::not_losing));
    let question = if behind == 0 {
        say!(text::tennis, lead, p = p.value())
    } else {
        say!(text::tennis_behind, behind, lead, p = p.value())
    };
    let solution =
        say!(text::tennis_solution, lead, purse, goal).then(" ").then(by_formula(purse, goal, &p, blank.shown()));
    Problem::new(question, blank, say!(text::tennis_hint), solution).in_lab(query(&plan(
        purse,
        goal,
        1,
        &p,
        Strategy::Flat,
    )))
}
