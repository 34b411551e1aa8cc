//! The button over each figure that copies or saves it. All that it opens is fetched only then.

mod actions;
mod figure;
mod panel;
mod script;

crate::language::prose!("widgets-export");

use super::boxes::{block, live_block, scroller};
use super::dialog::dialog_while;
use super::loading::once_loaded;
use super::table::SharedDescribe;
use crate::browser::lifetime::{effect, while_shown};
use crate::charts::Chart;
use crate::language::{Text, labels};
use crate::part::{Part, part};
use leptos::prelude::*;
use std::sync::Arc;

/// What a drawing is, as it stands.
pub struct Drawing {
    pub name: Text,
    pub picture: Text,
    /// The calculation that goes with it, if any.
    pub working: Text,
}

#[derive(Clone)]
pub(super) enum Subject {
    Table {
        class: &'static str,
        describe: SharedDescribe,
    },
    Chart(Arc<dyn Fn() -> Chart + Send + Sync>),
    Drawing(Arc<dyn Fn() -> Drawing + Send + Sync>),
    /// As MathML.
    Formula(Arc<str>),
}

const PANEL: Part<fn(Subject) -> AnyView> = part!(export_panel: fn(Subject) -> AnyView = &(panel::view as _));

/// It is open while there is a subject. It stands where the figure does, so that the figure's styles reach its copy.
pub(super) fn export_dialog(subject: RwSignal<Option<Subject>>) -> AnyView {
    let dialog = move || {
        let is_open = RwSignal::new(true);
        effect(move || {
            if !is_open.get() {
                subject.set(None);
            }
        });
        let contents = move |_| once_loaded(PANEL, move |panel| subject.get().map(panel).into_any());
        dialog_while(is_open, labels::EXPORT.into(), Box::new(contents))
    };
    live_block(move || subject.read().is_some(), move |is_open| is_open.then(dialog).into_any())
}

pub(super) fn export_button(subject: Subject) -> AnyView {
    let open = RwSignal::new(None);
    let press = move |_| open.set(Some(subject.clone()));
    view! {
        <div class="export-row"><button type="button" on:click=while_shown(press)>{labels::EXPORT.view()}</button></div>
        {export_dialog(open)}
    }
    .into_any()
}

/// A tree or a diagram, with its button.
pub fn drawing(name: impl Into<Text>, draw: impl Fn() -> Text + Send + Sync + 'static) -> AnyView {
    fn erased(name: Text, draw: Arc<dyn Fn() -> Text + Send + Sync>) -> AnyView {
        let shown = Arc::clone(&draw);
        let describe = move || Drawing { name: name.clone(), picture: draw(), working: Text::NONE };
        block("drawing", [export_button(Subject::Drawing(Arc::new(describe))), Text::live(move || shown())])
    }
    erased(name.into(), Arc::new(draw))
}

impl Drawing {
    /// For one that has working, and may be too wide for the page.
    pub fn scrolling(describe: Arc<dyn Fn() -> Self + Send + Sync>, name: Text, draw: AnyView) -> AnyView {
        block(
            "drawing",
            [export_button(Subject::Drawing(describe)), scroller(Signal::derive(move || name.plain()), draw)],
        )
    }
}
