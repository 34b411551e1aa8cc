//! One step of a lesson: menu, prose, figure, Back and Next.

use super::paging;
use super::step_menu::{Stop, menu, stops};
use crate::classroom::EXTRAS;
use crate::context::{Link, Text, labels};
use crate::lessons::{Lesson, Page, link_to};
use leptos::prelude::*;

/// The page's title and the page.
pub fn step_page(link: Link, lesson: &'static Lesson, index: usize) -> (Text, AnyView) {
    let Stop { id, title, .. } = stops(lesson).swap_remove(index);
    let neighbour =
        move |offset: isize| Some(link_to(lesson.id, stops(lesson).get(index.checked_add_signed(offset)?)?.id));
    paging::listen(neighbour);
    let is_last = index + 1 == stops(lesson).len();
    let Page { prose, aside, figure } = match lesson.outline.steps().nth(index) {
        Some((_, step)) => (step.page)(link),
        None => (EXTRAS[index - lesson.outline.steps().count()].page)(link, lesson),
    };
    let page = view! {
        <article class="step" data-step=id>
            <div class="reading-column">
                {menu(lesson, index)}
                <h1 tabindex="-1">{title.clone().view()}</h1>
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
    (title.then(" · ").then(lesson.outline.name), page.into_any())
}
