//! Forms that write a model, for those who would rather not. Each describes a game, and one set of menus asks about it.

mod bag;
mod causes;
mod chain;
mod chooser;
mod controls;
mod dice;
mod entries;
mod game;
mod items;
mod pictures;
mod question;
mod question_menus;
mod row;
mod trials;

crate::language::prose!("solve-page-forms");

pub use chooser::CHOOSER;

use super::editor::Echo;
use super::figure::{Asking, Figure, Origin};
use super::source::Written;
use super::{STYLE, errors, examples};
use crate::browser::priority::{Priority, note_following};
use crate::language::{Book, Language, Text, say};
use crate::lessons::{Page, link_to, link_to_model};
use crate::link::{Reader, SOLVE};
use crate::navigation::Link;
use crate::part::{Part, part};
use crate::widgets::{Form, Source, block, live_block, style_sheet};
use controls::Controls;
use game::Game;
use leptos::prelude::*;
use question::Question;

pub const BOOK: &Book = &text::BOOK;
/// In links. They are apart from the forms themselves, which the shell would otherwise have to fetch.
pub const FORM_IDS: [&str; 6] = ["bag", "dice", "trials", "causes", "row", "chain"];
/// The chain comes after these, and has questions of its own.
const FORMS: [Kind; 5] = [bag::KIND, dice::KIND, trials::KIND, causes::KIND, row::KIND];

type FormPage = fn(Link) -> (Text, Page);

/// In the order of their ids.
pub const PAGES: [Part<FormPage>; FORM_IDS.len()] = [
    part!(form_bag: FormPage = &((|link| bag::KIND.page(link)) as _)),
    part!(form_dice: FormPage = &((|link| dice::KIND.page(link)) as _)),
    part!(form_trials: FormPage = &((|link| trials::KIND.page(link)) as _)),
    part!(form_causes: FormPage = &((|link| causes::KIND.page(link)) as _)),
    part!(form_row: FormPage = &((|link| row::KIND.page(link)) as _)),
    part!(form_chain: FormPage = &(chain::page as _)),
];

const FORM_STYLE: &str = include_str!("../../../../style/solve-forms.css");

#[derive(Clone, Copy)]
struct Frame {
    title: fn() -> Text,
    /// One line on what it is for.
    purpose: fn() -> Text,
}

/// What a form has to solve.
#[derive(Clone, PartialEq)]
struct FormProblem {
    /// The model, or else what does not fit.
    text: Result<String, Text>,
    givens: Text,
    asking: Asking,
}

/// A form whose questions are put together from menus.
#[derive(Clone, Copy)]
struct Kind {
    frame: Frame,
    game: fn(&mut Reader) -> Game,
    fields: fn(Controls) -> AnyView,
}

/// All that a form's link says.
#[derive(Clone, PartialEq)]
struct Filled {
    game: Game,
    question: Question,
}

impl Kind {
    fn read(self, reader: &mut Reader) -> Filled {
        let game = (self.game)(reader);
        Filled { question: Question::read(reader, &game), game }
    }
}

impl Filled {
    fn problem(&self) -> FormProblem {
        let text = self.game.fault.clone().map_or_else(|| self.question.model(&self.game), Err);
        FormProblem { text, givens: self.game.givens.clone(), asking: Asking::default() }
    }
}

impl FormProblem {
    fn model(&self) -> Result<Written, Text> {
        let text = self.text.clone()?;
        Written::new(&text).map_err(|error| errors::syntax_error(&error, &text))
    }
}

/// The model that a form's settings give.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn model_of(form: &str, settings: &crate::link::Query) -> Result<Written, Text> {
    let mut reader = Reader::new(settings);
    let problem = match FORMS.get(FORM_IDS.iter().position(|id| *id == form).unwrap()) {
        Some(kind) => kind.read(&mut reader).problem(),
        None => chain::problem(&chain::Settings::read(&mut reader)),
    };
    reader.warnings.first().map_or_else(|| problem.model(), |warning| Err(warning.text()))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn subject_ids(form: &str, settings: &crate::link::Query) -> Vec<String> {
    let game = (FORMS[FORM_IDS.iter().position(|id| *id == form).unwrap()].game)(&mut Reader::new(settings));
    game.subjects.into_iter().map(|subject| subject.id).collect()
}

fn links(written: Memo<Option<Written>>) -> AnyView {
    let as_text = move || written.get().map(|written| link_to_model(&written.text));
    view! {
        <div class="controls solve-help">
            <a class="button" href=as_text>{say!(text::edit_as_text).view()}</a>
            <a class="button quiet" href=|| link_to(SOLVE, "")>{say!(text::other_kinds).view()}</a>
        </div>
    }
    .into_any()
}

impl Frame {
    /// `fields` is given the note that says what does not fit, to place among them.
    fn page(
        self,
        link: Link,
        problem: Memo<FormProblem>,
        fields: impl Fn(AnyView) -> AnyView + Send + Sync + 'static,
    ) -> (Text, Page) {
        let model = Memo::new(move |_| problem.read().model());
        let last_good = Memo::new(move |last: Option<&Option<Written>>| model.get().ok().or(last.cloned().flatten()));
        let fault =
            move || model.get().err().map(|fault| view! { <p class="alert" role="alert">{fault.given().view()}</p> });
        // The labels that a form starts with are in the language on show.
        let fields = live_block(Language::shown, move |_| fields(fault.into_any()));
        let echo = Echo::default();
        let answer = Text::live(move || echo.answers.get().filter(|_| model.read().is_ok()).unwrap_or(Text::NONE));
        let aside = block(
            "stack tight",
            [
                style_sheet(STYLE),
                style_sheet(FORM_STYLE),
                examples::guess(link, echo),
                fields,
                block("echo", [answer]),
                links(last_good),
            ],
        );
        let is_stale = Signal::derive(move || model.read().is_err());
        let shown = Memo::new(move |last: Option<&FormProblem>| {
            let now = problem.get();
            last.filter(|_| is_stale.get()).cloned().unwrap_or(now)
        });
        let givens = Memo::new(move |_| shown.read().givens.clone()).into();
        let asking = Memo::new(move |_| shown.read().asking.clone()).into();
        let figure = Figure { link, last_good, is_stale, echo, origin: Origin::Form, givens, asking };
        let figure = figure.view(move || block("narration hint", [say!(text::nothing_yet).view()]));
        (
            (self.title)(),
            Page::live(move || examples::story(link).unwrap_or_else(self.purpose), figure).with_aside(aside),
        )
    }
}

/// It is the first to follow a slider, as a chart is elsewhere.
fn picture(filled: Memo<Filled>) -> AnyView {
    let drawn = move || {
        Priority::Chart.give_to_view();
        Text::live(move || {
            note_following();
            filled.read().game.picture.clone().given()
        })
    };
    block("form-picture", [drawn.into_any()])
}

impl Kind {
    fn page(self, link: Link) -> (Text, Page) {
        let filled = link.read(move |reader| self.read(reader));
        self.frame.page(link, Memo::new(move |_| filled.read().problem()), move |fault| {
            let form = Form::new(Source::link(link, Box::new(move |reader| drop(self.read(reader)))));
            let controls = Controls { link, form, kind: self, filled };
            block(
                "stack solve-form",
                [picture(filled), (self.fields)(controls), question_menus::menus(controls), fault],
            )
        })
    }
}
