//! How a plan turns out on average.

use super::plan::{Plan, Strategy};
use super::{bold, flat, martingale};
use crate::probability::fraction::{Fraction, Probability, ratio};
use crate::probability::real::{Chance, Real};
use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use serde::{Deserialize, Serialize};

/// Fractions are promised up to 20,000 digits. This leaves room for what cancels.
pub(super) const MOST_DIGITS: f64 = 21_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospects {
    pub success: Chance,
    /// The mean number of bets.
    pub duration: Real,
    /// The mean of all the stakes added up, in money.
    pub staked: Real,
}

/// A bet's chances as whole numbers: p = win / all, and q = lose / all.
pub(super) struct Ways {
    pub win: UBig,
    pub lose: UBig,
    pub all: UBig,
}

impl Ways {
    pub fn new(p: &Probability) -> Self {
        let (win, all) = (p.value().numerator().unsigned_abs(), p.value().denominator().clone());
        Self { lose: &all - &win, win, all }
    }

    /// About how many digits the chance of a run of so many bets has.
    pub fn digits(&self, bets: usize) -> f64 {
        self.all.to_f64().value().log10() * bets as f64
    }
}

impl Prospects {
    pub fn new(plan: &Plan) -> Self {
        Self::within(plan, MOST_DIGITS)
    }

    /// Rounds where the fractions would pass `most_digits`.
    pub(super) fn within(plan: &Plan, most_digits: f64) -> Self {
        match plan.strategy() {
            Strategy::Flat => flat::prospects(plan, most_digits),
            Strategy::Bold => bold::prospects(plan, most_digits),
            Strategy::Martingale => martingale::prospects(plan, most_digits),
        }
    }

    /// Whether solving takes only a few milliseconds.
    pub fn is_light(plan: &Plan) -> bool {
        let goal = plan.in_units().1 as usize;
        let bets = if plan.strategy() == Strategy::Martingale { 6 * goal } else { goal };
        goal <= 2000 && Ways::new(plan.p()).digits(bets) <= 2500.0
    }

    /// From the success, duration and money staked, each as a weight over `total`.
    pub(super) fn weighed([success, duration, staked]: [UBig; 3], total: &UBig, is_exact: bool) -> Self {
        let share = |weight: UBig| match is_exact {
            true => Real::from(ratio(weight, total.clone())),
            false => Real::near(&weight, total),
        };
        let success = match is_exact {
            true => ratio(success, total.clone()).into(),
            false => Chance { against: share(total - &success), of: share(success) },
        };
        Self { success, duration: share(duration), staked: share(staked) }
    }

    /// The mean of the money that is left at the end.
    pub fn final_purse(&self, plan: &Plan) -> Fraction {
        let [ruined, rich] = [0, plan.in_units().1].map(|units| Fraction::from(plan.money(units)));
        let success = self.success.of.exact().cloned().unwrap_or_else(|| self.success.of.nearby());
        &ruined + (rich - &ruined) * success
    }
}
