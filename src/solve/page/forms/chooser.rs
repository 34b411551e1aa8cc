//! The page that offers each kind of problem.

use super::game::Game;
use super::text::chooser as text;
use super::{FORM_IDS, FORM_STYLE, FORMS, Frame, chain};
use crate::language::{Text, labels, say};
use crate::lessons::link_to;
use crate::link::{EDITOR, Query, Reader, SOLVE};
use crate::part::{Part, part};
use crate::solve::page::STYLE;
use crate::solve::page::examples::GALLERY_ID;
use crate::widgets::style_sheet;
use leptos::prelude::*;

pub const CHOOSER: Part<fn() -> AnyView> = part!(solve_chooser: fn() -> AnyView = &(page as _));

type ReadGame = fn(&mut Reader) -> Game;

/// Picked out as it is compiled, so that this page does not fetch the forms' fields.
const GAMES: [(Frame, ReadGame); FORMS.len()] = {
    let [bag, dice, trials, causes, row] = FORMS;
    [
        (bag.frame, bag.game),
        (dice.frame, dice.game),
        (trials.frame, trials.game),
        (causes.frame, causes.game),
        (row.frame, row.game),
    ]
};

fn card(id: &'static str, title: Text, purpose: Text, picture: AnyView) -> AnyView {
    view! {
        <a class="kind-card" href=move || link_to(SOLVE, id)>
            <div class="form-picture" aria-hidden="true">{picture}</div>
            <div>
                <h2>{title.view()}</h2>
                <p class="hint">{purpose.view()}</p>
            </div>
        </a>
    }
    .into_any()
}

fn page() -> AnyView {
    let pictured = GAMES
        .into_iter()
        .map(|(frame, game)| (frame, Text::live(move || game(&mut Reader::new(&Query::default())).picture.given())));
    let all = pictured.chain([(chain::FRAME, Text::live(chain::picture))]);
    let forms = FORM_IDS
        .into_iter()
        .zip(all)
        .map(|(id, (frame, picture))| card(id, (frame.title)(), (frame.purpose)(), picture));
    let sample = Text::from("a = d6\nb = d6\nP(a + b = 7)").styled("code-sample");
    view! {
        <div class="home chooser">
            {style_sheet(STYLE)}
            {style_sheet(FORM_STYLE)}
            <div>
                <h1 tabindex="-1">{labels::OWN_PROBLEM.view()}</h1>
                <p class="lead">{say!(text::lead).view()}</p>
            </div>
            <div class="kind-cards">
                {forms.collect_view()}
                {card(EDITOR, say!(text::as_text), say!(text::as_text_purpose), sample.view())}
            </div>
            <div class="controls toolbar note">
                {say!(text::examples_line).view()}
                <a class="button primary" href=|| link_to(SOLVE, GALLERY_ID)>{say!(text::examples).view()}</a>
            </div>
        </div>
    }
    .into_any()
}
