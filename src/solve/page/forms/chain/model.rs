//! The model that the form writes, and its problem in words.

use super::settings::{Ask, Settings};
use super::text;
use crate::language::{Text, say};
use crate::probability::chain::Chain;
use crate::probability::fraction::Fraction;
use crate::solve::page::forms::entries::{Chance, repeated};
use crate::solve::page::forms::game::Game;

struct Writer<'a> {
    settings: &'a Settings,
    chain: Chain,
    /// By state, from the start.
    in_reach: Vec<bool>,
    /// The model's name for where the chain is.
    state: String,
}

/// The sum of a row, written as its chances are.
pub fn total(settings: &Settings, from: usize) -> String {
    Chance::rest(&[settings.rest(from, None)]).written
}

pub fn row_fault(settings: &Settings, from: usize) -> Text {
    let (name, total) = (settings.name(from), total(settings, from));
    match settings.rest(from, None).value {
        rest if rest.is_one() => say!(text::no_arrows, name),
        rest if rest > Fraction::ZERO => say!(text::too_little, name, total),
        _ => say!(text::too_much, name, total),
    }
}

impl Writer<'_> {
    fn label(&self, state: usize) -> String {
        self.settings.names[state].written()
    }

    fn is_at(&self, states: &[usize]) -> String {
        let labels: Vec<String> = states.iter().map(|state| self.label(*state)).collect();
        if let [only] = &labels[..] {
            format!("{} = {only}", self.state)
        } else {
            format!("{} in [{}]", self.state, labels.join(", "))
        }
    }

    /// The lines of one step, from any of these states.
    fn step(&self, sources: &[usize]) -> Vec<String> {
        let arrows =
            |from: usize| self.settings.moves[from].iter().enumerate().filter(|(_, chance)| !chance.value.is_zero());
        // A loop with no chance in it would not be taken for a chain.
        let is_all_certain = sources.iter().all(|from| arrows(*from).count() == 1);
        let moving: Vec<usize> = sources
            .iter()
            .copied()
            .filter(|from| is_all_certain || !self.chain.chance(*from, *from).is_one())
            .collect();
        let line = |(place, from): (usize, &usize)| {
            let entries: Vec<String> =
                arrows(*from).map(|(to, chance)| format!("{}: {}", self.label(to), chance.written)).collect();
            let next = match arrows(*from).next() {
                Some((to, _)) if entries.len() == 1 && !is_all_certain => self.label(to),
                _ => format!("pick({{{}}})", entries.join(", ")),
            };
            format!("  {} {}: {} = {next}", if place == 0 { "if" } else { "else if" }, self.is_at(&[*from]), self.state)
        };
        moving.iter().enumerate().map(line).collect()
    }

    fn states_in_reach(&self) -> Vec<usize> {
        (0..self.settings.count()).filter(|state| self.in_reach[*state]).collect()
    }

    fn for_n_steps(&self) -> (Vec<String>, Vec<Text>) {
        let states = either(self.settings, &self.settings.targets);
        let heading = match self.settings.ask {
            _ if self.settings.targets.is_empty() => say!(text::where_it_is),
            Ask::LongRun => say!(text::at_in_the_long_run, states),
            _ => say!(text::at_after_steps, states),
        };
        let question = match &self.settings.targets[..] {
            [] => format!("table({})", self.state),
            targets => format!("P({})", self.is_at(targets)),
        };
        ([vec!["repeat n:".to_owned()], self.step(&self.states_in_reach()), vec![question]].concat(), vec![heading])
    }

    fn until_an_end(&self, steps: &str) -> Result<(Vec<String>, Vec<Text>), Text> {
        let Settings { ends, start, .. } = self.settings;
        if ends.is_empty() {
            return Err(say!(text::no_ends));
        }
        if self.chain.chance(*start, *start).is_one() {
            return Err(say!(text::never_leaves, name = self.settings.name(*start)));
        }
        let mut sources = self.states_in_reach();
        sources.retain(|state| state == start || !ends.contains(state));
        let mut lines = vec![
            format!("{steps} = 0"),
            format!("repeat until {}:", self.is_at(ends)),
            format!("  {steps} = {steps} + 1"),
        ];
        lines.extend(self.step(&sources));
        let is_sure = ends.len() == 1 && sources.iter().all(|from| self.chain.in_reach(*from)[ends[0]]);
        lines.extend(ends.iter().filter(|_| !is_sure).map(|end| format!("P({})", self.is_at(&[*end]))));
        lines.push(format!("E({steps})"));
        let chances =
            ends.iter().filter(|_| !is_sure).map(|end| say!(text::ending_at, name = self.settings.name(*end)));
        Ok((lines, chances.chain([say!(text::mean_steps)]).collect()))
    }
}

fn either(settings: &Settings, states: &[usize]) -> Text {
    Text::join(states.iter().map(|state| say!(text::quoted, name = settings.name(*state))), say!(text::or))
}

/// The model and a heading for each of its questions, or else what does not fit.
pub fn written(settings: &Settings) -> Result<(String, Vec<Text>), Text> {
    if let Some(fault) = repeated(&settings.names).or_else(|| Some(row_fault(settings, settings.faulty_row()?))) {
        return Err(fault);
    }
    let stops =
        |state: usize| settings.ask == Ask::WhichEnd && settings.ends.contains(&state) && state != settings.start;
    let chance = |from: usize, to: usize| {
        if stops(from) { u8::from(from == to).into() } else { settings.moves[from][to].value.clone() }
    };
    let rows = (0..settings.count()).map(|from| (0..settings.count()).map(|to| chance(from, to)).collect());
    let chain = Chain::new(rows.collect()).map_err(|_| row_fault(settings, 0))?;
    let mut game = Game::new(&settings.names, Text::NONE);
    let writer =
        Writer { settings, in_reach: chain.in_reach(settings.start), chain, state: game.name(say!(text::state_name)) };
    let (lines, headings) = match settings.ask {
        Ask::WhichEnd => writer.until_an_end(&game.name(say!(text::steps_name)))?,
        Ask::AfterSteps | Ask::LongRun => writer.for_n_steps(),
    };
    // The working takes labels in the order in which the text first has them.
    let all: Vec<String> = (0..settings.count()).map(|state| writer.label(state)).collect();
    let opening = [
        format!("{} = [{}]", game.name(say!(text::all_name)), all.join(", ")),
        format!("{} = {}", writer.state, all[settings.start]),
    ];
    Ok(([&opening[..], &lines].concat().join("\n"), headings))
}

pub fn givens(settings: &Settings) -> Text {
    let start = settings.name(settings.start);
    let ends = either(settings, &settings.ends);
    let course = match settings.ask {
        Ask::AfterSteps => say!(text::told_steps, start),
        Ask::LongRun => say!(text::told_long_run, start),
        Ask::WhichEnd if settings.ends.contains(&settings.start) => say!(text::told_return, start, ends),
        Ask::WhichEnd => say!(text::told_ends, start, ends),
    };
    let story = if settings.is_as_preset { settings.preset.story() } else { Text::NONE };
    Text::joined([story.styled("sentence"), course.styled("sentence")])
}
