//! A problem of one's own as the class experiment: the teacher's page, and the students'.

use super::answers::tone;
use super::report::{Outcome, Report};
use super::source::Written;
use super::text::class as text;
use super::wording::{self, Statements};
use super::work::Work;
use super::{STYLE, errors, game};
use crate::browser;
use crate::classroom::experiment::{ClassExperiment, Counted};
use crate::classroom::pool::{self, Subject};
use crate::classroom::together;
use crate::language::{Text, labels, say};
use crate::lessons::{Page, link_to, link_to_model, link_with};
use crate::link::{CountSetting, Place, Query, Reader, Route, SOLVE};
use crate::navigation::Link;
use crate::probability::model::fault::Stop;
use crate::probability::model::problem::Problem;
use crate::probability::model::syntax::{Asks, Model};
use crate::probability::model::value::Value;
use crate::solve::{MODEL, N};
use crate::widgets::{Button, block, live_block, menu, solving_failure, status, style_sheet};
use leptos::prelude::*;

/// From 1, among all the model's questions.
const QUESTION: CountSetting = CountSetting::new("question", 1..=99, 1);
/// So many games whose condition fails are passed over at one press.
const MOST_TRIES: u32 = 2000;

/// A model with one of its `P` questions.
#[derive(Clone, PartialEq)]
struct Chosen {
    written: Written,
    n: u32,
    question: usize,
}

fn chance_questions(model: &Model) -> Vec<usize> {
    (0..model.questions.len()).filter(|place| model.questions[*place].asks == Asks::Chance).collect()
}

impl Chosen {
    /// The error says why the link has no experiment.
    fn read(reader: &mut Reader) -> Result<Self, Text> {
        let text = reader.query().get(MODEL).ok_or(say!(text::no_model))?.to_owned();
        let written = Written::new(&text).map_err(|error| errors::syntax_error(&error, &text))?;
        let questions = chance_questions(&written.model);
        let wanted = reader.get(QUESTION) as usize - 1;
        let question =
            *questions.iter().find(|place| **place == wanted).or(questions.first()).ok_or(say!(text::no_chance))?;
        Ok(Self { n: reader.get(N), question, written })
    }

    fn settings(&self) -> Query {
        let mut settings = Query::default();
        settings.set(MODEL, self.written.text.trim());
        if self.written.model.family.is_some() {
            settings.set(N.key, self.n);
        }
        if self.question != 0 {
            settings.set(QUESTION.key, self.question + 1);
        }
        settings
    }

    fn asked(&self, question: usize) -> Text {
        Statements(&self.written).question(&self.written.model.questions[question]).given()
    }

    /// The event whose games are successes.
    fn counted(&self) -> Counted {
        let event = &self.written.model.questions[self.question].subjects[0];
        Counted { label: Statements(&self.written).statement(event).given(), tone: tone(0), exact: None }
    }

    fn experiment(&self) -> ClassExperiment {
        let model = &self.written.model;
        let n = model.family.map(|_| self.n.to_string()).unwrap_or_default();
        // A chat may change a link's line ends, and the spaces before them.
        let lines: Vec<&str> = self.written.text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let identity = format!("{}\n{n}\n{}", lines.join("\n"), self.question);
        let title = model.title.as_deref().map_or(Text::NONE, |title| Text::from(title).then(": "));
        let name = title.then(self.asked(self.question)).then(if n.is_empty() { n } else { format!(" (n = {n})") });
        ClassExperiment::of_problem(&identity, name, Route::new(Place::new(SOLVE, pool::ID), self.settings()))
    }

    fn rules(&self) -> Text {
        let model = &self.written.model;
        let title = model.title.as_deref().map_or(Text::NONE, |title| Text::from(title).styled("sentence prompt"));
        let n = model.family.map_or(Text::NONE, |_| Text::from(format!("n = {}", self.n)).styled("sentence"));
        let counted = match &model.questions[self.question].given {
            Some(given) => {
                say!(
                    text::counted_given,
                    event = self.counted().label,
                    given = Statements(&self.written).statement(given)
                )
            }
            None => say!(text::counted, event = self.counted().label),
        };
        Text::joined([title, wording::read_back_game(model), n, counted.styled("sentence")]).given()
    }

    /// Plays until a game counts, and tells that one. Returns whether it was a success, if one did count.
    fn play(&self) -> (Option<bool>, Text) {
        let problem = Problem::new(&self.written.model, self.n);
        let mut budget = game::TOLD_BUDGET;
        for passed_over in 0..MOST_TRIES {
            let played = problem.tell(browser::unseeded_stream(), budget);
            let subject = match &played.ending {
                Ok(subjects) => &subjects[self.question],
                Err(Stop::Fault(fault)) => return (None, errors::fault(fault, played.last_line, &self.written.model)),
                Err(_) if passed_over == 0 => return (None, say!(text::too_long)),
                Err(_) => break,
            };
            if let Some(subject) = subject {
                let is_success = *subject == Value::Truth(true);
                let verdict = if is_success {
                    say!(text::success).styled("verdict right")
                } else {
                    say!(text::failure).styled("verdict")
                };
                let skipped = if passed_over > 0 { say!(text::passed_over, count = passed_over) } else { Text::NONE };
                let ending = verdict.then(" ").then(skipped.styled("hint")).styled("sentence");
                return (Some(is_success), ending.then(game::told(&played.story, &self.written)));
            }
            budget.steps = played.steps_left;
        }
        (None, say!(text::none_counted))
    }
}

/// Why the class cannot play this, where the solver has found a reason.
fn objection(work: Work, question: usize) -> Option<Text> {
    match &*work.report()? {
        Report::Faulty(game) => Some(errors::fault(&game.fault, game.line, &work.written.read().model)),
        Report::Answers(answers) => match &answers.get(question)? {
            answer if answer.endless.is_some() => Some(say!(text::endless)),
            answer if answer.outcome == Outcome::ConditionNeverHolds => Some(say!(text::never_counts)),
            answer => matches!(answer.outcome, Outcome::Estimate(..)).then(|| say!(text::no_exact_value)),
        },
    }
}

/// The link's experiment, which stays as it was if the link loses it. With none from the start, the error says why.
fn chosen(link: Link) -> Result<Memo<Chosen>, Text> {
    let read = link.read(Chosen::read);
    let first = read.get_untracked()?;
    Ok(Memo::new(move |last: Option<&Chosen>| read.get().unwrap_or_else(|_| last.unwrap_or(&first).clone())))
}

fn page_without_experiment(why: Text) -> (Text, Page) {
    let way_on = Text::live(|| Text::from(labels::OWN_PROBLEM).linked(link_to(SOLVE, "")));
    let figure = block("stack narration", [style_sheet(STYLE), why.view(), way_on]);
    (labels::CLASS_RESULTS.into(), Page::new(say!(text::introduction), figure))
}

fn question_menu(link: Link, chosen: Chosen) -> AnyView {
    let questions = chance_questions(&chosen.written.model);
    let place = questions.iter().position(|question| *question == chosen.question).unwrap_or_default();
    let names: Vec<Text> = questions.iter().map(|question| chosen.asked(*question)).collect();
    let choose = Callback::new(move |place: usize| link.set(QUESTION.key, questions[place] + 1));
    (names.len() > 1).then(|| menu(say!(text::question), names, place.into(), choose)).into_any()
}

pub fn teachers_page(link: Link) -> (Text, Page) {
    let chosen = match chosen(link) {
        Ok(chosen) => chosen,
        Err(why) => return page_without_experiment(why),
    };
    let written = Memo::new(move |_| chosen.read().written.clone());
    let work = Work::in_a_worker(written, Memo::new(move |_| chosen.read().n));
    let exact = move || {
        work.answer(chosen.read().question, |answer| match &answer.outcome {
            Outcome::Chance(chance) if answer.endless.is_none() => Some(chance.clone()),
            _ => None,
        })
    };
    let controls = move |()| {
        let parts = [
            live_block(move || chosen.get(), move |chosen| question_menu(link, chosen)),
            status("error", move || objection(work, chosen.read().question).unwrap_or(Text::NONE)),
            solving_failure(move || work.has_failed(), work.retry),
            Text::live(move || say!(text::to_problem).linked(link_to_model(&written.read().text))),
        ];
        parts.into_any()
    };
    let subject = Subject {
        lesson: None,
        experiment: Memo::new(move |_| chosen.read().experiment()),
        arms: Memo::new(move |_| vec![Counted { exact: exact(), ..chosen.get().counted() }]),
        rules: Signal::derive(move || chosen.read().rules()),
        students_page: Signal::derive(move || Route::new(Place::new(SOLVE, together::ID), chosen.read().settings())),
        controls: Callback::new(controls),
    };
    let (title, page) = pool::page_of(link, subject);
    (title, Page { figure: [style_sheet(STYLE), page.figure].into_any(), ..page })
}

fn hand_game(chosen: Chosen, report: Callback<(usize, bool)>) -> AnyView {
    let told = RwSignal::new(say!(text::press_to_play).styled("hint"));
    let play = move || {
        let (success, story) = chosen.play();
        told.set(story.given());
        if let Some(is_success) = success {
            report.run((0, is_success));
        }
    };
    let button = block("controls", [Button::new(say!(text::play), play).class("button primary").view()]);
    let story = crate::widgets::scroller(
        Signal::derive(|| say!(text::latest).plain()),
        status("own-story", move || told.get()),
    );
    block("stack own-game", [button, story])
}

pub fn students_page(link: Link) -> (Text, Page) {
    let chosen = match chosen(link) {
        Ok(chosen) => chosen,
        Err(why) => return page_without_experiment(why),
    };
    let play = move |chosen: Chosen| {
        together::play(link, &chosen.experiment(), vec![chosen.counted()], &|report| hand_game(chosen.clone(), report))
    };
    let figure = [style_sheet(STYLE), live_block(move || chosen.get(), play)].into_any();
    together::page_of(link, Signal::derive(move || chosen.read().rules()), figure)
}

/// The way from a solved problem to its experiment, if it has a `P` question.
pub fn invitation(work: Work) -> AnyView {
    let link = move || {
        let written = work.written.get();
        let question = *chance_questions(&written.model).first()?;
        Some(link_with(SOLVE, pool::ID, Chosen { written, n: work.n.get(), question }.settings()))
    };
    let words = move || link().map_or(Text::NONE, |link| say!(text::with_class).linked(link));
    block("to-class", [Text::live(words)])
}
