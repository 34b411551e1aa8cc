//! Efron's dice, of which none is best, and Sicherman's pair.

use super::parts::arena::Arena;
use super::parts::sum_grid::{face_grid, sum_grid};
use super::parts::{TONES, setup, simulator, verdict_tone};
use super::text::{self, odd_dice};
use crate::charts::Tone;
use crate::figures::numbered_die;
use crate::language::{Text, labels, say};
use crate::lessons::Page;
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::probability::dice::{Duel, EFRON, SICHERMAN, Side, Verdict, best_reply};
use crate::widgets::{Cell, ExactColumns, Tab, Table, block, live_block, option_buttons, tab_group, table};
use leptos::prelude::*;

const NAMES: [(&str, usize); 4] = [("A", 0), ("B", 1), ("C", 2), ("D", 3)];
const DIE: ChoiceSetting<usize> = ChoiceSetting::new("die", &NAMES);

fn players() -> [Text; 2] {
    [say!(odd_dice::your_die), say!(odd_dice::my_die)]
}

fn pair(chosen: usize) -> [[u8; 6]; 2] {
    [EFRON[chosen], EFRON[best_reply(chosen)]]
}

fn sides(chosen: usize) -> [Side; 2] {
    pair(chosen).map(Side::one_die)
}

fn outcomes(chosen: usize) -> Table {
    let cell = |yours: i64, mine: i64| {
        let verdict = Verdict::of(yours, mine);
        let word = if verdict == Verdict::Win { say!(odd_dice::you) } else { say!(odd_dice::me) };
        Cell::new(word).class(&format!("shade by-{} ways-2", verdict_tone(verdict).0))
    };
    let duel = Duel::new(&sides(chosen));
    let reply = best_reply(chosen);
    let ways = duel.0[1].pairs_beating(&duel.0[0], 1);
    let ring = std::iter::successors(Some(chosen), |die| Some(best_reply(*die))).take(EFRON.len() + 1);
    let ring = Text::join(ring.map(|die| NAMES[die].0.into()), " → ");
    let [_, _, chance] = duel.chances();
    let narration = say!(
        odd_dice::reply,
        yours = NAMES[chosen].0,
        mine = NAMES[reply].0,
        ways = &ways,
        all = &duel.ways(),
        chance,
        ring
    );
    Table { narration: Some(narration), ..face_grid(say!(odd_dice::efron), pair(chosen), numbered_die, &cell) }
}

pub fn page(link: Link) -> Page {
    let chosen = link.get(DIE);
    let picker = move || {
        let option = |(name, die): (&str, usize)| {
            Text::from(name)
                .then(Text::joined(EFRON[die].map(|face| numbered_die(u32::from(face), Tone::MUTED))).styled("net"))
        };

        option_buttons(link, DIE, "answers dice-choice", say!(odd_dice::your_die), NAMES.map(option).into())
    };
    let play = move || {
        let arena = |die: usize| Arena { sides: sides(die), names: players(), face: numbered_die };
        block(
            "stack",
            [
                picker(),
                live_block(
                    move || chosen.get(),
                    move |die| arena(die).with_tallies(&format!("dice.efron-{die}"), ExactColumns::Shown),
                ),
            ],
        )
    };
    let simulate = move || {
        let chances = Signal::derive(move || Some(Duel::new(&sides(chosen.get())).chances()));
        let simulator =
            simulator(link, Memo::new(move |_| setup(&sides(chosen.get()))), Signal::stored(players()), chances);
        block("stack efron-run", [picker(), simulator.view(simulator.share_chart(say!(text::win_rate)))])
    };
    let sicherman = move || {
        let [first, second] =
            [0, 1].map(|die| TONES[die].paint(Text::join(SICHERMAN[die].map(|face| u32::from(face).into()), ", ")));
        block(
            "stack",
            [
                say!(odd_dice::sicherman_story, first, second).view(),
                sum_grid(link, SICHERMAN, numbered_die, say!(odd_dice::sicherman_end)),
            ],
        )
    };
    let figure = tab_group(
        link,
        vec![
            Tab::new("efron", say!(odd_dice::efron), move || {
                block("stack", [picker(), table("faces", move || outcomes(chosen.get()))])
            }),
            Tab::new("play", labels::PLAY, play),
            Tab::new("simulate", labels::SIMULATE, simulate),
            Tab::new("sicherman", say!(odd_dice::sicherman), sicherman),
        ],
    );
    Page::new(say!(odd_dice::body), figure)
}
