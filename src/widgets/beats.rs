//! The one list that Next, the keys and a clicker walk through within a step.
//!
//! Each widget that has something to show in turn adds its beats while it is on the page. So a step cannot have a
//! stage, a tab or a run of games that Next leaves out.

use crate::browser::GlobalSignal;
use crate::browser::lifetime::{Timer, effect};
use crate::navigation::DisplayMode;
use leptos::prelude::*;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Back,
    Forward,
}

/// Where some beats come in their step.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Prose,
    Figure,
    /// Those of a figure that is inside the open tab.
    InTab,
    Uncovering,
    Tabs,
    /// Each question of a model has tabs of its own.
    Questions,
    /// A lab's simulation, which checks what its tabs showed.
    Check,
    Conclusion,
    Pointing,
}

const FORWARD: &[Phase] = &[
    Phase::Prose,
    Phase::Figure,
    Phase::InTab,
    Phase::Uncovering,
    Phase::Tabs,
    Phase::Questions,
    Phase::Check,
    Phase::Conclusion,
    Phase::Pointing,
];
/// A tab's own beats come after its opening, so they are taken back before it is.
const BACK: &[Phase] =
    &[Phase::Conclusion, Phase::Check, Phase::InTab, Phase::Tabs, Phase::Questions, Phase::Figure, Phase::Prose];

pub trait Beats: Send + Sync {
    /// The Next button follows the signals that this reads.
    fn can_go(&self, direction: Direction) -> bool;
    /// Called only if it can.
    fn go(&self, direction: Direction);
}

/// A Leptos context, which the open tab provides.
#[derive(Clone)]
pub(super) struct InTab;

static ON_PAGE: GlobalSignal<Vec<(Phase, Arc<dyn Beats>)>> = GlobalSignal::new(Vec::new());

/// Adds beats for as long as the view that is now being built exists. They follow those of the same phase.
pub fn add(phase: Phase, beats: Arc<dyn Beats>) {
    let phase = if phase == Phase::Figure && use_context::<InTab>().is_some() { Phase::InTab } else { phase };
    ON_PAGE.update(|all| all.push((phase, Arc::clone(&beats))));
    on_cleanup(move || ON_PAGE.update(|all| all.retain(|(_, other)| !Arc::ptr_eq(other, &beats))));
}

struct Waiting {
    is_waiting: Signal<bool>,
    was_pressed: StoredValue<bool>,
}

impl Beats for Waiting {
    fn can_go(&self, direction: Direction) -> bool {
        direction == Direction::Forward && self.is_waiting.get()
    }

    fn go(&self, _: Direction) {
        // The press would take a class past the figure's opening before they had seen it.
        self.was_pressed.set_value(!DisplayMode::now().present);
    }
}

/// Keeps a press of Next while a figure is on its way, so that the press is not lost and the figure is not skipped.
pub fn keep_press_while(is_waiting: Signal<bool>) {
    let was_pressed = StoredValue::new(false);
    add(Phase::Figure, Arc::new(Waiting { is_waiting, was_pressed }));
    let timer = Timer::new();
    effect(move || {
        if !is_waiting.get() && std::mem::take(&mut *was_pressed.write_value()) {
            // By then the figure has added its own beats.
            timer.start(Duration::ZERO, || _ = go(Direction::Forward));
        }
    });
}

fn nearest(direction: Direction) -> Option<(Phase, Arc<dyn Beats>)> {
    let mut all = ON_PAGE.read().clone();
    if direction == Direction::Back {
        all.reverse();
    }
    for phase in if direction == Direction::Forward { FORWARD } else { BACK } {
        if let Some(found) = all.iter().find(|(own, beats)| own == phase && beats.can_go(direction)) {
            return Some(found.clone());
        }
    }
    None
}

pub fn can_go(direction: Direction) -> bool {
    nearest(direction).is_some()
}

/// Takes one beat, and says which phase it was of. There is none at either end of the step.
pub fn go(direction: Direction) -> Option<Phase> {
    let (phase, beats) = nearest(direction)?;
    beats.go(direction);
    Some(phase)
}
