//! The gallery of examples, and what a page adds while one of them is open.

mod catalogue;

crate::language::prose!("solve-page-examples");

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use catalogue::EXAMPLES;

use super::STYLE;
use super::editor::Echo;
use crate::input;
use crate::language::{Book, Text, is_covered, say};
use crate::lessons::{link_to, link_with};
use crate::link::{ChoiceSetting, EXAMPLE, SOLVE, TextSetting};
use crate::navigation::{Link, display_mode};
use crate::part::{Part, part};
use crate::widgets::{Button, Form, Source, block, live_block, option_buttons, status, style_sheet};
use catalogue::{Example, Topic, Year};
use leptos::prelude::*;

type GalleryPage = fn(Link) -> (Text, AnyView);

pub const BOOK: &Book = &text::BOOK;
pub const GALLERY_ID: &str = "examples";
pub const GALLERY: Part<GalleryPage> = part!(solve_gallery: GalleryPage = &(gallery as _));

const YEAR: ChoiceSetting<Option<Year>> = ChoiceSetting::new(
    "year",
    &[("all", None), ("1", Some(Year::First)), ("2", Some(Year::Second)), ("3", Some(Year::Third))],
);
/// The keys that say only how a problem is shown.
const NOT_THE_PROBLEM: &str =
    "example lang present embed hide reveal view show counts question about seed trials speed";
/// It is only set beside the answer, so any words will do.
const GUESS: TextSetting<String> = TextSetting { key: "guess", parse: input::name };

fn year_name(year: Option<Year>) -> Text {
    match year {
        None => say!(text::every_year),
        Some(Year::First) => say!(text::first_year),
        Some(Year::Second) => say!(text::second_year),
        Some(Year::Third) => say!(text::third_year),
    }
}

fn card(example: &'static Example) -> AnyView {
    let words = (example.words)();
    let link = move || {
        let (page, mut settings) = example.start();
        settings.set(EXAMPLE, example.id);
        link_with(SOLVE, &page, settings)
    };
    view! {
        <a class="example-card" href=link>
            <h3>{words.title.view()}</h3>
            {words.story.view()}
            {year_name(Some(example.year)).styled("kicker").view()}
        </a>
    }
    .into_any()
}

fn topics(year: Option<Year>) -> AnyView {
    let topics = [
        (Topic::Lots, say!(text::lots)),
        (Topic::Dice, say!(text::dice)),
        (Topic::Trials, say!(text::trials)),
        (Topic::Clues, say!(text::clues)),
        (Topic::Rows, say!(text::rows)),
        (Topic::Games, say!(text::games)),
        (Topic::Means, say!(text::means)),
    ];
    let section = |(topic, name): (Topic, Text)| {
        let is_wanted = |example: &&Example| example.topic == topic && year.is_none_or(|year| example.year == year);
        let cards: Vec<AnyView> = catalogue::EXAMPLES.iter().filter(is_wanted).map(card).collect();
        (!cards.is_empty())
            .then(|| view! { <section><h2>{name.view()}</h2><div class="example-cards">{cards}</div></section> })
    };
    topics.into_iter().map(section).collect_view().into_any()
}

fn gallery(link: Link) -> (Text, AnyView) {
    let year = link.get(YEAR);
    let years = YEAR.options.iter().map(|(_, year)| year_name(*year)).collect();
    let page = view! {
        <div class="home gallery">
            {style_sheet(STYLE)}
            <div>
                <h1 tabindex="-1">{say!(text::heading).view()}</h1>
                <p class="lead">{say!(text::lead).view()}</p>
            </div>
            <div class="controls toolbar">
                {option_buttons(link, YEAR, "segments", say!(text::for_whom), years)}
                <a href=|| link_to(SOLVE, "")>{say!(text::own).view()}</a>
            </div>
            {live_block(move || year.get(), topics)}
        </div>
    };
    (say!(text::heading), page.into_any())
}

/// The place of the example that the link names.
fn open(link: Link) -> Option<usize> {
    let query = link.query();
    catalogue::EXAMPLES.iter().position(|example| Some(example.id) == query.get(EXAMPLE))
}

pub fn story(link: Link) -> Option<Text> {
    let example = &catalogue::EXAMPLES[open(link)?];
    let words = (example.words)();
    let changed = if is_unchanged(link, example) { Text::NONE } else { say!(text::changed).styled("sentence hint") };
    Some(Text::joined([words.title.styled("prompt example-title"), words.story, changed]))
}

/// The story alone, as long as it tells the problem on show.
pub fn unchanged_story(link: Link) -> Option<Text> {
    let example = &catalogue::EXAMPLES[open(link)?];
    is_unchanged(link, example).then(|| (example.words)().story)
}

/// Whether the link still holds the very problem that the story tells.
fn is_unchanged(link: Link, example: &Example) -> bool {
    let (now, (_, start)) = (link.query(), example.start());
    now.keys()
        .chain(start.keys())
        .all(|key| NOT_THE_PROBLEM.split(' ').any(|other| other == key) || now.get(key) == start.get(key))
}

fn guess_at(link: Link, example: &'static Example, echo: Echo) -> AnyView {
    let form = Form::new(Source::local(GUESS));
    let asking = live_block(is_covered, move |is_covered| {
        let field = form.field(GUESS.key, say!(text::guess)).class("stacked").view();
        let reveal = Button::new(say!(text::reveal), display_mode::uncover).class("button primary");
        is_covered.then(|| block("field-row guessing", [field, reveal.view()])).into_any()
    });
    let afterwards = status("recall", move || {
        if is_covered() {
            return Text::NONE;
        }
        let guess = form.read(|reader| reader.get(GUESS)).map(|guess| say!(text::you_guessed, guess));
        let is_as_it_started = is_unchanged(link, example);
        let answer = echo.answers.get().filter(|_| is_as_it_started).map(|answer| say!(text::answer_is, answer));
        let change = say!(text::now_change).styled("prompt").then(" ").then((example.words)().change);
        let more = say!(text::more).linked(link_to(SOLVE, GALLERY_ID));
        let sentences =
            guess.filter(|_| is_as_it_started).into_iter().chain(answer).chain([change.then(" ").then(more)]);
        Text::joined(sentences.map(|sentence| sentence.styled("sentence")))
    });
    // A presentation has no prose, and the class must still hear the story.
    let presented = block("presented-story", [Text::live(move || story(link).unwrap_or(Text::NONE))]);
    block("stack tight example-guess", [presented, asking, afterwards])
}

/// Asks for a guess while the answer is covered, and then suggests what to change.
pub fn guess(link: Link, echo: Echo) -> AnyView {
    live_block(
        move || open(link),
        move |place| place.map(|place| guess_at(link, &catalogue::EXAMPLES[place], echo)).into_any(),
    )
}
