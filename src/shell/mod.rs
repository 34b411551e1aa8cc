//! The frame around the lessons: header, home page and stepper.

mod header;
mod home;
mod paging;
mod stepper;

use crate::context::{Language, Link, Text, browser, labels, messages, navigation, theme};
use crate::lessons::{self, Lesson};
use crate::link::{Place, Reader, Route};
use crate::widgets::{Button, block, live_block};
use leptos::prelude::*;

/// Keys that every link within the app keeps.
const KEPT_EVERYWHERE: [&str; 3] = ["lang", "present", "hide"];

pub fn start() {
    // The message is plain HTML, because nothing can run after a panic.
    std::panic::set_hook(Box::new(|panic| {
        leptos::leptos_dom::logging::console_error(&panic.to_string());
        browser::set_root_attribute("data-app", "crashed");
    }));
    theme::start();
    navigation::start();
    leptos::mount::mount_to_body(app);
}

/// A link to another page, with the settings that carry over to it.
fn link_to(lesson: &str, step: &str) -> String {
    let route = navigation::route();
    let same_lesson = lessons::find(lesson).filter(|_| route.place.lesson == lesson);
    let kept = |key: &str| {
        KEPT_EVERYWHERE.contains(&key)
            || same_lesson
                .is_some_and(|lesson| ["seed", "speed"].contains(&key) || lesson.outline.settings.contains(&key))
    };
    Route::new(Place::new(lesson, step), route.query.only(kept)).to_string()
}

fn app() -> AnyView {
    let wanted = Memo::new(|_| {
        let route = navigation::route();
        (route.place, Language::wanted(&mut Reader::new(&route.query)))
    });
    // The old page stays until the new one's prose has arrived.
    let shown: RwSignal<Option<Place>> = RwSignal::new(None);
    let (failed, fetched) = (RwSignal::new(false), Trigger::new());
    Effect::new(move || {
        fetched.track();
        let (place, language) = wanted.get();
        let book = lessons::find(&place.lesson).map(|lesson| lesson.outline.book);
        failed.set(false);
        if let Some(book) = book.filter(|book| !book.is_fetched(language)) {
            if shown.read_untracked().is_none() {
                language.show();
            }
            leptos::task::spawn_local(async move {
                match book.fetch(language).await {
                    Ok(()) => fetched.notify(),
                    Err(_) => failed.set(wanted.get_untracked() == (place, language)),
                }
            });
        } else {
            language.show();
            shown.set(Some(place));
        }
    });
    Effect::new(move || {
        if failed.get() || shown.read().is_some() {
            browser::set_root_attribute("data-app", "ready");
        }
    });

    let failure = move || {
        let retry = || Button::new(labels::RETRY, move || fetched.notify()).view();
        failed.get().then(|| view! { <div class="alert" role="alert">{labels::PROSE_FAILED.view()}{retry()}</div> })
    };
    let opened_before = StoredValue::new(false);
    let page = move |place: Option<Place>| match place {
        Some(place) => page(place, std::mem::replace(&mut *opened_before.write_value(), true)),
        None => ().into_any(),
    };
    let lesson = move || shown.get().and_then(|place| lessons::find(&place.lesson)).map(|lesson| lesson.id);
    let art: String = lessons::ALL.iter().map(|lesson| lesson.outline.art).collect();
    view! {
        <div class="app" data-lesson=lesson>
            {header::header()}
            <main>{failure}{live_block(move || shown.get(), page)}</main>
            <div hidden inner_html=art></div>
        </div>
    }
    .into_any()
}

fn page(place: Place, take_focus: bool) -> AnyView {
    let link = Link::open(place.clone());
    link.read(Language::wanted);
    let step = lessons::find(&place.lesson)
        .and_then(|lesson: &'static Lesson| Some((lesson, lesson.outline.position(&place.step)?)));
    let (title, content) = match step {
        Some((lesson, index)) => stepper::step_page(link, lesson, index),
        None if place == Place::default() => (labels::TAGLINE.into(), home::home()),
        None => (labels::NOT_FOUND.into(), home::not_found()),
    };
    Effect::new(move || document().set_title(&format!("{} · Kakuritsu", title.plain())));
    if take_focus {
        Effect::new(|| {
            browser::focus(browser::find("main h1"));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
    }
    let alerts = live_block(
        move || link.problems(),
        |problems| {
            let alert = |problem| view! { <p class="alert" role="alert">{Text::view(messages::problem(problem))}</p> };
            problems.iter().map(alert).collect_view().into_any()
        },
    );
    block("page", [alerts, content])
}
