//! Three hundred games as icons, of which those that do not fit the clue fade.

use super::parts::doors::Prize;
use super::parts::opened_door::opened_door;
use super::parts::{STAY, SWITCH, lettered};
use super::text::{self, clue, tree};
use crate::charts::Tone;
use crate::figures::{IconShape, Icons, icon_array};
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::navigation::Link;
use crate::probability::fraction::{Fraction, ratio};
use crate::probability::monty::{Door, GameShow, Grid};
use crate::widgets::{Reveal, block, drawing, status};
use leptos::prelude::*;

const GAMES: u32 = 300;
const COLUMNS: u32 = 10;
const CARS: u32 = 1;
const OPENINGS: u32 = 2;

/// The games in which the player holds the first door, and the car and the opened door are these.
fn games(car: Door, opened: Door) -> u32 {
    let expected = Grid::new(GameShow::classic().host()).joint(car, opened) * Fraction::from(GAMES);
    expected.round().try_into().unwrap_or(0)
}

fn group(car: Door, opened: Door, stage: u32, clue: Option<Door>) -> Text {
    let count = games(car, opened);
    let (tone, shape) = match car {
        _ if stage < CARS => (Tone::MUTED, IconShape::Disc),
        0 => (STAY, IconShape::Square),
        _ => (SWITCH, IconShape::Disc),
    };
    let name = say!(
        clue::group,
        opens = say!(text::opens_door, name = lettered(opened)),
        count = Text::from(count).styled("crowd-count")
    );
    let name = name.styled(if stage < OPENINGS { "caption pending" } else { "caption" });
    let is_ruled_out = clue.is_some_and(|seen| seen != opened);
    icon_array(COLUMNS, &[Icons { count, tone, shape }]).then(name).styled(if is_ruled_out {
        "crowd ruled-out"
    } else {
        "crowd"
    })
}

fn picture(stage: u32, clue: Option<Door>) -> Text {
    let column = |car: Door| {
        let winner = if car == 0 { STAY.paint(say!(tree::stay_wins)) } else { SWITCH.paint(say!(tree::switch_wins)) };
        let heading = Prize::Car.icon().then(say!(tree::car_at, name = lettered(car))).then(winner.styled("caption"));
        let groups = [1, 2].into_iter().filter(|opened| games(car, *opened) > 0);
        let groups = Text::joined(groups.map(|opened| group(car, opened, stage, clue)));
        heading
            .styled(if stage < CARS { "crowd-name pending" } else { "crowd-name" })
            .then(groups)
            .styled("crowd-column")
    };
    Text::joined((0..3).map(column)).styled("crowds")
}

fn narration(stage: u32, seen: Option<Door>) -> Text {
    let each = games(1, 2);
    match (stage, seen) {
        (_, Some(opened)) => {
            let other = 3 - opened;
            let stay = games(0, opened);
            let switch = games(other, opened);
            let left = stay + switch;
            let share = Text::over(switch, left);
            say!(
                clue::counted,
                opened = lettered(opened),
                other = lettered(other),
                left,
                stay,
                switch,
                share,
                chance = ratio(switch, left)
            )
        }
        (0, _) => say!(clue::start, games = GAMES),
        (CARS, _) => say!(clue::cars, each),
        _ => say!(clue::openings, half = games(0, 1)),
    }
}

pub fn page(link: Link) -> Page {
    let reveal = Reveal::new(link, OPENINGS);
    let (seen, controls) = opened_door(link, reveal);
    let crowds = drawing(labels::DIAGRAM, move || picture(reveal.stage(), seen.get()));
    let note = status("note", move || narration(reveal.stage(), seen.get()));
    Page::new(say!(clue::body, games = GAMES), block("stack", [crowds, note, controls]))
}
