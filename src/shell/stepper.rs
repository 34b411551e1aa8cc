//! One step of a lesson: menu, prose, figure, Back and Next.

use super::{link_to, paging};
use crate::context::{Link, Text, browser, labels};
use crate::lessons::{Chapter, Lesson, Page, Step};
use leptos::prelude::*;

/// The page's title and the page.
pub fn step_page(link: Link, lesson: &'static Lesson, index: usize) -> (Text, AnyView) {
    let Some((chapter, step)) = lesson.outline.steps().nth(index) else { return (Text::NONE, ().into_any()) };
    let neighbour = move |offset: isize| {
        let (_, step) = lesson.outline.steps().nth(index.checked_add_signed(offset)?)?;
        Some(link_to(lesson.id, step.id))
    };
    paging::listen(neighbour);
    let is_last = index + 1 == lesson.outline.steps().count();
    let Page { prose, aside, figure } = (step.page)(link);
    let page = view! {
        <article class="step" data-step=step.id>
            <div class="reading-column">
                {menu(lesson, chapter, index)}
                <h1 tabindex="-1">{(step.title)().view()}</h1>
                <div class="prose">{prose}</div>
                <div class="aside">{aside}</div>
            </div>
            <div class="figure">{figure}</div>
            <nav class="pager" aria-label=labels::PAGING.live()>
                <a class="button" rel="prev" href=move || neighbour(-1).unwrap_or_else(|| link_to("", ""))>{labels::BACK.view()}</a>
                <a class="button primary" rel="next" href=move || neighbour(1).unwrap_or_else(|| link_to("", ""))>
                    {if is_last { labels::FINISH } else { labels::NEXT }.view()}
                </a>
            </nav>
        </article>
    };
    ((step.title)().then(" · ").then(lesson.outline.name), page.into_any())
}

fn menu(lesson: &'static Lesson, chapter: &'static Chapter, current: usize) -> AnyView {
    let outline = lesson.outline;
    let element: NodeRef<leptos::html::Details> = NodeRef::new();
    let close = move || _ = element.get_untracked().map(|menu| menu.remove_attribute("open"));
    let outside = window_event_listener(leptos::ev::click, move |event| {
        if !matches!(event_target::<web_sys::Element>(&event).closest(".step-menu > summary"), Ok(Some(_))) {
            close();
        }
    });
    on_cleanup(move || outside.remove());
    let escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            close();
            browser::focus(browser::find(".step-menu > summary"));
        }
    };

    let entry = move |step: &'static Step| {
        let index = outline.position(step.id).unwrap_or_default();
        view! {
            <li>
                <a href=move || link_to(lesson.id, step.id) aria-current=(index == current).then_some("step")>
                    <span class="step-number">{index + 1}</span>
                    {(step.title)().view()}
                </a>
            </li>
        }
    };
    let section = |chapter: &'static Chapter| {
        view! { <div><p class="kicker">{chapter.name.view()}</p><ol>{chapter.steps.iter().map(entry).collect_view()}</ol></div> }
    };
    let count = labels::STEP_OF.with([(current as u64 + 1).into(), (outline.steps().count() as u64).into()]);
    view! {
        <details class="step-menu" node_ref=element on:keydown=escape>
            <summary>{count.then(" · ").then(chapter.name).view()}</summary>
            <nav aria-label=labels::STEPS.live()>{outline.chapters.iter().map(section).collect_view()}</nav>
        </details>
    }
    .into_any()
}
