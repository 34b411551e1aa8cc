//! A problem that goes from a chain of two states to its recurrence, general term and limit.

use super::text;
use crate::exercises::{Blank, Level, Problem};
use crate::language::{Text, say};
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::random::Stream;

/// The state that is asked about, and "anything else".
struct TwoStates {
    story: Text,
    rules: Text,
    /// Why the two chances below are what they are.
    reason: Text,
    staying: Fraction,
    coming: Fraction,
    starts_there: bool,
}

fn weather(stream: &mut Stream) -> TwoStates {
    let [staying, coming] = [stream.between(6, 9), stream.between(1, 5)].map(|tenths| ratio(tenths, 10u8));
    let [after_dry, after_wet] = [&staying, &coming].map(Text::from);
    TwoStates {
        story: say!(text::days, after_dry = after_dry.clone(), after_wet = after_wet.clone()),
        rules: say!(text::weather_model, start = say!(text::dry_label), days = "n", after_dry, after_wet),
        reason: say!(text::days_reason),
        staying,
        coming,
        starts_there: true,
    }
}

fn passing(stream: &mut Stream) -> TwoStates {
    let players = stream.between(3, 9);
    TwoStates {
        story: say!(text::passes, players),
        rules: say!(text::passes_model, players),
        reason: say!(text::passes_reason, others = players - 1),
        staying: Fraction::ZERO,
        coming: ratio(1, players - 1),
        starts_there: true,
    }
}

fn parity(stream: &mut Stream) -> TwoStates {
    let (reds, blues) =
        stream.pick(&[(1u32, 2u32), (1, 3), (1, 4), (2, 3), (2, 1), (3, 1), (3, 2), (1, 5), (4, 1), (2, 5)]);
    TwoStates {
        story: say!(text::odd_reds, reds, blues),
        rules: say!(text::odd_reds_model, reds, blues),
        reason: say!(text::odd_reds_reason),
        staying: ratio(blues, reds + blues),
        coming: ratio(reds, reds + blues),
        starts_there: false,
    }
}

/// With its sign before the fraction, and not over the bar.
fn signed(value: &Fraction) -> Text {
    if *value < Fraction::ZERO { Text::from("−").then(-value) } else { value.into() }
}

pub fn recurrence(stream: &mut Stream, level: Level) -> Problem {
    let TwoStates { story, rules, reason, staying, coming, starts_there } =
        level.of([weather, passing, parity])(stream);
    let a = &staying - &coming;
    let first = Fraction::from(u8::from(starts_there));
    let fixed = &coming / (Fraction::ONE - &a);
    let gap = &first - &fixed;
    let solution = say!(
        text::recurrence_solution,
        reason,
        staying = &staying,
        coming = &coming,
        a = signed(&a),
        fixed = &fixed,
        first = &first,
        gap = signed(&gap)
    );
    let blanks = [
        (
            say!(text::constant_a),
            Blank::signed(a.clone())
                .with_mistake(staying, say!(text::not_both_ways))
                .with_mistake(-&a, say!(text::not_that_sign)),
        ),
        (say!(text::constant_b), Blank::signed(coming.clone())),
        (say!(text::constant_c), Blank::signed(fixed.clone()).with_mistake(coming.clone(), say!(text::not_fixed))),
        (
            say!(text::constant_d),
            Blank::signed(gap.clone())
                .with_mistake(first, say!(text::not_the_gap))
                .with_mistake(gap * a, say!(text::not_from_zero)),
        ),
        (say!(text::the_limit), Blank::chance(fixed).with_mistake(coming, say!(text::not_fixed))),
    ];
    let columns = vec![say!(text::to_find), say!(text::its_value)];
    let mut problem = Problem::table(story, columns, say!(text::recurrence_hint), solution);
    for (name, blank) in blanks {
        problem.add_row(name, vec![blank.into()]);
    }
    problem.with_rules(rules)
}
