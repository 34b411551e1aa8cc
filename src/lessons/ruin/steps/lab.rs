//! Any purse, goal, bet, chance and strategy.

use super::parts::paths::simulated_paths;
use super::parts::{REACHED, RUINED, money, setup, simulator};
use super::settings::{self, BET, GOAL, START, STRATEGY, WIN_CHANCE};
use super::text::{self, lab};
use crate::browser::priority::Priority;
use crate::charts::Tone;
use crate::figures::{IconShape, Icons, icon_array};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::lessons::ruin::RESULTS;
use crate::navigation::Link;
use crate::probability::decimal::significant;
use crate::probability::fraction::Fraction;
use crate::probability::real::Chance;
use crate::probability::ruin::{MAX_MONEY, Plan, PlanSummary, Strategy, is_quick_to_solve, solve};
use crate::widgets::{Amount, Form, Lab, Quantity, block, count_stops, drawing, quantities, solving_failure, status};
use crate::worker::solved;
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// How far the sliders go, in bets. Larger amounts can be typed.
const SLIDER_BETS: u32 = 1000;
const CROWD: u32 = 1000;
const CROWD_COLUMNS: u32 = 50;

/// For the start, the goal and the bet: the amounts that suit the other two.
fn slider_ranges(plan: &Plan) -> [RangeInclusive<u32>; 3] {
    let start = plan.start();
    let goal = plan.goal();
    let bet = plan.bet();
    let furthest = plan.unit().saturating_mul(SLIDER_BETS - 1).min(MAX_MONEY).max(goal);
    [start.min(1)..=goal - 1, start + 1..=furthest, goal.div_ceil(SLIDER_BETS - 1).min(bet)..=start.max(bet)]
}

/// Says where a game ends, if whole bets do not lead exactly to the goal or to nothing.
fn odd_change(plan: &Plan) -> Text {
    let top = plan.money(plan.in_units().1);
    let bottom = plan.money(0);
    let past_goal = (top > plan.goal().into()).then(|| say!(lab::past_goal, top = money(top)));
    let left_over = (bottom > 0).then(|| say!(lab::left_over, bottom = money(bottom)));
    Text::joined(past_goal.into_iter().chain(left_over).map(|sentence| Text::from(" ").then(sentence)))
}

fn rule(plan: &Plan) -> Text {
    let (purse, goal) = plan.in_units();
    match plan.strategy() {
        _ if purse == 0 => say!(lab::cannot_bet),
        Strategy::Bold => say!(lab::bold_rule),
        Strategy::Martingale => say!(lab::martingale_rule, bet = money(plan.bet())).then(odd_change(plan)),
        Strategy::Flat => say!(lab::flat_rule, purse, goal).then(odd_change(plan)),
    }
}

/// How a crowd of gamblers ends up on average, to the nearest gambler.
fn crowd(success: &Chance) -> Text {
    let mean = success.of.nearby() * Fraction::from(CROWD);
    let winners: u32 = mean.round().try_into().unwrap_or(0);
    let kinds = [
        Icons { count: winners, tone: REACHED, shape: IconShape::Square },
        Icons { count: CROWD - winners, tone: RUINED, shape: IconShape::Disc },
    ];
    let caption = say!(lab::crowd, all = CROWD, winners = significant(&mean, 3)).styled("crowd-note");
    icon_array(CROWD_COLUMNS, &kinds).then(caption).answer().styled("gamblers")
}

pub fn page(link: Link) -> Page {
    let (plan, form) = Form::linked(link, settings::plan);
    let (solution, retry) =
        solved(Priority::Numbers, setup(plan), move || is_quick_to_solve(&plan.read()).then(|| solve(&plan.read())));
    let summary = move || solution.read().ready().cloned();
    let values = quantities(move || {
        let values = summary().map_or([const { Amount::Pending }; 3], |summary| {
            let PlanSummary { success, duration, .. } = (*summary).clone();
            [Amount::chance(success.clone()), Amount::chance(success.complement()), Amount::number(duration)]
        });
        let looks =
            [(say!(text::reached), REACHED), (say!(text::ruined), RUINED), (say!(text::mean_bets), Tone::MUTED)];
        let quantity = |((name, (label, tone)), value)| Quantity::new(name, label, tone, value);
        RESULTS.into_iter().zip(looks).zip(values).map(quantity).collect()
    });
    let strategies = vec![say!(lab::flat), say!(text::bold), say!(text::martingale_name)];
    let amount = |index: usize, key: &'static str, label: Text| {
        let stops = Signal::derive(move || count_stops(slider_ranges(&plan.read())[index].clone()));
        form.field(key, label).sliding(stops).view()
    };
    let aside = [
        form.menu(STRATEGY.key, say!(text::strategy), strategies),
        amount(0, START.key, say!(text::start)),
        amount(1, GOAL.key, say!(text::goal)),
        amount(2, BET.key, say!(lab::bet)),
        form.field(WIN_CHANCE.key, say!(text::win_chance)).view(),
        solving_failure(move || solution.read().has_failed(), retry),
        status("rule", move || rule(&plan.read())),
    ];
    let simulator = simulator(link, plan, Signal::derive(move || summary().map(|summary| summary.success.clone())));
    let figure = Lab {
        answer: values,
        exact: drawing(labels::DIAGRAM, move || summary().map_or(Text::NONE, |summary| crowd(&summary.success))),
        simulator,
        title: say!(text::success_rate),
        beside: Some(Callback::new(move |()| simulated_paths(simulator, plan))),
    }
    .view();
    Page::new(say!(lab::body), figure).with_aside(block("stack tight", aside))
}
