//! Each host in turn: predict, play, simulate, count.

use super::parts::cases::case_table;
use super::parts::doors::{DoorLook, Leaf, Prize, doors};
use super::parts::game::HandGame;
use super::parts::hosts::{host_controls, name};
use super::parts::lettered;
use super::parts::simulation::{strategies, win_rates};
use super::text::{self, hosts};
use crate::context::{Link, Text, labels, say};
use crate::lessons::Page;
use crate::lessons::monty::settings;
use crate::probability::monty::{Cases, Door, Event, Show};
use crate::widgets::{Answer, Question, View, block, live_block, table, views};
use leptos::prelude::*;
use std::cmp::Ordering;

/// There is nothing to predict about a host who never offers.
fn question(show: &Show) -> Option<Question> {
    let (stay, switch) = (show.conditional(Event::StayWins)?, show.conditional(Event::SwitchWins)?);
    let cases = Cases::new(show.host(), 0);
    let rate = |holds_car: bool| {
        cases.chance(|game| game.offered && game.holds_car() == holds_car)
            / cases.chance(|game| game.holds_car() == holds_car)
    };
    let reason = say!(hosts::reason, on_car = rate(true), on_goat = rate(false), stay = &stay, switch = &switch);
    let answer = |(id, label, ordering, tempting): (&'static str, Text, Ordering, Text)| {
        let right = switch.cmp(&stay) == ordering;
        Answer {
            id,
            label,
            right,
            feedback: if right { reason.clone() } else { Text::join([tempting, reason.clone()], " ") },
        }
    };
    let answers = [
        ("stay", say!(text::stay), Ordering::Less, say!(hosts::if_stay)),
        ("switch", say!(text::switch), Ordering::Greater, say!(hosts::if_switch)),
        ("same", say!(text::no_difference), Ordering::Equal, say!(hosts::if_same)),
    ];
    let prompt = say!(hosts::prompt, host = name(show.host().kind));
    Some(Question {
        key: format!("monty.prediction{}", settings::query(show)),
        prompt,
        answers: answers.map(answer).into(),
    })
}

fn predict(show: Memo<Show>) -> AnyView {
    live_block(
        move || show.get(),
        |show| {
            let cases = Cases::new(show.host(), 0);
            let opened = cases.iter().find_map(|(game, _)| game.opened_with_offer());
            let look = move |door: Door| match DoorLook::new(lettered(door), Leaf::Shut) {
                look if door == 0 => look.held(),
                look if opened == Some(door) => {
                    DoorLook { leaf: Leaf::Open(Prize::Goat), ..look }.tagged(say!(text::host_opened), "spent")
                }
                look if opened.is_some() => look.tagged(say!(text::on_offer), "offered"),
                look => look,
            };
            let question =
                question(&show).map_or_else(|| block("note", [say!(text::never_offers).view()]), Question::predict);
            block("stack", [doors(3, Callback::new(look), None), question])
        },
    )
}

pub fn page(link: Link) -> Page {
    let show = link.read(|reader| Show::three_doors(settings::host(reader)));
    let cases = move || {
        let recall = live_block(
            move || show.get(),
            |show| question(&show).map(|question| question.recall(true.into())).into_any(),
        );
        block("stack", [table("cases", move || case_table(show.read().host())), recall])
    };
    let figure = views(
        link,
        vec![
            View::new("predict", labels::PREDICT, move || predict(show)),
            View::new("play", labels::PLAY, move || HandGame::new(show, lettered).with_tallies("game", false)),
            View::new("simulate", labels::SIMULATE, move || win_rates(link, show, strategies)),
            View::new("table", say!(hosts::cases), cases),
        ],
    );
    Page::new(say!(hosts::body), figure).with(host_controls(link, show))
}
