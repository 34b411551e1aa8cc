//! Carries a distribution over states through the steps.

use super::acts::{Acting, Memory, Outcome, Taking};
use super::counters::Counter;
use super::effort::{Effort, Map, check_bytes};
use super::elimination::{Graph, Target};
use super::states::{State, States, bytes_of, forget};
use super::steps::{Block, Program, Source, Step, Work};
use super::weight::Weight;
use crate::probability::model::fault::{Budget, Stop, Wanted};
use crate::probability::model::operators::{bag_of, items_of, put};
use crate::probability::model::solution::{Method, Note};
use crate::probability::model::syntax::{Expr, Name};
use crate::probability::model::value::{Kind, Value, bulk_of};
use std::rc::Rc;

pub struct Run<'a> {
    program: &'a Program,
    counters: &'a [Counter],
    pub effort: Effort,
    /// By step.
    memories: Vec<Memory>,
    /// By step and operands.
    outcomes: Map<(usize, Vec<Value>), Rc<Vec<Outcome>>>,
    /// Of the games in which the question's condition failed.
    pub left_out: Weight,
    /// The line that is being worked on.
    pub line: usize,
    pub most_states: usize,
    /// The id of a step that no game is to pass, and the games that have come to it.
    held: Option<(usize, States)>,
}

impl<'a> Run<'a> {
    pub fn new(program: &'a Program, counters: &'a [Counter], budget: Budget) -> Self {
        Self {
            program,
            counters,
            effort: Effort::new(budget, program.names),
            memories: program.block.all().iter().map(|_| Memory::default()).collect(),
            outcomes: Map::default(),
            left_out: Weight::ZERO,
            line: 1,
            most_states: 1,
            held: None,
        }
    }

    pub fn endings(&mut self) -> Result<States, Stop> {
        self.block(&self.program.block, States::certain(vec![Value::Unset; self.program.names]))
    }

    /// How the games end that never come to this step, which is in no loop, and how the others come to it.
    pub fn holding_back(&mut self, step: &Step) -> Result<(States, States), Stop> {
        self.held = Some((step.id, States::default()));
        let finished = self.endings()?;
        Ok((finished, self.held.take().map(|(_, held)| held).unwrap_or_default()))
    }

    /// What was done at each line that took more than listing.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for step in self.program.block.all() {
            let counter = self.counters.iter().any(|counter| counter.is_updated_by(step));
            let counter = step.work.target().filter(|_| counter).map(Method::Counter);
            let methods = self.memories[step.id].methods.iter().cloned().chain(counter);
            notes.extend(methods.map(|method| Note { line: step.line, method }));
        }
        notes
    }

    pub fn block(&mut self, block: &Block, states: States) -> Result<States, Stop> {
        self.steps(&block.steps, states)
    }

    pub fn steps(&mut self, steps: &[Step], mut states: States) -> Result<States, Stop> {
        self.effort.spend(10)?;
        for step in steps {
            if states.is_empty() {
                break;
            }
            if let Some((_, held)) = self.held.as_mut().filter(|(id, _)| *id == step.id) {
                *held = states;
                return Ok(States::default());
            }
            states = self.step(step, states)?;
            self.most_states = self.most_states.max(states.len());
        }
        Ok(states)
    }

    fn step(&mut self, step: &Step, states: States) -> Result<States, Stop> {
        self.line = step.line;
        let mut next = States::default();
        match &step.work {
            Work::Set(name, expr) => {
                let counter = self.counters.iter().find(|counter| counter.is_updated_by(step));
                for (mut state, weight) in states {
                    let weight = self.set(step, *name, expr, counter, &mut state, weight)?;
                    next.add(state, weight, &step.live, &mut self.effort)?;
                }
            }
            Work::Put(name, expr) => {
                for (mut state, weight) in states {
                    let more = self.effort.value(expr, &mut state)?;
                    state[*name] =
                        put(&self.effort.value(&Expr::Name(*name), &mut state)?, &more, self.effort.budget())?;
                    next.add(state, weight, &step.live, &mut self.effort)?;
                }
            }
            Work::Act(name, source) => {
                for (mut state, weight) in states {
                    for outcome in self.outcomes(step, source, &mut state)?.iter() {
                        let mut state = state.clone();
                        if let Source::Draw(bag, _) = source {
                            state[*bag] = outcome.bag.clone();
                        }
                        state[*name] = outcome.value.clone();
                        next.add(state, self.effort.then(&weight, &outcome.weight)?, &step.live, &mut self.effort)?;
                    }
                }
            }
            Work::Given(test) => {
                for (mut state, weight) in states {
                    if self.effort.value(test, &mut state)?.truth()? {
                        next.add(state, weight, &step.live, &mut self.effort)?;
                    } else {
                        self.left_out.add(weight);
                    }
                }
            }
            Work::Until(test, body) => return self.until(step, test, body, states),
            Work::If(expr, ..) | Work::Repeat(expr, _) | Work::For(_, expr, _) => {
                for (value, states) in self.split(step, expr, states)? {
                    self.line = step.line;
                    let states = self.branch(&step.work, &value, states)?;
                    next.add_all(states, &step.live, &mut self.effort)?;
                }
            }
        }
        Ok(next)
    }

    fn set(
        &mut self,
        step: &Step,
        name: Name,
        expr: &Expr,
        counter: Option<&Counter>,
        state: &mut State,
        weight: Weight,
    ) -> Result<Weight, Stop> {
        let value = self.effort.value(expr, state)?;
        let old = std::mem::replace(&mut state[name], value);
        if let Some(counter) = counter.filter(|_| state[name].kind() == Kind::Number) {
            let reward = counter.trim(state, name, &old, self.effort.budget())?;
            return reward.map_or(Ok(weight.clone()), |reward| self.effort.then(&weight, &reward));
        }
        state[name] =
            self.memories[step.id].values.of(std::mem::take(&mut state[name]), &step.uses, &mut self.effort)?;
        Ok(weight)
    }

    /// Sorts the states by the value of a condition, a count or a list.
    fn split(&mut self, step: &Step, expr: &Expr, states: States) -> Result<Map<Value, States>, Stop> {
        let also_live = |block: &Block| -> Vec<bool> {
            block.live.iter().zip(&step.live).map(|(one, other)| one | other).collect()
        };
        let live: Vec<Vec<bool>> = step.work.blocks().into_iter().map(also_live).collect();
        let mut parts: Map<Value, States> = Map::default();
        for (mut state, weight) in states {
            let value = self.effort.value(expr, &mut state)?;
            self.effort.spend(10 + 2 * value.bulk())?;
            let live = if value == Value::Truth(false) { &live[live.len() - 1] } else { &live[0] };
            parts.entry(value).or_default().add(state, weight, live, &mut self.effort)?;
        }
        Ok(parts)
    }

    fn branch(&mut self, work: &Work, value: &Value, mut states: States) -> Result<States, Stop> {
        match work {
            Work::If(_, then, otherwise) => {
                states = self.block(if value.truth()? { then } else { otherwise }, states)?
            }
            Work::Repeat(_, body) => {
                for _ in 0..value.count()? {
                    states = self.block(body, states)?;
                }
            }
            Work::For(name, _, body) => {
                for item in items_of(value)?.iter() {
                    let mut ready = States::default();
                    for (mut state, weight) in states {
                        state[*name] = item.clone();
                        ready.add(state, weight, &body.live, &mut self.effort)?;
                    }
                    states = self.block(body, ready)?;
                }
            }
            _ => {}
        }
        Ok(states)
    }

    /// Finds every state in which a pass can begin, and where each leads.
    fn until(&mut self, step: &Step, test: &Expr, body: &Block, states: States) -> Result<States, Stop> {
        let mut graph = Graph::default();
        let (mut starts, mut exits): (Map<State, ()>, Map<State, ()>) = Default::default();
        let mut bytes = 0;
        let mut place_among = |known: &mut Map<State, ()>, mut state: State, live: &[bool]| {
            forget(&mut state, live);
            let size = bytes_of(&state, &Weight::ONE);
            let (place, old) = known.insert_full(state, ());
            bytes += if old.is_none() { size } else { 0 };
            check_bytes(bytes).map(|()| place)
        };
        for (state, weight) in states {
            graph.add(0, Target::State(1 + place_among(&mut starts, state, &body.live)?), weight, &mut self.effort)?;
        }
        let mut explored = 0;
        while let Some((start, ())) = starts.get_index(explored) {
            explored += 1;
            for (mut state, weight) in self.block(body, States::certain(start.clone()))? {
                self.line = step.line;
                self.effort.spend(60 + 4 * bulk_of(&state))?;
                let to = if self.effort.value(test, &mut state)?.truth()? {
                    Target::Exit(place_among(&mut exits, state, &step.live)?)
                } else {
                    Target::State(1 + place_among(&mut starts, state, &body.live)?)
                };
                graph.add(explored, to, weight, &mut self.effort)?;
            }
        }
        self.line = step.line;
        self.most_states = self.most_states.max(explored);
        let known = self.memories[step.id].methods.pop();
        let before = if let Some(Method::Chain { states }) = known { states } else { 0 };
        self.memories[step.id].methods.push(Method::Chain { states: explored.max(before) });
        let mut ends = States::default();
        for (exit, weight) in graph.exits(&mut self.effort)? {
            ends.add(
                exits.get_index(exit).map(|(state, ())| state.clone()).unwrap_or_default(),
                weight,
                &step.live,
                &mut self.effort,
            )?;
        }
        Ok(ends)
    }

    /// Worked out once for each set of operands.
    fn outcomes(&mut self, step: &Step, source: &Source, state: &mut State) -> Result<Rc<Vec<Outcome>>, Stop> {
        let exprs = step.work.exprs();
        let mut operands = exprs.iter().map(|expr| self.effort.value(expr, state)).collect::<Result<Vec<_>, _>>()?;
        let mut key: Vec<Value> = exprs
            .iter()
            .zip(&operands)
            .filter(|(expr, _)| expr.constant().is_none())
            .map(|(_, value)| value.clone())
            .collect();
        match source {
            Source::Draw(bag, _) => {
                operands.insert(0, self.effort.value(&Expr::Name(*bag), state)?);
                key.push(operands[0].clone());
            }
            Source::Copies { block, .. } => {
                key.extend(
                    state.iter().zip(&block.live).filter(|(_, is_live)| **is_live).map(|(value, _)| value.clone()),
                );
            }
            _ => {}
        }
        let key_bulk = bulk_of(&key);
        self.effort.spend(30 + 3 * key_bulk)?;
        let key = (step.id, key);
        if let Some(known) = self.outcomes.get(&key) {
            return Ok(Rc::clone(known));
        }
        let outcomes = Rc::new(self.act(step, source, &operands, state)?);
        let size = |outcome: &Outcome| 64 + 16 * (outcome.value.bulk() + outcome.bag.bulk() + outcome.weight.words());
        // Where there is no room to keep them, they are worked out again.
        if self.effort.has_room_for(96 + 16 * key_bulk + outcomes.iter().map(size).sum::<u64>()) {
            self.outcomes.insert(key, Rc::clone(&outcomes));
        }
        Ok(outcomes)
    }

    fn act(&mut self, step: &Step, source: &Source, operands: &[Value], state: &State) -> Result<Vec<Outcome>, Stop> {
        let mut kinds = Vec::new();
        if let Source::Copies { block, item, .. } = source
            && !items_of(&operands[0])?.is_empty()
        {
            let mut start = state.clone();
            forget(&mut start, &block.live);
            for (mut state, weight) in self.block(block, States::certain(start))? {
                self.effort.spend_on_reducing(&weight)?;
                kinds.push((std::mem::take(&mut state[*item]), weight.chance()));
            }
        }
        let mut acting = Acting { step, memory: &mut self.memories[step.id], effort: &mut self.effort };
        let count = operands.get(1).map(Value::count).transpose()?;
        match source {
            Source::Dice(rolls) => acting.dice(rolls),
            Source::Chance(_) => acting.chance(&operands[0]),
            Source::Copies { .. } => acting.copies(kinds, Some(items_of(&operands[0])?.len() as u32)),
            Source::Pick(..) => {
                let bag = bag_of(&operands[0])?;
                bag.check_pick(count.unwrap_or(1))?;
                acting.take_from(&bag, count.map(|count| count as u32), Taking::PutBack)
            }
            Source::Shuffle(_) => {
                let bag = bag_of(&operands[0])?;
                bag.check_draw(bag.size()?)?;
                acting.take_from(&bag, Some(bag.size()? as u32), Taking::Out)
            }
            Source::Draw(name, _) => {
                let Value::Bag(bag) = &operands[0] else { return Err(operands[0].is_not(Wanted::Bag)) };
                bag.check_draw(count.unwrap_or(1))?;
                let taking = if step.live[*name] { Taking::OutAndKeepingTheRest } else { Taking::Out };
                acting.take_from(bag, count.map(|count| count as u32), taking)
            }
        }
    }
}
