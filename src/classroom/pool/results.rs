//! The pooled counts beside the exact value, under a chart that is fetched once there is something to draw.

use super::rows;
use super::scatter;
use super::stage::Stage;
use super::store::Pool;
use super::text::results as text;
use crate::browser::lifetime::effect;
use crate::classroom::experiment::Counted;
use crate::language::say;
use crate::part::{Part, part};
use crate::widgets::{Score, block, conclusion, live_block, once_loaded, scores_until_shown};
use leptos::prelude::*;

type Scatter = fn(Pool, Memo<Vec<Counted>>, Signal<bool>) -> AnyView;

const SCATTER: Part<Scatter> = part!(pool_chart: Scatter = &(scatter::view as _));

/// The `data-q` of each arm's pooled successes, and of its trials.
const NAMES: [&str; 2] = ["pooled-1", "pooled-2"];
const TRIALS_NAMES: [&str; 2] = ["pooled-trials-1", "pooled-trials-2"];

/// The pooled trials, for programs. The table's cell can name only its successes.
fn named_trials(pool: Pool, arm: usize) -> AnyView {
    let trials = move || rows::totals(pool.rows().iter().map(|(_, row)| row))[arm].trials.to_string();
    view! { <span class="unseen" aria-hidden="true" data-q=TRIALS_NAMES[arm] data-exact=trials>{trials}</span> }
        .into_any()
}

pub fn view(pool: Pool, arms: Memo<Vec<Counted>>, stage: Memo<Option<Stage>>) -> AnyView {
    let score = move |(index, arm): (usize, &Counted)| {
        let total = rows::totals(pool.rows().iter().map(|(_, row)| row))[index];
        Score {
            label: arm.label.clone(),
            tone: arm.tone,
            hits: total.successes,
            out_of: total.trials,
            exact: arm.exact.clone(),
            name: Some(NAMES[index].into()),
        }
    };
    // A teacher who comes back to some results has seen the exact value. Projected, it is a beat of its own.
    if !untrack(|| pool.rows().is_empty() || stage.get().is_some()) {
        conclusion::set_shown(true);
    }
    // The next class has yet to play.
    let class = Memo::new(move |_| pool.class());
    effect(move || {
        class.track();
        if untrack(|| pool.rows().is_empty()) {
            conclusion::set_shown(false);
        }
    });
    let has_exact = Memo::new(move |_| !pool.rows().is_empty() && arms.read().iter().any(|arm| arm.exact.is_some()));
    let shows_exact = Signal::derive(move || has_exact.get() && conclusion::is_shown());
    let chart = live_block(
        move || pool.rows().is_empty(),
        move |is_empty| {
            if is_empty {
                return block("hint no-chart-yet", [say!(text::none_yet).view()]);
            }
            once_loaded(SCATTER, move |scatter| scatter(pool, arms, shows_exact))
        },
    );
    let counts = scores_until_shown(shows_exact, move || arms.read().iter().enumerate().map(score).collect());
    let trials: Vec<AnyView> = (0..arms.read_untracked().len()).map(|arm| named_trials(pool, arm)).collect();
    let counts = block("pooled-counts", [counts, trials.into_any(), conclusion::exact_value_button(has_exact.into())]);
    block("stack tight pooled", [block("pooled-chart", [chart]), counts])
}
