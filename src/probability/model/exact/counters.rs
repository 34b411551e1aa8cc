//! A counter could take endless values, but only so much of it affects the game. The rest is a reward, not state.

use super::drift::{Drift, Drifts, number};
use super::passes::Lowered;
use super::states::State;
use super::steps::{Program, Step, Work};
use super::weight::{Effect, Weight};
use crate::probability::fraction::Fraction;
use crate::probability::model::arithmetic::calculate;
use crate::probability::model::fault::{Budget, Stop};
use crate::probability::model::syntax::{Expr, Name, Operator};
use crate::probability::model::value::Value;

/// Names that are lowered together, so that their differences stay. Most often there is one.
pub struct Counter {
    pub names: Vec<Name>,
    ceiling: Option<Fraction>,
    period: Option<Fraction>,
    payoff: Payoff,
    moments: usize,
}

/// What the answer gains for each 1 that is taken off.
#[derive(Clone, PartialEq)]
enum Payoff {
    Nothing,
    Plus(Fraction),
    Times(Fraction),
    /// The name is only ever multiplied, and the answer is in proportion to it. All of it is taken off.
    Itself,
    /// The answer is the counter, and is wanted only up to the ceiling.
    Tabled,
}

/// What the question wants of its subject.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Value,
    /// The first so many.
    Moments(usize),
    /// Its values, though a counter's may be lumped together from here up.
    ValuesBelow(u32),
}

impl Wish {
    fn moments(self) -> usize {
        if let Self::Moments(count) = self { count } else { 0 }
    }
}

/// Pairs are tried among no more names than this.
const MOST_PAIRED: usize = 6;

/// `name = … name …`
fn update_of(step: &Step) -> Option<(Name, &Expr)> {
    let Work::Set(name, expr) = &step.work else { return None };
    expr.reads().contains(name).then_some((*name, expr))
}

/// The counters of a program. Those in `refused` have been seen to fall.
pub fn find(program: &Program, wish: Wish, refused: &[Name]) -> Vec<Counter> {
    let loops = program.block.all().into_iter().filter(|step| step.work.is_loop());
    let mut names: Vec<Name> = loops.flat_map(Step::all).filter_map(update_of).map(|(name, _)| name).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(|name| !refused.contains(name));
    let mut counters: Vec<Counter> = Vec::new();
    let mut try_groups = |groups: Vec<Vec<Name>>, names: &mut Vec<Name>| {
        for group in groups {
            if group.iter().all(|name| names.contains(name))
                && let Some(counter) = added_to(program, &group, wish).or_else(|| multiplied(program, &group, wish))
            {
                names.retain(|name| !group.contains(name));
                counters.push(counter);
            }
        }
    };
    try_groups(names.iter().map(|name| vec![*name]).collect(), &mut names);
    if (2..=MOST_PAIRED).contains(&names.len()) {
        let pairs =
            names.iter().flat_map(|one| names.iter().filter(move |other| one < *other).map(|other| vec![*one, *other]));
        try_groups(pairs.chain([names.clone()]).collect(), &mut names);
    }
    counters
}

/// The places of the first and the last of the outermost steps that update one of these names.
fn updating_steps(program: &Program, names: &[Name]) -> Option<(usize, usize)> {
    let updates = |step: &Step| step.all().into_iter().filter_map(update_of).any(|(name, _)| names.contains(&name));
    Some((program.block.steps.iter().position(updates)?, program.block.steps.iter().rposition(updates)?))
}

fn added_to(program: &Program, names: &[Name], wish: Wish) -> Option<Counter> {
    let (first, last) = updating_steps(program, names)?;
    let mut drifts = Drifts { moving: names.iter().map(|name| (*name, Drift::COUNTER)).collect(), ..Drifts::default() };
    let mut is_reset = false;
    let mut power = None;
    // Before the first update nothing has been taken off.
    for (place, outer) in program.block.steps.iter().enumerate().skip(first) {
        match &outer.work {
            Work::Set(name, expr) if place > last && !names.contains(name) => {
                power = (*name == program.answer && wish.moments() > 0).then(|| base_of(expr, &mut drifts)).flatten();
                let drift = if power.is_some() { None } else { Some(drifts.of(expr)?) };
                drifts.moving.remove(name);
                drifts.moving.extend(drift.filter(|drift| !drift.slope.is_zero()).map(|drift| (*name, drift)));
            }
            _ => {
                for step in outer.all() {
                    is_reset |= check(step, names, &mut drifts)?;
                }
            }
        }
    }
    let payoff = match (power, drifts.moving.get(&program.answer).cloned(), wish) {
        (Some(base), ..) => Payoff::Times(base),
        (_, None, _) => Payoff::Nothing,
        (_, Some(drift), Wish::Moments(_)) => Payoff::Plus(drift.slope),
        (_, Some(drift), Wish::ValuesBelow(ceiling)) if drift == Drift::COUNTER && names.len() == 1 => {
            drifts.raise_ceiling(ceiling.into());
            Payoff::Tabled
        }
        _ => return None,
    };
    // What was taken off cannot be taken back.
    if is_reset && (names.len() > 1 || !matches!(payoff, Payoff::Nothing | Payoff::Tabled)) {
        return None;
    }
    Some(Counter {
        names: names.to_vec(),
        ceiling: drifts.ceiling,
        period: drifts.period.map(Fraction::from),
        payoff,
        moments: wish.moments(),
    })
}

/// Nothing if the step would notice that the names had been lowered. Otherwise, whether it starts one afresh.
fn check(step: &Step, names: &[Name], drifts: &mut Drifts) -> Option<bool> {
    if let Some((name, expr)) = update_of(step)
        && names.contains(&name)
        && drifts.of(expr)?.slope.is_one()
    {
        return Some(false);
    }
    if !step.work.exprs().into_iter().all(|expr| drifts.is_still(expr)) {
        return None;
    }
    match step.work.target() {
        Some(name) if names.contains(&name) => Some(true),
        Some(name) if drifts.moving.contains_key(&name) => None,
        _ => Some(false),
    }
}

/// What is left of a product once a constant factor is set aside.
fn without_factor(expr: &Expr) -> &Expr {
    match expr {
        Expr::Apply(Operator::Multiply, pair) if number(&pair[0]).is_some_and(|factor| factor > Fraction::ZERO) => {
            &pair[1]
        }
        Expr::Apply(Operator::Multiply | Operator::Divide, pair)
            if number(&pair[1]).is_some_and(|factor| factor > Fraction::ZERO) =>
        {
            &pair[0]
        }
        _ => expr,
    }
}

/// For `2 ^ tosses` and the like: what it is multiplied by for each 1 that the counter rises.
fn base_of(expr: &Expr, drifts: &mut Drifts) -> Option<Fraction> {
    let Expr::Apply(Operator::Power, pair) = without_factor(expr) else { return None };
    let base = number(&pair[0]).filter(|base| *base > Fraction::ZERO)?;
    drifts.of(&pair[1]).filter(|drift| drift.slope.is_one())?;
    drifts.repeat_every(&1u8.into());
    Some(base)
}

fn multiplied(program: &Program, names: &[Name], wish: Wish) -> Option<Counter> {
    let &[name] = names else { return None };
    let (first, _) = updating_steps(program, names)?;
    let (ending, steps) = program.block.steps[first..].split_last()?;
    let itself = Expr::Name(name);
    let is_read = |expr: &Expr| expr.reads().contains(&name);
    let only_scales = |step: &Step| match &step.work {
        Work::Set(set, Expr::Apply(Operator::Multiply, pair)) if *set == name => {
            pair.contains(&itself) && pair.iter().filter(|factor| is_read(factor)).count() == 1
        }
        Work::Set(set, Expr::Apply(Operator::Divide, pair)) if *set == name => pair[0] == itself && !is_read(&pair[1]),
        Work::Set(set, Expr::Apply(Operator::Add, pair)) if *set == name => pair.iter().all(|term| *term == itself),
        work => work.target() != Some(name) && !work.exprs().into_iter().any(is_read),
    };
    let is_answer = matches!(&ending.work, Work::Set(_, expr) if *without_factor(expr) == itself);
    (wish.moments() > 0 && is_answer && steps.iter().flat_map(Step::all).all(only_scales)).then(|| Counter {
        names: vec![name],
        ceiling: None,
        period: None,
        moments: wish.moments(),
        payoff: Payoff::Itself,
    })
}

impl Counter {
    pub fn effect(&self) -> Option<Effect> {
        match self.payoff {
            Payoff::Nothing | Payoff::Tabled => None,
            Payoff::Plus(_) => Some(Effect::Added),
            Payoff::Times(_) | Payoff::Itself => Some(Effect::Factor),
        }
    }

    /// Whether whatever it adds to the answer is added as it rises, and not saved up or multiplied.
    pub fn gains_plainly(&self) -> bool {
        let is_all_taken_off = self.ceiling.is_none() && self.period.is_none() && self.names.len() == 1;
        self.effect().is_none_or(|effect| effect == Effect::Added && is_all_taken_off)
    }

    pub fn lowered(&self) -> Lowered {
        Lowered { from: self.ceiling.clone(), by: self.period.clone(), with_others: self.names.len() > 1 }
    }

    pub fn is_tabled(&self) -> bool {
        self.payoff == Payoff::Tabled
    }

    /// Whether this step is one after which it is trimmed.
    pub fn is_updated_by(&self, step: &Step) -> bool {
        update_of(step).is_some_and(|(name, _)| self.names.contains(&name))
    }

    /// Takes off what no longer matters, now that `name` has moved on from `old`. Gives the reward for that, if any.
    pub fn trim(
        &self,
        state: &mut State,
        name: Name,
        old: &Value,
        budget: &mut Budget,
    ) -> Result<Option<Weight>, Stop> {
        let set = self.names.iter().map(|name| &state[*name]).filter(|value| **value != Value::Unset);
        let Ok(numbers) = set.map(Value::number).collect::<Result<Vec<_>, _>>() else { return Ok(None) };
        let lowest = numbers.into_iter().min().unwrap_or_default();
        budget.spend(40 + 8 * state[name].bulk())?;
        if self.payoff == Payoff::Itself {
            if lowest <= Fraction::ZERO {
                return Err(Stop::NotACounter(name));
            }
            state[name] = Value::Whole(1);
            return Ok(Some(Weight::rewarding(Effect::Factor, &lowest, self.moments)));
        }
        let mut excess = lowest;
        if let Some(ceiling) = &self.ceiling {
            if state[name].number().ok() < old.number().ok() {
                return Err(Stop::NotACounter(name));
            }
            excess = (excess - ceiling).max(Fraction::ZERO);
        }
        if let Some(period) = &self.period {
            excess = Fraction::from((excess / period).floor()) * period;
        }
        if excess.is_zero() {
            return Ok(None);
        }
        for name in &self.names {
            if let Ok(number) = state[*name].number() {
                state[*name] = (number - &excess).into();
            }
        }
        Ok(match &self.payoff {
            Payoff::Plus(slope) => Some(Weight::rewarding(Effect::Added, &(slope * excess), self.moments)),
            Payoff::Times(base) => {
                let factor = calculate(&Operator::Power, &base.clone().into(), &excess.into(), budget)?;
                Some(Weight::rewarding(Effect::Factor, &factor.number()?, self.moments))
            }
            _ => None,
        })
    }
}
