//! The working behind an answer: a tab for each view that fits, built up by Next.

mod arithmetic;
mod cases;
mod conclusion;
mod formula;
mod grid;
mod states;
mod steps;
mod telling;
mod tree;

crate::language::prose!("solve-page-working");

pub use states::why_no_limit;

use super::answers::short_name;
use super::report::Outcome;
use super::work::{Tagged, Work};
use crate::browser;
use crate::browser::lifetime::{Timer, effect};
use crate::browser::priority::Priority;
use crate::language::{Book, Text, is_covered, labels, say};
use crate::link::{CountSetting, Reader};
use crate::navigation::{DisplayMode, Link};
use crate::probability::model::MAX_QUESTIONS;
use crate::probability::model::exact::solve;
use crate::probability::model::problem::Problem;
use crate::probability::model::solution::EXACT_BUDGET;
use crate::probability::model::working::{Solved, View};
use crate::solve::{N, model};
use crate::widgets::beats::{self, Phase};
use crate::widgets::{Beats, Direction, Reveal, Tab, block, choices, live_block, solving_failure, tab_group_among};
use crate::worker::{Setup, solved};
use leptos::prelude::*;
use std::sync::Arc;
use std::time::Duration;
use telling::Telling;

pub const BOOK: &Book = &text::BOOK;

const VIEWS: &[&str] = &["cases", "tree", "grid", "formula", "states", "steps"];
/// Whose working is on show, counting from 1.
pub const QUESTION: CountSetting = CountSetting::new("question", 1..=MAX_QUESTIONS as u32, 1);
/// Asks a worker for the working of that question. It is never in a link.
const WANTED: CountSetting = CountSetting::new("working", 0..=MAX_QUESTIONS as u32, 0);
const MOST_STAGES: u32 = 99;
const PHONE: &str = "(width < 40rem)";
/// Next itself brings the whole figure into view at once.
const AFTER_THE_PAGER: Duration = Duration::from_millis(20);

/// For a worker. There is nothing if something else was asked for.
pub fn views_asked_for(reader: &mut Reader) -> Option<Vec<View>> {
    let question = reader.get(WANTED).checked_sub(1)? as usize;
    let (model, n) = (model(reader)?, reader.get(N));
    let problem = Problem::new(&model, n);
    let exact = solve(&problem, problem.questions.get(question)?, &mut { EXACT_BUDGET }).ok();
    Some(exact.map(|exact| Solved::new(&model, n, question, &exact).views()).unwrap_or_default())
}

/// A view, as it is drawn.
trait Figure: Send + Sync + 'static {
    fn last_stage(&self) -> u32;
    fn view(self: Arc<Self>, link: Link, reveal: Reveal) -> AnyView;
    /// Whether it is too tall for any screen to show together with the answer.
    fn is_tall(&self) -> bool {
        false
    }
    /// All its words at the last stage.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn transcript(&self) -> Vec<String>;
}

fn figure(telling: &Telling, view: &View) -> (Text, Arc<dyn Figure>) {
    let telling = telling.clone();
    match view.clone() {
        View::Cases(cases) => (say!(text::cases::title), Arc::new(cases::CasesFigure { telling, cases })),
        View::Tree(tree) => (say!(text::tree::title), Arc::new(tree::TreeFigure { telling, root: tree.root })),
        View::Grid(grid) => (say!(text::grid::title), Arc::new(grid::GridFigure::new(telling, grid))),
        View::Formula(formula) => (say!(text::formula::title), Arc::new(formula::FormulaFigure { telling, formula })),
        View::States(states) => (say!(text::states::title), Arc::new(states::StatesFigure::new(&telling, &states))),
        View::Steps(steps) => (say!(text::steps::title), Arc::new(steps::StepsFigure { telling, steps })),
    }
}

/// Where the answer and the tabs leave too little room, each new stage brings the view to the top.
fn kept_in_view(link: Link, reveal: Reveal, figure: &Arc<dyn Figure>) -> AnyView {
    let is_tall = figure.is_tall();
    let view = Arc::clone(figure).view(link, reveal);
    let element: NodeRef<leptos::html::Div> = NodeRef::new();
    let in_counts = link.get(tree::IN_COUNTS);
    let beat = Memo::new(move |_| (reveal.stage(), in_counts.get()));
    let opening = beat.get_untracked();
    let mut has_moved = false;
    let timer = Timer::new();
    effect(move || {
        has_moved |= beat.get() != opening;
        let mode = DisplayMode::now();
        let lacks_room = browser::screen_matches(PHONE) || is_tall && has_moved && !mode.present;
        if !lacks_room || mode.embed {
            return;
        }
        timer.start(AFTER_THE_PAGER, move || {
            let Some(element) = element.get() else { return };
            // An edit also builds the view afresh, and must not scroll down from the form.
            if has_moved || element.get_bounding_client_rect().top() < 0.0 {
                element.scroll_into_view();
            }
        });
    });
    view! { <div node_ref=element class="staged">{view}</div> }.into_any()
}

fn withhold_answer(work: Work, reveal: Reveal) {
    effect(move || {
        let is_under_way = reveal.stage() > 0 && !reveal.is_complete();
        if is_covered() || !is_under_way {
            work.was_seen.set_value(!is_covered());
        }
        work.is_withheld.set(is_under_way && DisplayMode::now().hide && !work.was_seen.get_value());
    });
    on_cleanup(move || _ = work.is_withheld.try_set(false));
}

fn tabs(link: Link, work: Work, telling: &Telling, views: &[View]) -> AnyView {
    let tab = |view: &View| {
        let (name, figure) = figure(telling, view);
        let build = move || {
            let reveal = Reveal::allowing(link, figure.last_stage(), MOST_STAGES);
            withhold_answer(work, reveal);
            block("stack", [reveal.controls(), kept_in_view(link, reveal, &figure)])
        };
        Tab::new(view.id(), name, build).with_own_stages()
    };
    // The other views are of one n.
    let tabs: Vec<Tab> =
        views.iter().filter(|view| !telling.is_long_run || matches!(view, View::States(_))).map(tab).collect();
    if tabs.is_empty() { ().into_any() } else { tab_group_among(link, tabs, VIEWS) }
}

/// Next goes on from one question's working to that of the next.
#[derive(Clone, Copy)]
struct Questions {
    link: Link,
    work: Work,
    open: Memo<usize>,
}

impl Questions {
    fn count(self) -> usize {
        self.work.written.read().model.questions.len()
    }

    fn choose(self, question: usize, is_by_beat: bool) {
        self.link.edit(&|query| {
            query.set(QUESTION.key, question + 1);
            if is_by_beat {
                for key in ["view", "show", tree::IN_COUNTS.key] {
                    query.remove(key);
                }
            }
        });
    }

    fn buttons(self) -> AnyView {
        live_block(
            move || self.count(),
            move |count| {
                let model = self.work.written.get().model;
                let names = (0..count).map(|question| short_name(&model, question)).collect();
                let chosen = Signal::derive(move || Some(self.open.get()));
                let choose = Callback::new(move |question: usize| self.choose(question, false));
                (count > 1).then(|| choices("segments", say!(text::which_question), names, chosen, choose)).into_any()
            },
        )
    }
}

impl Beats for Questions {
    fn can_go(&self, direction: Direction) -> bool {
        if direction == Direction::Forward { self.open.get() + 1 < self.count() } else { self.open.get() > 0 }
    }

    fn go(&self, direction: Direction) {
        self.choose(if direction == Direction::Forward { self.open.get() + 1 } else { self.open.get() - 1 }, true);
    }
}

fn setup_for_views(work: Work, question: Signal<usize>) -> Memo<Setup> {
    Memo::new(move |_| {
        let mut setup = work.setup.get();
        setup.settings.set(WANTED.key, question.get() + 1);
        setup
    })
}

/// For a printed key: the formula if there is one, since it is the shortest, and with all its stages shown.
pub fn first_view_whole(link: Link, work: Work, question: usize) -> AnyView {
    let (solving, retry) = solved::<Tagged<Vec<View>>>(Priority::Rest, setup_for_views(work, question.into()), || None);
    let whole = move |views: Option<Arc<Vec<View>>>| {
        let Some(views) = views else { return Text::from(labels::WORKING).styled("hint").view() };
        let Some(view) = views.iter().find(|view| matches!(view, View::Formula(_))).or(views.first()) else {
            return ().into_any();
        };
        let (_, figure) = figure(&Telling::new(work.written.get(), question, work.origin), view);
        let reveal = Reveal::whole(link, figure.last_stage());
        block("views", [figure.view(link, reveal)])
    };
    let views = live_block(move || solving.read().ready().map(|tagged| Arc::clone(&tagged.1)), whole);
    [solving_failure(move || solving.read().has_failed(), retry), views].into_any()
}

fn of_question(link: Link, work: Work, question: Memo<usize>) -> AnyView {
    let setup = setup_for_views(work, question.into());
    let (solving, retry) = solved::<Tagged<Vec<View>>>(Priority::Rest, setup, || None);
    let current = Memo::new(move |_| Tagged::current(&solving.read(), &setup.read()));
    // The last working stays in its place, dimmed, so that the page does not jump at each key.
    let shown: RwSignal<Option<(Telling, Arc<Vec<View>>)>> = RwSignal::new(None);
    effect(move || {
        if let Some(views) = current.get() {
            let telling = Telling::new(work.written.get_untracked(), question.get_untracked(), work.origin);
            shown.set(Some((telling.in_the_long_run(work.is_long_run.get()), views)));
        }
    });
    let is_waiting = Memo::new(move |_| current.read().is_none() && !solving.read().has_failed());
    beats::keep_press_while(is_waiting.into());
    let tabs = live_block(
        move || shown.get(),
        move |shown| shown.map(|(telling, views)| tabs(link, work, &telling, &views)).into_any(),
    );
    view! {
        {solving_failure(move || solving.read().has_failed(), retry)}
        <div
            class="views"
            class:outdated=move || current.read().is_none()
            class:awaited=move || is_waiting.get() && shown.read().is_none()
            aria-busy=move || is_waiting.get().then_some("true")
        >
            {move || shown.read().is_none().then(|| Text::from(labels::WORKING).styled("hint").view())}
            {tabs}
        </div>
    }
    .into_any()
}

pub fn working(link: Link, work: Work) -> AnyView {
    let asked = link.get(QUESTION);
    let open = Memo::new(move |_| (asked.get() as usize).min(work.written.read().model.questions.len()) - 1);
    let questions = Questions { link, work, open };
    beats::add(Phase::Questions, Arc::new(questions));
    // While the answer is on its way, things stay as they were.
    let is_exact = Memo::new(move |last: Option<&bool>| {
        let is_exact =
            |outcome: &Outcome| matches!(outcome, Outcome::Chance(_) | Outcome::Number(_) | Outcome::Table(_));
        work.answer(open.get(), |answer| Some(is_exact(&answer.outcome))).or(last.copied()).unwrap_or(true)
    });
    let views = live_block(
        move || is_exact.get(),
        move |is_exact| if is_exact { of_question(link, work, open) } else { say!(text::none).styled("hint").view() },
    );
    let heading = view! { <h3 class="kicker">{say!(text::heading).view()}</h3> };
    block("working-out", [block("controls", [heading.into_any(), questions.buttons()]), views])
}

/// What each view of a model's question says, by its id.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn transcripts(text: &str, question: usize) -> Vec<(&'static str, Vec<String>)> {
    transcripts_for(text, question, false)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn transcripts_for(text: &str, question: usize, is_long_run: bool) -> Vec<(&'static str, Vec<String>)> {
    let mut settings = crate::link::Query::default();
    settings.set(crate::solve::MODEL, text);
    settings.set(WANTED.key, question + 1);
    let telling = Telling::new(super::source::Written::new(text).unwrap(), question, super::figure::Origin::Form);
    let telling = telling.in_the_long_run(is_long_run);
    let views = views_asked_for(&mut Reader::new(&settings)).unwrap();
    views.iter().map(|view| (view.id(), figure(&telling, view).1.transcript())).collect()
}
