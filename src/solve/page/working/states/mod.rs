//! A loop as a chain: its states, and then a recurrence or the first-step equations, a section at a time.

mod algebra;
mod counted;
mod drawing;
mod first_steps;
mod general_term;
mod long_run;
mod names;
mod recurrence;
mod section;
mod solving;
mod stepping;
mod story;

pub use long_run::why_no_limit;

use super::telling::Telling;
use super::{Figure, MOST_STAGES, text};
use crate::language::say;
use crate::navigation::{DisplayMode, Link};
use crate::probability::model::working::states::{Method, States};
use crate::widgets::{Reveal, block, live_block};
use leptos::prelude::*;
use section::Section;
use std::sync::Arc;
use story::Story;

pub struct StatesFigure {
    /// The last sums up the others.
    sections: Vec<Arc<Section>>,
}

impl StatesFigure {
    pub fn new(telling: &Telling, states: &States) -> Self {
        let story = Story::new(telling, states);
        let mut sections = story.opening();
        sections.extend(match &states.method {
            Method::Counted(counted) => counted::sections(&story, counted),
            Method::FirstSteps(all) => first_steps::sections(&story, all),
        });
        // Where there are too many lines for a stage each, the later sections come whole.
        let mut spare = MOST_STAGES as usize - sections.len();
        for section in &mut sections {
            match spare.checked_sub(section.stages() - 1) {
                Some(left) => spare = left,
                None => section.is_stepped = false,
            }
        }
        Self { sections: sections.into_iter().map(Arc::new).collect() }
    }

    /// The section that a stage is in, and the stage within it.
    fn place_of(&self, stage: u32) -> (usize, usize) {
        let mut within = stage as usize;
        for (place, section) in self.sections.iter().enumerate() {
            if within < section.stages() {
                return (place, within);
            }
            within -= section.stages();
        }
        (self.sections.len() - 1, 0)
    }

    /// The summary, over all that led to it.
    fn whole(&self) -> AnyView {
        let Some((summary, others)) = self.sections.split_last() else { return ().into_any() };
        let heading = view! { <h4 class="kicker">{say!(text::states::whole_working).view()}</h4> }.into_any();
        block(
            "stack",
            [summary.view(None), heading, others.iter().map(|section| section.view(None)).collect_view().into_any()],
        )
    }
}

impl Figure for StatesFigure {
    fn last_stage(&self) -> u32 {
        self.sections.iter().map(|section| section.stages() as u32).sum::<u32>() - 1
    }

    fn is_tall(&self) -> bool {
        true
    }

    fn view(self: Arc<Self>, _: Link, reveal: Reveal) -> AnyView {
        let figure = Arc::clone(&self);
        let place = Memo::new(move |_| figure.place_of(reveal.stage()));
        let key = move || (place.get().0, reveal.is_complete() && !DisplayMode::now().present);
        live_block(key, move |(section, is_whole)| {
            if is_whole {
                self.whole()
            } else {
                self.sections[section].view(Some(Signal::derive(move || place.get().1)))
            }
        })
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn transcript(&self) -> Vec<String> {
        self.sections.iter().flat_map(|section| section.transcript()).collect()
    }
}
