//! The same cases as a tree, counted in games.

use super::parts::doors::Prize;
use super::parts::opened_door::opened_door;
use super::parts::{STAY, SWITCH, lettered};
use super::text::{self, tree};
use crate::figures::{Branch, Emphasis, Node};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::fraction::Fraction;
use crate::probability::monty::{Cases, Door, Game, GameShow, Grid};
use crate::widgets::{Reveal, block, drawing, status};
use leptos::prelude::*;

const GAMES: u32 = 300;
const CARS: u32 = 1;
const OPENINGS: u32 = 2;

fn games(chance: Fraction) -> Fraction {
    chance * Fraction::from(GAMES)
}

fn node(name: Text, chance: Fraction, branches: Vec<Branch>) -> Node {
    Node { name, amount: say!(tree::games, count = games(chance)), note: None, branches }
}

fn whole_tree(given: Option<Door>) -> Node {
    let host = GameShow::classic().host().clone();
    let grid = Grid::new(&host);
    let cases = Cases::new(&host, 0);
    let opening = |car: Door, opened: Door| {
        let winner = if car == 0 { STAY.paint(say!(tree::stay_wins)) } else { SWITCH.paint(say!(tree::switch_wins)) };
        let leaf = node(say!(text::opens_door, name = lettered(opened)), grid.joint(car, opened), Vec::new());
        let emphasis = match given {
            None => Emphasis::Plain,
            Some(door) if door == opened => Emphasis::Focus,
            Some(_) => Emphasis::Faded,
        };
        Branch { chance: grid.likelihood(car, opened).into(), emphasis, node: Node { note: Some(winner), ..leaf } }
    };
    let placing = |car: Door| {
        let openings = cases.host_choices(car).into_iter().map(|opened| opening(car, opened)).collect();
        let name = Prize::Car.icon().then(say!(tree::car_at, name = lettered(car)));
        Branch {
            chance: grid.prior(car).into(),
            emphasis: Emphasis::Plain,
            node: node(name, grid.prior(car), openings),
        }
    };
    node(say!(tree::root), Fraction::ONE, (0..3).map(placing).collect())
}

fn narration(stage: u32, given: Option<Door>) -> Text {
    let cases = Cases::new(GameShow::classic().host(), 0);
    let count = |event: &dyn Fn(&Game) -> bool| {
        games(cases.chance(|game| event(game) && given.is_none_or(|door| game.opened == Some(door))))
    };
    let all = count(&|_| true);
    let stay = count(&Game::holds_car);
    let switch = count(&Game::switch_wins);
    match (stage, given) {
        (_, Some(door)) => say!(
            tree::conditioned,
            opened = lettered(door),
            share = Text::over(&switch, &all),
            chance = &switch / &all,
            all,
            stay,
            switch
        ),
        (0, _) => say!(tree::start, all),
        (CARS, _) => say!(tree::cars, each = stay),
        (OPENINGS, _) => {
            say!(tree::openings, each = stay, half = count(&|game| game.holds_car() && game.opened == Some(1)))
        }
        _ => say!(tree::winners, all, stay, switch),
    }
}

pub fn page(link: Link) -> Page {
    let reveal = Reveal::new(link, whole_tree(None).last_stage());
    let (given, controls) = opened_door(link, reveal);
    let note = status("note", move || narration(reveal.stage(), given.get()));
    Page::new(
        say!(tree::body, games = GAMES),
        block("stack", [drawing(labels::TREE, move || whole_tree(given.get()).draw(reveal.stage())), note, controls]),
    )
}
