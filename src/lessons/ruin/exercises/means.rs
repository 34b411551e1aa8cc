//! Problems about fair games, mean losses and mean lengths.

use super::chances::by_formula;
use super::{pick_chance, plan, text};
use crate::exercises::{Blank, Level, Problem};
use crate::language::say;
use crate::lessons::ruin::parts::money;
use crate::lessons::ruin::settings::query;
use crate::probability::fraction::{Fraction, Probability, ratio};
use crate::probability::random::Stream;
use crate::probability::ruin::{Strategy, flat};

pub fn fair_game(stream: &mut Stream, level: Level) -> Problem {
    let purse = stream.between(2, 6);
    let gain = stream.between(7, 14);
    let fair = Probability::half();
    let goal = purse + gain;
    let bet = level.of([1, 1, stream.pick(&[5, 10, 20])]);
    let start = money(purse * bet);
    let target = money(goal * bet);
    let success = flat::success(purse, goal, &fair);
    let problem = if level == Level::First {
        let blank = Blank::chance(success)
            .with_mistake(ratio(1, 2u8), say!(text::not_half))
            .with_mistake(ratio(purse, gain), say!(text::not_gain))
            .with_mistake(ratio(gain, goal), say!(text::not_losing));
        let solution = say!(text::fair_solution, purse, goal, answer = blank.shown());
        Problem::new(say!(text::fair, start, goal = target), blank, say!(text::fair_hint), solution)
    } else {
        let blank = Blank::number(flat::duration(purse, goal, &fair, &success))
            .with_mistake((purse * gain * bet * bet).into(), say!(text::not_in_bets))
            .with_mistake((purse * goal).into(), say!(text::not_whole_goal))
            .with_mistake(gain.into(), say!(text::not_shortest));
        let solution = say!(text::in_bets, purse, goal).then(" ").then(say!(
            text::length_solution,
            purse,
            gain,
            answer = blank.shown()
        ));
        Problem::new(
            say!(text::length, start, goal = target, bet = money(bet)),
            blank,
            say!(text::length_hint),
            solution,
        )
    };
    problem.in_lab(query(&plan(purse * bet, goal * bet, bet, &fair, Strategy::Flat)))
}

pub fn edge(stream: &mut Stream, level: Level) -> Problem {
    if level == Level::First {
        let p = pick_chance(stream, &[(9, 20), (2, 5), (12, 25)]);
        let bets = stream.pick(&[50u32, 100, 200]);
        let bet = stream.pick(&[2u32, 5, 10]);
        let edge = flat::edge(&p);
        let staked = Fraction::from(bets * bet);
        let blank = Blank::number(&edge * &staked)
            .with_mistake(p.complement() * &staked, say!(text::not_net))
            .with_mistake(&edge * &staked / Fraction::from(2), say!(text::not_half_edge));
        let solution =
            say!(text::loss_solution, p = p.value(), q = p.complement(), edge, staked, answer = blank.shown());
        return Problem::new(
            say!(text::loss, bet = money(bet), bets, p = p.value()),
            blank,
            say!(text::edge_hint),
            solution,
        );
    }
    let p = pick_chance(stream, &[(1, 3), (2, 5), (1, 4)]);
    let goal = level.of([4, 4, stream.between(4, 6)]);
    let purse = stream.between(1, goal - 1);
    let success = flat::success(purse, goal, &p);
    let edge = flat::edge(&p);
    let loss = Fraction::from(purse) - Fraction::from(goal) * &success;
    let start = money(purse);
    let target = money(goal);
    let working = say!(text::final_loss, purse, goal, success = &success, loss = &loss);
    let problem = if level == Level::Second {
        let blank = Blank::number(loss)
            .with_mistake(Fraction::from(purse) * (Fraction::ONE - &success), say!(text::not_net))
            .with_mistake(edge, say!(text::not_one_edge));
        let unaided = Problem::new(
            say!(text::game_loss_unaided, start = start.clone(), goal = target.clone(), p = p.value()),
            blank.clone(),
            say!(text::game_loss_hint),
            by_formula(purse, goal, &p, (&success).into()).then(" ").then(working.clone()),
        );
        let question = say!(text::game_loss, start, goal = target, p = p.value(), success = &success);
        Problem::new(question, blank, say!(text::game_loss_hint), working).with_clues(vec![success], unaided)
    } else {
        let blank = Blank::number(flat::duration(purse, goal, &p, &success))
            .with_mistake((purse * (goal - purse)).into(), say!(text::not_fair_length))
            .with_mistake(Fraction::from(purse) / &edge, say!(text::not_always_ruined));
        let solution = working.then(" ").then(say!(text::game_length_solution, edge, loss, answer = blank.shown()));
        Problem::new(
            say!(text::game_length, start, goal = target, p = p.value()),
            blank,
            say!(text::edge_hint),
            solution,
        )
    };
    problem.in_lab(query(&plan(purse, goal, 1, &p, Strategy::Flat)))
}
