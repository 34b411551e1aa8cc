//! A page with prose beside a figure. A lesson's step also has a menu, Back and Next.

use super::cover_button::embedded_controls;
use super::progress;
use super::step_menu::{entries, menu};
use crate::browser::lifetime::{Timer, while_shown};
use crate::browser::{self, OnShow};
use crate::language::{CoverCount, Label, Text, is_covered, labels};
use crate::lessons::{Lesson, Page, link_as_left, link_to, link_to_rules};
use crate::navigation::{self, DisplayMode, display_mode};
use crate::widgets::beats::Phase;
use crate::widgets::{Beats, Button, Direction, beats, block, live_block, paragraphs};
use leptos::prelude::*;
use std::sync::Arc;
use std::time::Duration;

static ON_SHOW: OnShow<PageFrame> = OnShow::new();

/// What surrounds a lesson's page.
#[derive(Clone, Copy)]
pub struct PageFrame {
    /// Of the lesson, or of whatever else the page belongs to.
    kicker: Label,
    figure_covers: CoverCount,
    /// While the next page is on its way the link is already that page's, so this one's controls can do nothing.
    is_left: Memo<bool>,
    figure: NodeRef<leptos::html::Div>,
    scrolling: Timer,
    id: &'static str,
    /// Each is a lesson's id and a step's.
    previous: Option<[&'static str; 2]>,
    next: Option<[&'static str; 2]>,
}

/// Reveals the answers before a figure that shows a cover is left.
struct Uncovering(CoverCount);

impl Beats for Uncovering {
    fn can_go(&self, direction: Direction) -> bool {
        direction == Direction::Forward && is_covered() && !self.0.is_zero()
    }

    fn go(&self, _: Direction) {
        display_mode::uncover();
    }
}

impl PageFrame {
    /// There is none on a page without a figure.
    pub fn on_show() -> Option<Self> {
        ON_SHOW.get()
    }

    /// Back returns to a page as it was left, so that it goes on through the same beats.
    pub fn link_to_neighbour(self, direction: Direction) -> Option<String> {
        match direction {
            Direction::Back => self.previous.map(|[lesson, step]| link_as_left(lesson, step)),
            Direction::Forward => self.next.map(|[lesson, step]| link_to(lesson, step)),
        }
    }

    /// Says whether there was one, and brings what it changes into view.
    pub fn take_beat(self, direction: Direction) -> bool {
        if self.is_left.get() {
            return false;
        }
        let Some(phase) = beats::go(direction) else { return false };
        self.scrolling.start(Duration::ZERO, move || match (phase, self.figure.get()) {
            (Phase::Pointing, _) => {}
            (Phase::Prose | Phase::Conclusion, _) | (_, None) => window().scroll_to_with_x_and_y(0.0, 0.0),
            (_, Some(figure)) => browser::bring_into_view(&figure),
        });
        true
    }

    fn new(id: &'static str, kicker: Label) -> Self {
        let place = untrack(navigation::route).place;
        Self {
            id,
            kicker,
            figure_covers: CoverCount::default(),
            is_left: Memo::new(move |_| navigation::route().place != place),
            figure: NodeRef::new(),
            scrolling: Timer::new(),
            previous: None,
            next: None,
        }
    }

    /// Back and Next are links to the neighbouring pages, which are followed once the beats run out.
    /// Past either end of the lesson lies the home page.
    fn pager(self) -> AnyView {
        let link =
            move |direction: Direction| move || self.link_to_neighbour(direction).unwrap_or_else(|| link_to("", ""));
        let beat_first = move |direction: Direction| {
            move |event: web_sys::MouseEvent| {
                if self.take_beat(direction) {
                    event.prevent_default();
                }
            }
        };
        let has_beats = Memo::new(|_| beats::can_go(Direction::Forward));
        let last_label = if self.next.is_some() { labels::NEXT_STEP } else { labels::FINISH };
        let next_label = Text::live(move || Text::from(if has_beats.get() { labels::NEXT } else { last_label }));
        view! {
            <nav class="pager" aria-label=labels::PAGING.live()>
                <a class="button" rel="prev" href=link(Direction::Back) on:click=while_shown(beat_first(Direction::Back))>
                    {labels::BACK.view()}
                </a>
                <a class="button quiet" rel=move || has_beats.get().then_some("next") href=link(Direction::Forward)>
                    {labels::SKIP_STEP.view()}
                </a>
                <a
                    class="button primary"
                    rel=move || (!has_beats.get()).then_some("next")
                    href=link(Direction::Forward)
                    on:click=while_shown(beat_first(Direction::Forward))
                >
                    {next_label}
                </a>
            </nav>
        }
.into_any()
    }

    /// Leptos renders the figure's texts under this block, so they count their covers in `figure_covers`.
    fn counting_covers(self, figure: AnyView) -> AnyView {
        let figure = std::sync::Mutex::new(Some(figure));
        live_block(
            || true,
            move |_| {
                provide_context(self.figure_covers);
                figure.lock().ok().and_then(|mut figure| figure.take()).unwrap_or_else(|| ().into_any())
            },
        )
    }

    /// The window's title and the page.
    fn around(self, title: Text, page: Page, top: AnyView, pager: AnyView) -> (Text, AnyView) {
        ON_SHOW.set(self);
        beats::add(Phase::Uncovering, Arc::new(Uncovering(self.figure_covers)));
        let Page { prose, aside, figure } = page;
        let page = view! {
            <article class="step" data-step=self.id>
                <div class="reading-column">
                    {top}
                    <h1 tabindex="-1">{title.clone().view()}</h1>
                    {paragraphs(prose)}
                    <div class="aside" inert=self.is_left>{aside}</div>
                </div>
                <div class="figure" node_ref=self.figure inert=self.is_left>
                    <div class="figure-content">{embedded_controls()} {self.counting_covers(figure)}</div>
                </div>
                {pager}
            </article>
        };
        (title.then(" · ").then(self.kicker), page.into_any())
    }
}

/// The window's title and the page.
pub fn lone_page(id: &'static str, kicker: Label, (title, page): (Text, Page)) -> (Text, AnyView) {
    let top = block("step-top kicker", [kicker.view()]);
    PageFrame::new(id, kicker).around(title, page, top, ().into_any())
}

/// The same, with Back and Next for its beats.
pub fn walked_page(id: &'static str, kicker: Label, (title, page): (Text, Page)) -> (Text, AnyView) {
    let frame = PageFrame::new(id, kicker);
    let button = |label: Label, direction: Direction| {
        Button::new(label, move || _ = frame.take_beat(direction)).enabled_when(move || beats::can_go(direction))
    };
    let next = button(labels::NEXT, Direction::Forward).class("button primary");
    let pager = block("pager", [button(labels::BACK, Direction::Back).view(), next.view()]);
    frame.around(title, page, ().into_any(), pager)
}

/// Under a lab's or a summary's own controls.
fn with_link_to_rules(page: Page, lesson: &'static Lesson) -> Page {
    let link = Text::live(move || {
        let settings = navigation::route().query.only(|key| lesson.outline.settings.contains(&key));
        Text::from(labels::CHANGE_RULES).linked(link_to_rules(lesson.id, settings))
    });
    Page { aside: Some(block("stack tight", [page.aside.into_any(), block("to-rules", [link])])), ..page }
}

/// The window's title and the page.
pub fn step_page(id: &'static str, lesson: &'static Lesson, page: Page, reset: Callback<()>) -> (Text, AnyView) {
    let entries = entries(lesson);
    let index = entries.iter().position(|entry| entry.id == id).unwrap_or(0);
    if !DisplayMode::now().embed {
        progress::mark_seen(lesson, id);
    }
    let frame = PageFrame {
        previous: entries[..index].last().map(|entry| [lesson.id, entry.id]),
        next: entries.get(index + 1).filter(|entry| entry.is_for_learners).map(|entry| [lesson.id, entry.id]),
        ..PageFrame::new(id, lesson.outline.name)
    };
    let page = if matches!(id, "lab" | "summary") { with_link_to_rules(page, lesson) } else { page };
    let reset = Button::new(labels::RESET_STEP, move || reset.run(())).class("button quiet");
    let top = block("step-top", [menu(lesson, index), reset.view()]);
    frame.around(entries[index].title.clone(), page, top, frame.pager())
}
