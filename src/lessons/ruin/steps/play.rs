//! A game by hand. The pocket is drawn first, and the wheel turns to it.

use super::parts::paths::{between_barriers, line};
use super::parts::wheel::{class, degrees, wheel};
use super::parts::{REACHED, RUINED, money};
use super::text::{self, play};
use crate::charts::{Chart, Data, Datum, Mark, Tone};
use crate::context::{Link, Text, browser, labels, notebook, say};
use crate::lessons::Page;
use crate::probability::random::Stream;
use crate::probability::ruin::wheel::{Colour, NUMBERS, POCKETS, colour};
use crate::probability::ruin::{Gambler, Path, Plan};
use crate::widgets::{Button, Score, block, chart, live_block, option_buttons, scores, status};
use leptos::prelude::*;
use std::sync::Arc;

const PURSES: [(&str, u32); 3] = [("3", 3), ("10", 10), ("100", 100)];

#[derive(Clone)]
struct Game {
    gambler: Gambler,
    path: Path,
    pocket: Option<u32>,
}

impl Game {
    fn new(plan: &Plan) -> Self {
        Self { gambler: Gambler::new(plan), path: Path::new(plan.start()), pocket: None }
    }

    fn spin(&mut self, stream: &mut Stream) {
        let pocket = stream.below(POCKETS);
        self.gambler.settle(colour(pocket) == Colour::Red);
        self.path.add((self.gambler.bets, self.gambler.purse));
        self.pocket = Some(pocket);
    }

    fn narration(&self) -> Text {
        let (purse, bets) = (money(self.gambler.purse), self.gambler.bets);
        let Some(pocket) = self.pocket else { return say!(play::start, purse) };
        let number = Text::from(u32::from(NUMBERS[pocket as usize])).styled(format!("ball {}", class(pocket)));
        let spin = match colour(pocket) {
            Colour::Red => say!(play::red),
            Colour::Black => say!(play::black),
            Colour::Green => say!(play::zero),
        };
        let standing = match self.gambler {
            gambler if gambler.is_playing() => say!(play::standing, purse),
            gambler if gambler.has_won() => say!(play::won, purse, bets),
            _ => say!(play::lost, bets),
        };
        Text::join([number, spin, standing], " ")
    }

    fn chart(&self, plan: &Plan) -> Chart {
        let points: Vec<(u64, u64)> =
            self.path.points().into_iter().map(|(bets, purse)| (bets, purse.into())).collect();
        let lines =
            vec![line(Mark::Line, Tone::ACCENT, &points), line(Mark::Dots, Tone::ACCENT, &points[points.len() - 1..])];
        let data = Data {
            columns: vec![say!(text::bets).plain(), say!(text::purse_axis).plain()],
            positions: points.iter().map(|(bets, _)| *bets as f64).collect(),
            row: Arc::new(move |row| vec![Datum::Count(points[row].0), Datum::Count(points[row].1)]),
        };
        between_barriers(plan, self.gambler.bets, lines, self.narration(), data)
    }
}

fn hand_game(purse: u32) -> AnyView {
    let plan = move || Plan::doubling(purse);
    let keys = move || ["reached", "ruined"].map(|ending| format!("ruin.tally-{ending}-{purse}"));
    let (game, stream) = (RwSignal::new(Game::new(&plan())), StoredValue::new(Stream::new(browser::entropy(), 0)));
    let turns = RwSignal::new(0u32);
    let is_playing = move || game.read().gambler.is_playing();
    let spin = move |to_the_end: bool| {
        game.update(|game| {
            game.spin(&mut stream.write_value());
            while to_the_end && game.gambler.is_playing() {
                game.spin(&mut stream.write_value());
            }
        });
        turns.update(|turns| *turns += 1);
        if !is_playing() {
            let won = game.read().gambler.has_won();
            keys().iter().zip([won, !won]).for_each(|(key, hit)| notebook::count(key, hit));
        }
    };
    let next = Button::showing(
        Text::live(move || if is_playing() { say!(play::spin) } else { say!(play::new_game) }),
        move || if is_playing() { spin(false) } else { game.set(Game::new(&plan())) },
    );
    let skip = Button::new(say!(play::fast_forward), move || spin(true)).when(is_playing);
    let clear = Button::new(labels::CLEAR_TALLIES, move || keys().iter().for_each(|key| notebook::clear(key)));
    let tallies = scores(false, move || {
        let [reached, ruined] = keys();
        vec![
            Score::noted(&reached, say!(text::reached), REACHED, None),
            Score::noted(&ruined, say!(text::ruined), RUINED, None),
        ]
    });
    let turn = move || format!("--turn:-{}deg", degrees(turns.get() * POCKETS + game.read().pocket.unwrap_or(0)));
    let turning = view! { <div style=turn>{wheel().view()}</div> };
    let parts = [
        block("wheel-and-path", [turning.into_any(), chart(move || game.read().chart(&plan()))]),
        status("narration", move || game.read().narration()),
        block("controls", [next.class("button primary").view(), skip.view(), clear.class("button quiet").view()]),
        block("tallies", [tallies]),
    ];
    block("stack", parts)
}

pub fn page(link: Link) -> Page {
    let purse = link.read(|reader| reader.choice("purse", &PURSES));
    let names = PURSES.map(|(_, purse)| say!(play::range, start = money(purse), goal = money(2 * purse)));
    let purses = option_buttons(link, ("purse", PURSES), purse, "segments", say!(text::start), names);
    Page::new(
        say!(play::body),
        block("stack", [block("controls", [purses]), live_block(move || purse.get(), hand_game)]),
    )
}
