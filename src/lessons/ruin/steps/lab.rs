//! Any purse, goal, bet, chance and strategy.

use super::parts::paths::simulated_paths;
use super::parts::{REACHED, RUINED, money, setup, simulator};
use super::settings::{self, STRATEGIES};
use super::text::{self, lab};
use crate::charts::Tone;
use crate::context::worker::solved;
use crate::context::{Link, Text, say};
use crate::input::{self, InputError};
use crate::lessons::Page;
use crate::lessons::ruin::RESULTS;
use crate::probability::ruin::{MAX_MONEY, Plan, Prospects, Strategy};
use crate::widgets::{
    Amount, Quantity, block, checked_count_field, option_menu, probability_field, quantities, solving_failure, status,
};
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// How far the sliders go, in bets. Larger amounts can be typed.
const SLIDER_BETS: u32 = 1000;

fn amounts(plan: &Plan) -> [u32; 3] {
    [plan.start(), plan.goal(), plan.bet()]
}

fn slider_ranges(plan: &Plan) -> [RangeInclusive<u32>; 3] {
    let [start, goal, bet] = amounts(plan);
    let furthest = plan.unit().saturating_mul(SLIDER_BETS - 1).min(MAX_MONEY).max(goal);
    [start.min(1)..=goal - 1, start + 1..=furthest, goal.div_ceil(SLIDER_BETS - 1).min(bet)..=start.max(bet)]
}

/// The field for one of [`amounts`]. It takes only a value that suits the others.
fn amount_field(link: Link, plan: Memo<Plan>, index: usize, label: Text) -> AnyView {
    let accept = move |text: String| {
        let plan = plan.get_untracked();
        let mut amounts = amounts(&plan);
        amounts[index] = input::count(&text, u64::from(index > 0)..=MAX_MONEY.into())? as u32;
        let [start, goal, bet] = amounts;
        Plan::new(start, goal, bet, plan.p().clone(), plan.strategy()).map_err(InputError::Plan)?;
        link.edit(&|query| settings::KEYS.into_iter().zip(amounts).for_each(|(key, amount)| query.set(key, amount)));
        Ok(())
    };
    let value = Signal::derive(move || amounts(&plan.read())[index]);
    checked_count_field(
        label,
        value,
        Signal::derive(move || slider_ranges(&plan.read())[index].clone()),
        Callback::new(accept),
    )
}

fn rule(plan: &Plan) -> Text {
    let (purse, goal) = plan.in_units();
    match plan.strategy() {
        _ if purse == 0 => say!(lab::cannot_bet),
        Strategy::Bold => say!(lab::bold_rule),
        Strategy::Martingale => say!(lab::martingale_rule, bet = money(plan.bet())),
        Strategy::Flat => say!(lab::flat_rule, purse, goal),
    }
}

pub fn page(link: Link) -> Page {
    let plan = link.read(settings::plan);
    let (solution, retry) =
        solved(setup(plan), move || Prospects::is_light(&plan.read()).then(|| Prospects::new(&plan.read())));
    let prospects = move || solution.read().ready().cloned();
    let values = quantities(move || {
        let values = prospects().map_or([const { Amount::Pending }; 3], |prospects| {
            let Prospects { success, duration, .. } = (*prospects).clone();
            [Amount::chance(success.clone()), Amount::chance(success.complement()), Amount::number(duration)]
        });
        let looks =
            [(say!(text::reached), REACHED), (say!(text::ruined), RUINED), (say!(text::mean_bets), Tone::MUTED)];
        let quantity = |((name, (label, tone)), value)| Quantity { name, label, tone, value };
        RESULTS.into_iter().zip(looks).zip(values).map(quantity).collect()
    });
    let names = [say!(lab::flat), say!(text::bold), say!(text::martingale_name)];
    let strategy =
        option_menu(link, ("strategy", STRATEGIES), move || plan.read().strategy(), say!(text::strategy), names);
    let aside = [
        strategy,
        amount_field(link, plan, 0, say!(text::start)),
        amount_field(link, plan, 1, say!(text::goal)),
        amount_field(link, plan, 2, say!(lab::bet)),
        probability_field(link, "p", say!(text::win_chance), Signal::derive(move || plan.read().p().clone())),
        solving_failure(move || solution.read().has_failed(), retry),
        values,
    ];
    let simulator =
        simulator(link, plan, Signal::derive(move || prospects().map(|prospects| prospects.success.clone())));
    let paths = block("stack", [status("rule", move || rule(&plan.read())), simulated_paths(simulator, plan)]);
    let figure = block("lab", [paths, simulator.view(simulator.share_chart(say!(text::success_rate)))]);
    Page::new(say!(lab::body), figure).with(block("stack tight", aside))
}
