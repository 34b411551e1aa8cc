//! A chain of the user's own: its states, the chance of each move, and one of three questions.

mod diagram;
mod matrix;
mod model;
mod presets;
mod settings;

pub use settings::Settings;

use super::text::chain as text;
use super::{FormProblem, Frame};
use crate::browser::lifetime::while_shown;
use crate::language::{Text, say};
use crate::lessons::Page;
use crate::link::{Query, Reader, Route};
use crate::navigation::{self, Link};
use crate::solve::N;
use crate::solve::page::figure::Asking;
use crate::widgets::{Button, Form, Source, block, choices, live_block, menu, single_taps};
use leptos::prelude::*;
use presets::PRESET;
use settings::{
    ASK, Ask, ENDS, LEAST_STATES, MOST_STATES, MOVE_KEYS, NAME_KEYS, START, STATES, TARGETS, written_states,
};

pub const FRAME: Frame = Frame { title: || say!(text::title), purpose: || say!(text::purpose) };

/// The keys that say how far the working has gone.
const PLACE_IN_WORKING: [&str; 2] = ["show", "question"];

#[derive(Clone, Copy)]
struct Editor {
    link: Link,
    form: Form,
    settings: Memo<Settings>,
}

pub fn picture() -> Text {
    diagram::picture(&Settings::read(&mut Reader::new(&Query::parse("preset=weather"))), None).styled("chain-picture")
}

pub fn problem(settings: &Settings) -> FormProblem {
    let written = model::written(settings);
    let headings = written.as_ref().map(|(_, headings)| headings.clone()).unwrap_or_default();
    FormProblem {
        text: written.map(|(text, _)| text),
        givens: model::givens(settings),
        asking: Asking { headings, is_long_run: settings.ask == Ask::LongRun },
    }
}

impl Editor {
    fn field(self, key: &'static str, label: Text, class: &'static str) -> AnyView {
        self.form.field(key, label).compact().class(class).view()
    }

    /// The working starts again, since its stages are no longer the same.
    fn change(self, change: &dyn Fn(&mut Query)) {
        self.form.finish();
        self.link.edit(&|query| {
            change(query);
            for key in PLACE_IN_WORKING {
                query.remove(key);
            }
        });
    }

    fn presets(self) -> AnyView {
        let titles = PRESET.options.iter().map(|(_, preset)| preset.title()).collect();
        let own = PRESET.options.len();
        let chosen = Signal::derive(move || {
            let settings = self.settings.read();
            PRESET
                .options
                .iter()
                .position(|(_, preset)| *preset == settings.preset && settings.is_as_preset)
                .unwrap_or(own)
        });
        let choose = Callback::new(move |place: usize| {
            let Some((id, _)) = PRESET.options.get(place) else { return };
            self.form.finish();
            let keys =
                [&MOVE_KEYS.concat()[..], &NAME_KEYS, &[STATES, START, TARGETS, ENDS, ASK.key], &PLACE_IN_WORKING]
                    .concat();
            let mut query = self.link.query().only(|key| !keys.contains(&key));
            query.set(PRESET.key, id);
            // A new entry in the history, so that Back returns to the chain that this replaces.
            navigation::go(&Route::new(self.link.place(), query).to_string());
        });
        let titles: Vec<Text> = [titles, vec![say!(text::your_own)]].concat();
        menu(say!(text::start_from), titles, chosen, choose)
    }

    fn remove_state(self, state: usize) {
        self.form.finish();
        let settings = self.settings.get_untracked();
        self.change(&|query| settings.write_without(state, query));
    }

    fn more_or_fewer(self) -> AnyView {
        let count = move || self.settings.read().count();
        let add = move || {
            let (count, name) = (count(), self.settings.read().spare_name());
            self.change(&|query| {
                query.set(STATES, count + 1);
                query.set(NAME_KEYS[count], &name);
            });
        };
        let more = Button::new(say!(text::add_state), add).enabled_when(move || count() < MOST_STATES);
        let fewer = Button::new(say!(super::text::controls::remove_last), move || self.remove_state(count() - 1))
            .enabled_when(move || count() > LEAST_STATES);
        block("adders", [more.class("button quiet").view(), fewer.class("button quiet").view()])
    }

    /// A button for each state, of which any number can be pressed.
    fn toggles(
        self,
        key: &'static str,
        label: Text,
        names: &[Text],
        chosen: fn(&Settings) -> &[usize],
        beside: AnyView,
    ) -> AnyView {
        let is_on = move |state: usize| chosen(&self.settings.read()).contains(&state);
        let toggle = move |toggled: usize| {
            let states: Vec<usize> = (0..MOST_STATES).filter(|state| is_on(*state) != (*state == toggled)).collect();
            self.change(&|query| query.set(key, written_states(&states)));
        };
        let button = |(state, name): (usize, &Text)| {
            let pressed = move || if is_on(state) { "true" } else { "false" };
            view! { <button type="button" aria-pressed=pressed on:click=while_shown(move |_| toggle(state))>{name.clone().view()}</button> }
        };
        let name = label.clone();
        view! {
            <div class="state-choice">
                {label.styled("label").view()}
                <div class="segments" role="group" aria-label=move || name.plain()>{names.iter().enumerate().map(button).collect_view()}</div>
                {beside}
            </div>
        }
        .into_any()
    }

    fn each_state(self) -> AnyView {
        let is_chosen = Signal::derive(move || self.settings.read().targets.is_empty().then_some(0));
        let choose = Callback::new(move |_| self.change(&|query| query.set(TARGETS, written_states(&[]))));
        choices("segments", say!(text::being_at), vec![say!(text::each_state)], is_chosen, choose)
    }

    fn question(self) -> AnyView {
        let asks = vec![say!(text::after_steps), say!(text::long_run), say!(text::which_end)];
        let asked = Signal::derive(move || ASK.options.iter().position(|(_, ask)| *ask == self.settings.read().ask));
        let ask = Callback::new(move |place: usize| self.change(&|query| query.set(ASK.key, ASK.options[place].0)));
        let about_states = live_block(
            move || (self.settings.read().names.clone(), self.settings.read().ask),
            move |(names, ask)| {
                let names: Vec<Text> = names.iter().map(|name| name.shown().into()).collect();
                let start = Signal::derive(move || Some(self.settings.read().start));
                let choose = Callback::new(move |state: usize| self.change(&|query| query.set(START, state + 1)));
                let starts = choices("segments", say!(text::starts_at), names.clone(), start, choose);
                let others = match ask {
                    Ask::WhichEnd => {
                        self.toggles(ENDS, say!(text::ends_at), &names, |settings| &settings.ends, ().into_any())
                    }
                    _ => self.toggles(
                        TARGETS,
                        say!(text::being_at),
                        &names,
                        |settings| &settings.targets,
                        self.each_state(),
                    ),
                };
                block(
                    "stack tight",
                    [block("state-choice", [say!(text::starts_at).styled("label").view(), starts]), others],
                )
            },
        );
        let heading = view! { <h2>{say!(super::text::question::heading).view()}</h2> }.into_any();
        block(
            "stack tight asking",
            [heading, choices("segments", say!(super::text::question::find), asks, asked, ask), about_states],
        )
    }
}

pub fn page(link: Link) -> (Text, Page) {
    let settings = link.without(N.key).read(Settings::read);
    let problem = Memo::new(move |_| problem(&settings.read()));
    FRAME.page(link, problem, move |fault| {
        let form = Form::new(Source::link(link, Box::new(|reader| drop(Settings::read(reader)))));
        let editor = Editor { link, form, settings };
        block(
            "stack solve-form",
            [
                editor.presets(),
                diagram::diagram(editor),
                matrix::matrix(editor),
                fault,
                // The first tap puts the next row's buttons, or another state's, under the finger.
                single_taps("stack tight", vec![matrix::mending(editor), editor.more_or_fewer()]),
                editor.question(),
            ],
        )
    })
}
