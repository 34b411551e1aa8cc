//! The frame around the lessons: header, home page and stepper.

mod destination;
mod header;
mod home;
mod paging;
mod step_menu;
mod stepper;

use crate::context::{Language, Link, Text, browser, labels, messages, navigation, theme};
use crate::lessons;
use crate::link::{Place, Reader};
use crate::widgets::{Button, block, live_block};
use destination::Destination;
use leptos::prelude::*;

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
        let missing = Destination::of(&place).books().into_iter().find(|book| !book.is_fetched(language));
        failed.set(false);
        if let Some(book) = missing {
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
    let lesson = move || shown.get().and_then(|place| Destination::of(&place).lesson()).map(|lesson| lesson.id);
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
    let (title, content) = Destination::of(&place).page(link);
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
