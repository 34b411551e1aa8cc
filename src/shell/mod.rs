//! The frame around the lessons: header, home page and stepper.

mod cover_button;
mod destination;
mod header;
mod home;
mod notices;
mod paging;
mod presenting;
mod progress;
mod step_menu;
mod stepper;

use crate::browser;
use crate::browser::download::{Download, Progress};
use crate::browser::lifetime::effect;
use crate::language::{LABELS, Language, Text};
use crate::lessons::{KEPT_EVERYWHERE, Look};
use crate::link::{Place, Reader, Warning};
use crate::navigation::display_mode::Numbers;
use crate::navigation::{self, DisplayMode, Link, language_choice, tab_memory};
use crate::storage::notes;
use crate::theme;
use crate::widgets::{block, conclusion, live_block, loading_notice, with_error_wording};
use destination::Destination;
use leptos::prelude::*;

pub fn start() {
    // A panic ends in a trap, which `web/boot.js` tells the user of. A release has no messages to log.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::leptos_dom::logging::console_error(&panic.to_string())));
    browser::priority::start();
    theme::start();
    navigation::start();
    notes::start();
    paging::listen();
    language_choice::start();
    let language = language_choice::wanted(&mut Reader::new(&navigation::route().query));
    wasm_bindgen_futures::spawn_local(async move {
        if fetch_labels(language).await {
            language.show();
            leptos::mount::mount_to_body(app);
        } else {
            browser::set_root_attribute("data-app", "failed");
        }
    });
}

/// The app can say nothing without them, so until they are here the opening screen stays.
async fn fetch_labels(language: Language) -> bool {
    // The second try goes past the cache, which may hold a sign-in page that a reload would not replace.
    for _ in 0..2 {
        if let Some(loading) = LABELS.missing(language)
            && loading.await
        {
            return true;
        }
    }
    false
}

fn app() -> AnyView {
    let wanted = Memo::new(|_| {
        let route = navigation::route();
        (route.place, language_choice::wanted(&mut Reader::new(&route.query)))
    });
    // The old page stays until the new one's prose and code have arrived.
    let shown: RwSignal<Option<Place>> = RwSignal::new(None);
    let download = Download::new();
    let look_again = Trigger::new();
    let on_arrival = Callback::new(move |()| look_again.notify());
    effect(move || {
        look_again.track();
        navigation::track_repeats();
        let (place, language) = wanted.get();
        let missing = Destination::of(&place).missing(language);
        if missing.is_empty() {
            language.show();
            shown.set(Some(place));
        }
        download.start(missing, on_arrival);
    });
    effect(move || {
        // Until then the opening screen says that the app is loading.
        if shown.read().is_some() || matches!(download.progress(), Progress::Stuck | Progress::Failed) {
            browser::set_root_attribute("data-app", "ready");
        }
    });

    let last_built: StoredValue<Option<Place>> = StoredValue::new(None);
    // A reset builds the page afresh, so that a game in progress goes too.
    let resets = RwSignal::new(0u32);
    let reset = Callback::new(move |()| {
        // While another page is on its way, the link is already that page's.
        if shown.get() != Some(navigation::route().place) {
            return;
        }
        navigation::edit(&|query| *query = query.only(|key| KEPT_EVERYWHERE.contains(&key)));
        resets.update(|resets| *resets += 1);
    });
    let page = move |(place, _): (Option<Place>, u32)| {
        let Some(place) = place else { return ().into_any() };
        let before = last_built.write_value().replace(place.clone());
        let is_reset = before.as_ref() == Some(&place);
        if is_reset {
            tab_memory::forget(&place);
        }
        let take_focus = before.is_some();
        page(place, take_focus, reset)
    };
    let lesson = move || shown.get().and_then(|place| Destination::of(&place).lesson()).map(|lesson| lesson.id);
    view! {
        <div class="app" data-lesson=lesson>
            {header::header()}
            <main>{loading_notice(download, look_again)}{notices::storage_notices()}{live_block(move || (shown.get(), resets.get()), page)}</main>
        </div>
    }
    .into_any()
}

fn page(place: Place, take_focus: bool, reset: Callback<()>) -> AnyView {
    browser::drop_dead_subscribers();
    let link = Link::open(place.clone());
    link.read(language_choice::wanted);
    let destination = Destination::of(&place);
    let mode = link.read(DisplayMode::read);
    let numbers = if matches!(destination, Destination::Extra(..) | Destination::Set(_)) {
        Numbers::Given
    } else {
        Numbers::Answers
    };
    mode.get().apply(numbers);
    effect(move || mode.get().apply(numbers));
    // fit.js sizes a presentation afresh whenever this changes.
    let scene =
        Memo::new(move |_| format!("{}/{}/{}", place.lesson, place.step, link.query().get("view").unwrap_or_default()));
    effect(move || browser::set_root_attribute("data-scene", &scene.get()));
    conclusion::start(link);
    let mut looks = String::new();
    for lesson in destination.lessons_drawn() {
        let Look { style, art, .. } = lesson.outline.look.get();
        looks.extend(["<style>", style, "</style>", art]);
    }
    let (title, content) = destination.page(link, reset);
    effect(move || document().set_title(&format!("{} · Kakuritsu", title.plain())));
    if take_focus {
        effect(|| {
            browser::focus_heading();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
    }
    block(
        "page",
        [
            live_block(move || link.warnings(), alerts),
            content,
            view! { <div hidden inner_html=looks></div> }.into_any(),
        ],
    )
}

fn alerts(warnings: Vec<Warning>) -> AnyView {
    if warnings.is_empty() {
        return ().into_any();
    }
    with_error_wording(move |wording| {
        let alert = |warning| view! { <p class="alert" role="alert">{Text::view((wording.warning)(warning))}</p> };
        warnings.iter().map(alert).collect_view().into_any()
    })
}
