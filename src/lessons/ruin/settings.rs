//! The plan that a link describes, and the link that describes a plan.

use crate::input::InputError;
use crate::link::{Query, Reader};
use crate::probability::ruin::{MAX_MONEY, Plan, PlanError, Strategy};

pub const KEYS: [&str; 5] = ["start", "goal", "bet", "p", "strategy"];
pub const STRATEGIES: [(&str, Strategy); 3] =
    [("flat", Strategy::Flat), ("bold", Strategy::Bold), ("martingale", Strategy::Martingale)];

pub fn plan(reader: &mut Reader) -> Plan {
    let usual = Plan::classic();
    let mut start = reader.count("start", 0..=MAX_MONEY, usual.start());
    let mut goal = reader.count("goal", 1..=MAX_MONEY, usual.goal());
    let bet = reader.count("bet", 1..=MAX_MONEY, usual.bet());
    let (p, strategy) = (reader.probability("p", usual.p().clone()), reader.choice("strategy", &STRATEGIES));
    // The usual start and goal suit every bet and strategy, so this ends once both are back.
    loop {
        match Plan::new(start, goal, bet, p.clone(), strategy) {
            Ok(plan) => return plan,
            Err(error @ PlanError::StartNotBelowGoal) if usual.start() < goal => {
                start = usual.start();
                reader.reject("start", InputError::Plan(error), start);
            }
            Err(error) => {
                goal = usual.goal();
                reader.reject("goal", InputError::Plan(error), goal);
            }
        }
    }
}

pub fn query(plan: &Plan) -> Query {
    let mut query = Query::default();
    query.set("start", plan.start());
    query.set("goal", plan.goal());
    query.set("bet", plan.unit());
    query.set("p", plan.p());
    query.set("strategy", STRATEGIES.iter().find(|(_, known)| *known == plan.strategy()).map_or("", |(id, _)| id));
    query
}
