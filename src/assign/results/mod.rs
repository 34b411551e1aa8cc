//! The page where a teacher collects a set's hand-in codes, and sees who did what.

mod collecting;
mod grid;
mod merge;
mod mistakes;
mod store;

use super::text::results as text;
use super::{SetPage, teacher, title_of, with_set};
use crate::browser;
use crate::browser::lifetime::effect;
use crate::classroom::pool::{self, Class, Register, roll_call};
use crate::classroom::problem_set::{ProblemSet, saved};
use crate::csv_file;
use crate::export::file_name;
use crate::input::hand_in::HandIn;
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::widgets::{Button, CellPosition, block, dialog_while, live_block, status, style_sheet, table_choosing};
use grid::{Grid, Seat};
use leptos::prelude::*;
use std::sync::Arc;
use store::Results;

fn roll(results: Results) -> Text {
    let is_one_class = results.class().is_some();
    let of_class = |(class, codes): (Class, Vec<HandIn>)| {
        let call = roll_call(&codes.iter().map(|code| code.seat).collect::<Vec<_>>(), class.size);
        if is_one_class { call } else { say!(labels::name_and_value, name = class.shown_name(), value = call) }
    };
    let lacks_size = results.register.chosen.get().is_some_and(|class| class.size.is_none());
    let calls = results.shown().into_iter().map(of_class).chain(lacks_size.then(|| say!(text::no_size).styled("hint")));
    Text::joined(calls.map(|call| call.styled("paragraph")))
}

fn erase_button(results: Results) -> AnyView {
    let is_open = RwSignal::new(false);
    let confirm = move |close: Callback<()>| {
        let erase = move || {
            close.run(());
            results.erase();
        };
        let erase = Button::new(say!(text::erase_for_good), erase).class("button primary");
        block("stack", [say!(text::erase_warning).view(), block("controls", [erase.view()])])
    };
    let is_kept = move || saved::given().iter().any(|set| set.key() == results.set().key());
    let button = Button::new(say!(text::erase), move || is_open.set(true)).enabled_when(is_kept);
    [button.class("button quiet").view(), dialog_while(is_open, say!(text::erase), Box::new(confirm))].into_any()
}

#[derive(Clone, Copy)]
struct Board {
    results: Results,
    seats: Memo<Vec<Seat>>,
    chosen: RwSignal<Option<CellPosition>>,
    /// What became of the last codes.
    outcome: RwSignal<Text>,
}

impl Board {
    fn with_grid<T>(self, read: impl FnOnce(Grid) -> T) -> T {
        let has_several_classes = self.results.class().is_none();
        read(Grid { set: &self.results.set(), seats: &self.seats.read(), has_several_classes })
    }

    fn has_codes(self) -> bool {
        self.seats.read().iter().any(|seat| seat.code.is_some())
    }

    fn export(self) {
        let class = self.results.register.chosen.get().map(|class| class.shown_name()).unwrap_or_default();
        let name = file_name(&[&title_of(&self.results.set()).plain(), &class, &say!(text::heading).plain()], "csv");
        if browser::save_text(&name, csv_file::MEDIA_TYPE, &self.with_grid(|grid| grid.csv())).is_err() {
            self.outcome.set(labels::DOWNLOAD_FAILED.into());
        }
    }

    fn tools(self) -> AnyView {
        let results = self.results;
        let undo = move || {
            self.outcome.set(Text::NONE);
            results.undo();
        };
        let chosen_seat = move || Some(self.seats.read().get(results.class().and(self.chosen.get())?.0)?.number);
        let remove = move |seat: u32| {
            let remove = move || {
                self.chosen.set(None);
                results.change(vec![(seat, None)]);
            };
            Button::new(say!(text::remove_seat, seat), remove).view()
        };
        let buttons = [
            Button::new(say!(text::export), move || self.export()).enabled_when(move || self.has_codes()).view(),
            Button::new(say!(text::undo), undo).enabled_when(move || results.can_undo()).view(),
            live_block(chosen_seat, move |seat| seat.map(remove).into_any()),
            erase_button(results),
        ];
        block("controls pool-tools", buttons)
    }

    fn findings(self) -> AnyView {
        let common = Memo::new(move |_| mistakes::commonest(&self.results.set(), &self.results.shown_codes()));
        let describe = move || self.with_grid(|grid| grid.table(&common.read()));
        view! {
            <h2 class="kicker">{say!(text::mistakes).view()}</h2>
            <div class="mistakes">{Text::live(move || mistakes::list(&common.read()))}</div>
            <h2 class="kicker">{say!(text::grid).view()}</h2>
            {table_choosing("seat-grid", self.chosen, Box::new(describe))}
        }
        .into_any()
    }
}

fn of_set(link: Link, set: Arc<ProblemSet>) -> AnyView {
    let results = Results::open(Arc::clone(&set), Register::open());
    let seats = Memo::new(move |_| grid::seats(&results.shown()));
    let board = Board { results, seats, chosen: RwSignal::new(None), outcome: RwSignal::new(Text::NONE) };
    let class = Memo::new(move |_| results.class());
    effect(move || {
        class.track();
        board.outcome.set(Text::NONE);
        board.chosen.set(None);
    });
    let parts = [
        style_sheet(pool::STYLE),
        teacher::toolbar(SetPage::Results, Signal::stored(ProblemSet::clone(&set))),
        title_of(&set).styled("set-title").view(),
        block("pool-top", [pool::class_menu(results.register), status("roll", move || roll(results))]),
        collecting::view(link, results, board.outcome),
        status("report", move || board.outcome.get()),
        live_block(move || board.has_codes(), move |has_codes| has_codes.then(|| board.findings()).into_any()),
        board.tools(),
    ];
    block("stack set-page collecting", parts)
}

pub fn page(link: Link) -> (Text, Page) {
    let page = Page::new(say!(text::introduction), with_set(link, move |set| of_set(link, set)));
    (say!(text::heading), page.with_aside(teacher::given_sets()))
}
