//! The page on show as a link, a QR code and a figure to embed.

use crate::browser;
use crate::language::{Label, Language, Text, labels};
use crate::lessons;
use crate::link::{Place, Route, SOLVE};
use crate::navigation::{self, DisplayMode};
use crate::part::part;
use crate::widgets::{block, choices, copy_button, once_loaded, qr_code};
use leptos::prelude::*;

/// An address with its QR code. `more` goes beside the code.
pub fn address_panel(address: Signal<String>, more: AnyView) -> AnyView {
    let code = Text::live(move || qr_code(&address.get()));
    let words = [copyable(address, labels::COPY_LINK), more];
    block("address-panel", [code, block("stack", words)])
}

fn copyable(text: Signal<String>, action: Label) -> AnyView {
    let shown = view! { <code class="copyable" translate="no" tabindex="0">{move || text.get()}</code> };
    block("stack tight", [shown.into_any(), copy_button(action.into(), text)])
}

/// That of the lesson's first step or of the solver, for which a chat shows a title and a picture.
/// `prose/src/addresses.rs` lays these out.
fn own_address() -> Option<String> {
    let place = navigation::route().place;
    let is_first_step =
        lessons::find(&place.lesson).is_some_and(|lesson| lesson.outline.position(&place.step) == Some(0));
    if !is_first_step && place != Place::new(SOLVE, "") {
        return None;
    }
    let language = Language::shown();
    let folder = if Language::all()[0] == language { String::new() } else { format!("{}/", language.code()) };
    Some(format!("{}{folder}{}/", browser::address("").trim_end_matches("index.html"), place.lesson))
}

fn either(name: Label, options: [Label; 2], is_second: RwSignal<bool>) -> AnyView {
    let chosen = Signal::derive(move || Some(is_second.get().into()));
    let buttons = choices(
        "segments",
        name.into(),
        options.map(Text::from).into(),
        chosen,
        Callback::new(move |index| is_second.set(index == 1)),
    );
    block("stack tight", [Text::from(name).styled("prompt").view(), buttons])
}

/// What the page on show has, which decides the options for sharing it.
#[derive(Clone, Copy)]
pub struct Shareable {
    pub has_figure: bool,
    pub has_simulator: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Link,
    Embedded,
}

pub fn panel(page: Shareable) -> AnyView {
    once_loaded(part!(share_panel: fn(Shareable) -> AnyView = &(contents as _)), move |contents| contents(page))
}

fn contents(Shareable { has_figure, has_simulator }: Shareable) -> AnyView {
    let is_random = has_simulator || navigation::route().query.get("seed").is_some();
    let own_run = RwSignal::new(false);
    let covered = RwSignal::new(DisplayMode::now().withholds_answers());
    let presented = RwSignal::new(false);
    let shared = move |opening: Opening| {
        let embed = opening == Opening::Embedded;
        let Route { place, query, .. } = navigation::route();
        let mut query = query.only(|key| !["present", "embed", "hide", "reveal"].contains(&key));
        if own_run.get() {
            query.remove("seed");
        } else if is_random && query.get("seed").is_none() {
            query.set("seed", navigation::page_seed());
        }
        query.set("lang", Language::shown().code());
        for (key, is_on) in [("hide", covered.get()), ("present", presented.get() && !embed), ("embed", embed)] {
            if is_on {
                query.set(key, 1);
            }
        }
        browser::address(&Route::new(place, query).to_string())
    };
    let snippet = Signal::derive(move || {
        let [address, title] = [shared(Opening::Embedded), document().title()].map(|text| Text::from(text).html());
        format!(
            "<iframe src=\"{address}\" title=\"{title}\" width=\"900\" height=\"700\" allow=\"clipboard-write\" style=\"max-width:100%;border:0\"></iframe>"
        )
    });
    let options = [
        is_random.then(|| either(labels::RANDOM_RUN, [labels::SAME_RUN, labels::OWN_RUN], own_run)).into_any(),
        has_figure.then(|| either(labels::ANSWERS, [labels::SHOWN, labels::COVERED], covered)).into_any(),
        has_figure.then(|| either(labels::OPENS_AS, [labels::A_PAGE, labels::A_PRESENTATION], presented)).into_any(),
        has_figure.then(|| copyable(snippet, labels::COPY_EMBED)).into_any(),
        own_address().map(|address| copyable(Signal::stored(address), labels::COPY_FOR_CHAT)).into_any(),
    ];
    address_panel(Signal::derive(move || shared(Opening::Link)), block("stack", options))
}
