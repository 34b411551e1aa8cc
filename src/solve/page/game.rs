//! One game, told event by event.

use super::answers::{name, tone};
use super::code;
use super::errors::fault;
use super::source::Written;
use super::text::game as text;
use super::wording::{numbered, written};
use super::work::Work;
use crate::language::{Text, say};
use crate::link::SeedSetting;
use crate::navigation::{self, Link};
use crate::probability::model::fault::{Budget, Stop};
use crate::probability::model::problem::Problem;
use crate::probability::model::story::{Event, Happening, Story};
use crate::probability::model::syntax::{Asks, Model};
use crate::probability::model::value::Value;
use crate::probability::random::Stream;
use crate::widgets::{Button, block, status};
use leptos::prelude::*;

/// It is played on the page's own thread.
pub const TOLD_BUDGET: Budget = Budget { steps: 1_000_000 };

fn happening(happening: &Happening, Written { text: source, model }: &Written) -> Text {
    let value = |value: &Value| code(written(value, model));
    match happening {
        Happening::Act(place, result) => {
            say!(
                text::gives,
                act = code(source.get(place.clone()).unwrap_or_default()),
                value = value(result).styled("drawn")
            )
        }
        Happening::Set(name, new) => say!(text::is_now, name = code(model.names[*name].as_str()), value = value(new)),
        Happening::Test(true) => say!(text::holds),
        Happening::Test(false) => say!(text::fails),
    }
}

/// A row for each turn of a line.
pub fn told(story: &Story, source: &Written) -> Text {
    let rows = |events: &[Event]| {
        let is_same_turn = |one: &Event, next: &Event| match (&one.happening, &next.happening) {
            (Happening::Set(one, _), Happening::Set(next, _)) if one == next => false,
            (Happening::Set(..), Happening::Act(..) | Happening::Test(_)) | (Happening::Test(false), _) => false,
            _ => one.line == next.line,
        };
        let row = |events: &[Event]| {
            numbered(events[0].line, 0, Text::join(events.iter().map(|event| happening(&event.happening, source)), " "))
        };
        Text::joined(events.chunk_by(is_same_turn).map(row))
    };
    let gap =
        if story.skipped > 0 { say!(text::skipped, count = story.skipped).styled("sentence hint") } else { Text::NONE };
    Text::joined([rows(&story.opening), gap, rows(&Vec::from(story.ending.clone()))]).styled("lines")
}

fn verdict(model: &Model, question: usize, subject: Option<&Value>) -> Text {
    let words = match (subject, model.questions[question].asks) {
        (None, _) => say!(text::not_counted),
        (Some(Value::Truth(true)), Asks::Chance) => say!(text::happened),
        (Some(_), Asks::Chance) => say!(text::did_not_happen),
        (Some(value), _) => say!(text::came_to, value = code(written(value, model))),
    };
    tone(question).paint(name(model, question)).then(" ").then(words).styled("sentence")
}

pub fn play(link: Link, work: Work) -> AnyView {
    let seed = link.get(SeedSetting { default: navigation::page_seed() });
    let number = RwSignal::new(1u64);
    let game = Memo::new(move |_| {
        let source = work.written.get();
        let game =
            Problem::new(&source.model, work.n.get()).tell(Stream::new(seed.get(), number.get() - 1), TOLD_BUDGET);
        let ending = match &game.ending {
            Ok(subjects) => Text::joined(
                subjects
                    .iter()
                    .enumerate()
                    .map(|(question, subject)| verdict(&source.model, question, subject.as_ref())),
            ),
            Err(Stop::Fault(found)) => fault(found, game.last_line, &source.model),
            Err(_) => say!(text::too_long),
        };
        (told(&game.story, &source), say!(text::number, number = number.get()).styled("sentence prompt").then(ending))
    });
    let again = Button::new(say!(text::another), move || number.update(|number| *number += 1)).view();
    block(
        "stack tight",
        [
            block("controls toolbar", [status("game-ending", move || game.get().1), again]),
            Text::live(move || game.get().0),
        ],
    )
}
