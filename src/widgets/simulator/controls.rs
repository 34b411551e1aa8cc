//! The simulator's buttons and counts.

use super::Simulator;
use crate::context::{Text, browser, labels};
use crate::input;
use crate::probability::decimal::grouped;
use crate::probability::simulation::MAX_TRIALS;
use crate::widgets::field::Field;
use crate::widgets::{Button, block, brief_chance, choices, scores, status};
use leptos::prelude::*;

impl Simulator {
    /// The whole simulator, around one of its charts.
    pub fn view(self, chart: AnyView) -> AnyView {
        let counts = scores(true, move || {
            self.tracks.read().iter().map(|track| track.score(&self.record.read().latest)).collect()
        });
        self.view_with(chart, counts)
    }

    /// The same, with other figures in place of the counts.
    pub fn view_with(self, chart: AnyView, counts: AnyView) -> AnyView {
        // Said once a run ends, not on every beat.
        let summary = status("unseen", move || if self.leg.read().is_some() { Text::NONE } else { self.summary() });
        block("simulator", [chart, self.run_buttons(), self.progress(), counts, self.options(), summary])
    }

    pub fn summary(self) -> Text {
        let tally = &self.record.read().latest;
        if tally.trials == 0 {
            return labels::NOTHING_RUN.into();
        }
        let tracks = self.tracks.read();
        let sentences = tracks.iter().map(|track| track.score(tally)).map(|score| {
            let exact = score.exact.as_ref().map_or(labels::UNDEFINED.into(), brief_chance);
            labels::SCORE_SUMMARY.with([score.label, score.hits.into(), score.out_of.into(), exact])
        });
        labels::RUN_SUMMARY.with([tally.trials.into(), Text::join(sentences, crate::context::Label(". ", "。"))])
    }

    fn progress(self) -> AnyView {
        let done = move || {
            self.leg.get().map_or(0, |leg| 1000 * self.trials().saturating_sub(leg.from) / (leg.until - leg.from))
        };
        let notice = move || {
            self.notice
                .get()
                .map(|notice| view! { <p class="error" role="alert">{notice.with([MAX_TRIALS.into()]).view()}</p> })
        };
        view! {
            <div class="progress">
                {labels::TRIALS.view()}
                <b data-q="sim-trials" data-exact=move || self.trials().to_string()>{move || grouped(self.trials())}</b>
                <progress max="1000" value=done aria-label=labels::PROGRESS.live() class:idle=move || self.leg.read().is_none()></progress>
                {Button::new(labels::STOP, move || self.stop()).when(move || self.leg.read().is_some()).view()}
                {Button::new(labels::RESET, move || self.reset()).when(move || self.trials() > 0 || self.leg.read().is_some()).view()}
            </div>
            {notice}
        }
        .into_any()
    }

    fn run_buttons(self) -> AnyView {
        let preset = |count: u64| {
            let label = Text::symbol(&format!("+{}", grouped(count)), labels::RUN_COUNT.with([count.into()]));
            Button::new(label, move || self.run(count)).class("button primary").view()
        };
        let count = RwSignal::new(100_000);
        let run = move || self.run(count.get_untracked());
        let (field, is_good) = Field {
            class: "compact unlabelled",
            label: labels::HOW_MANY.into(),
            value: Signal::derive(move || grouped(count.get())),
            accept: Callback::new(move |text: String| {
                input::count(&text, 1..=MAX_TRIALS).map(|typed| count.set(typed))
            }),
            slider: None,
            submit: Some(Callback::new(move |()| run())),
        }
        .build();
        let run_typed = Button::new(labels::RUN, move || _ = is_good.run(()).then(run)).view();
        block(
            "controls runs",
            [block("button-row", [1, 10, 100, 1000].map(preset)), block("button-row", [field, run_typed])],
        )
    }

    fn options(self) -> AnyView {
        let link = self.link;
        let speed = choices(
            "segments",
            labels::SPEED.into(),
            vec![labels::SLOW.into(), labels::FAST.into()],
            Signal::derive(move || Some(usize::from(!self.slow.get()))),
            Callback::new(move |index: usize| link.set("speed", ["slow", "fast"][index])),
        );
        let (seed, _) = Field {
            class: "compact",
            label: labels::SEED.into(),
            value: Signal::derive(move || self.seed().to_string()),
            accept: Callback::new(move |text: String| {
                input::count(&text, 0..=u64::MAX).map(|seed| link.set("seed", seed))
            }),
            slider: None,
            submit: None,
        }
        .build();
        let reseed =
            Button::new(labels::NEW_SEED, move || link.set("seed", browser::fresh_seed())).class("button quiet").view();
        let seed = view! { <div class="button-row" title=labels::SEED_HELP.live()>{seed}{reseed}</div> };
        block("controls", [speed, seed.into_any()])
    }
}
