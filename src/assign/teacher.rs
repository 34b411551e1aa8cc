//! What the teacher's three pages share: the way between them, the students' link, and the sets on this device.

use super::text::teacher as text;
use super::{SetPage, title_of};
use crate::browser;
use crate::classroom::problem_set::{ProblemSet, saved};
use crate::classroom::share;
use crate::language::{Language, Text, say};
use crate::link::{ASSIGN, Place, Query, Route};
use crate::widgets::{Button, block, dialog_while, live_block};
use leptos::prelude::*;

fn students_link(set: &ProblemSet) -> String {
    let mut language = Query::default();
    language.set("lang", Language::shown().code());
    Route::new(Place::new(ASSIGN, SetPage::Homework.id()), set.checked_query(language)).to_string()
}

fn giving_out(set: Signal<ProblemSet>) -> AnyView {
    let is_open = RwSignal::new(false);
    let open = move || {
        saved::keep_given(&set.read());
        is_open.set(true);
    };
    let panel = move |_| {
        let address = Signal::derive(move || browser::address(&students_link(&set.read())));
        let try_it = Text::live(move || say!(text::try_it).linked(students_link(&set.read())));
        share::address_panel(address, block("stack", [say!(text::giving_help).view(), try_it]))
    };
    let button = Button::new(say!(text::give), open).enabled_when(move || !set.read().items.is_empty());
    [button.class("button primary").view(), dialog_while(is_open, say!(text::give), Box::new(panel))].into_any()
}

/// A tab for each of the teacher's pages, and the button that gives the set out.
pub fn toolbar(open: SetPage, set: Signal<ProblemSet>) -> AnyView {
    let tab = |(page, name): (SetPage, Text)| {
        view! { <a href=move || page.link(&set.read()) aria-current=(page == open).then_some("page")>{name.view()}</a> }
    };
    let pages = [
        (SetPage::Builder, say!(text::problems)),
        (SetPage::Quiz, say!(text::quiz)),
        (SetPage::Results, say!(text::results)),
    ];
    let tabs = view! { <nav class="set-tabs" aria-label=|| say!(text::pages).plain()>{pages.map(tab)}</nav> };
    block("set-toolbar", [tabs.into_any(), giving_out(set)])
}

/// Each leads to its results.
pub fn given_sets() -> AnyView {
    let list = |mut sets: Vec<ProblemSet>| {
        if sets.is_empty() {
            return ().into_any();
        }
        sets.sort_by(|one, other| one.title.cmp(&other.title));
        let entry = |set: ProblemSet| {
            let about = say!(text::about_set, count = set.items.len() as u64, check = set.check()).styled("caption");
            let name = title_of(&set).then(about);
            view! { <li><a href=move || SetPage::Results.link(&set)>{name.view()}</a></li> }
        };
        view! {
            <div class="given-sets">
                <h2 class="kicker">{say!(text::given).view()}</h2>
                <ul>{sets.into_iter().map(entry).collect_view()}</ul>
            </div>
        }
        .into_any()
    };
    live_block(saved::given, list)
}
