//! Buttons, choices and the boxes that hold them.

use crate::context::{Link, Text, labels};
use crate::part::Part;
use leptos::either::Either;
use leptos::prelude::*;
use std::sync::{Arc, Mutex};

pub fn block<const N: usize>(class: &'static str, children: [AnyView; N]) -> AnyView {
    fn erased(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    erased(class, children.into())
}

/// A part that is built afresh whenever `key` changes, and only then.
pub fn live_block<Key: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> Key + Send + Sync + 'static,
    build: impl Fn(Key) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    // It changes sides each time. A plain closure would patch the old part's elements and keep their state.
    fn erased(
        has_changed: Box<dyn Fn() -> bool + Send + Sync>,
        build: Box<dyn Fn() -> AnyView + Send + Sync>,
    ) -> AnyView {
        let side = Memo::new(move |last: Option<&bool>| last.copied().unwrap_or_default() != has_changed());
        let part = move || if side.get() { Either::Left(untrack(&build)) } else { Either::Right(untrack(&build)) };
        part.into_any()
    }
    let latest = Arc::new(Mutex::new(None));
    let (watched, seen) = (Arc::clone(&latest), move || latest.lock().ok()?.clone());
    let has_changed = move || {
        let now = key();
        watched.lock().is_ok_and(|mut last| last.replace(now.clone()) != Some(now))
    };
    erased(Box::new(has_changed), Box::new(move || seen().map_or_else(|| ().into_any(), &build)))
}

/// What `build` makes of a part, once that has been fetched.
pub fn once_loaded<T: Sync>(part: Part<T>, build: impl Fn(&'static T) -> AnyView + Send + Sync + 'static) -> AnyView {
    let loading = part.missing();
    let arrived = RwSignal::new(loading.is_none().then_some(true));
    if let Some(loading) = loading {
        leptos::task::spawn_local(async move { _ = arrived.try_set(Some(loading.await)) });
    }
    let show = move |arrived: Option<bool>| match arrived {
        Some(true) => build(part.get()),
        Some(false) => status("error", || labels::PART_FAILED.into()),
        None => labels::LOADING.view(),
    };
    live_block(move || arrived.get(), show)
}

/// Text that screen readers announce when it changes.
pub fn status(class: &'static str, text: impl Fn() -> Text + Send + Sync + 'static) -> AnyView {
    fn erased(class: &'static str, text: AnyView) -> AnyView {
        view! { <div class=class role="status">{text}</div> }.into_any()
    }
    // A note explains a result, and would give it away.
    let is_answer = class.split(' ').any(|class| class == "result");
    erased(class, Text::live(move || if is_answer { text().answer() } else { text() }))
}

/// Lets a wide table scroll alone, by keyboard too.
pub fn scroller(name: Signal<String>, content: AnyView) -> AnyView {
    view! { <div class="scroller" role="group" tabindex="0" aria-label=name>{content}</div> }.into_any()
}

pub struct Button {
    label: AnyView,
    class: &'static str,
    enabled: Signal<bool>,
    press: Box<dyn Fn() + Send + Sync>,
}

impl Button {
    pub fn new(label: impl Into<Text>, press: impl Fn() + Send + Sync + 'static) -> Self {
        Self::showing(label.into().view(), press)
    }

    pub fn showing(label: AnyView, press: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label, class: "button", enabled: true.into(), press: Box::new(press) }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn when(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Signal::derive(enabled), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, class, enabled, press } = self;
        let click = move |_| {
            if enabled.get_untracked() {
                press();
            }
        };
        // Not `disabled`, which would drop the keyboard's focus.
        view! {
            <button type="button" class=class aria-disabled=move || (!enabled.get()).then_some("true") on:click=click>
                {label}
            </button>
        }
        .into_any()
    }
}

/// A row of buttons of which at most one is pressed.
pub fn choices(
    class: &'static str,
    name: Text,
    options: Vec<Text>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let option = move |(index, label): (usize, Text)| {
        let pressed = move || if chosen.get() == Some(index) { "true" } else { "false" };
        view! { <button type="button" aria-pressed=pressed on:click=move |_| choose.run(index)>{label.view()}</button> }
    };
    let options = options.into_iter().enumerate().map(option).collect_view();
    view! { <div class=class role="group" aria-label=move || name.plain()>{options}</div> }.into_any()
}

/// A drop-down list, for more options than fit in a row.
pub fn menu(name: Text, options: Vec<Text>, chosen: Signal<usize>, choose: Callback<usize>) -> AnyView {
    let option = move |(index, label): (usize, Text)| {
        view! { <option value=index prop:selected=move || chosen.get() == index>{move || label.plain()}</option> }
    };
    let change = move |event| choose.run(event_target_value(&event).parse().unwrap_or(0));
    let options = options.into_iter().enumerate().map(option).collect_view();
    view! { <label class="menu">{name.view()}<select on:change=change>{options}</select></label> }.into_any()
}

/// One of several ways to show a figure.
pub struct View {
    id: &'static str,
    name: Text,
    has_own_stages: bool,
    build: Box<dyn Fn() -> AnyView + Send + Sync>,
}

impl View {
    pub fn new(id: &'static str, name: impl Into<Text>, build: impl Fn() -> AnyView + Send + Sync + 'static) -> Self {
        Self { id, name: name.into(), has_own_stages: false, build: Box::new(build) }
    }

    /// For a tab whose stages are not those of the other tabs: only "all" carries over to it.
    pub fn with_own_stages(self) -> Self {
        Self { has_own_stages: true, ..self }
    }
}

/// Tabs, of which the link's `view` names the open one.
pub fn views(link: Link, views: Vec<View>) -> AnyView {
    let ids = StoredValue::new(views.iter().map(|view| view.id).zip(0..).collect::<Vec<(&str, usize)>>());
    let open = link.read(move |reader| reader.choice("view", &ids.read_value()));
    let own_stages: Vec<bool> = views.iter().map(|view| view.has_own_stages).collect();
    let names = views.iter().map(|view| view.name.clone()).collect();
    let choose = Callback::new(move |index: usize| {
        link.edit(&|query| {
            query.set("view", ids.read_value()[index].0);
            if own_stages[index] && query.get("show") != Some("all") {
                query.remove("show");
            }
        });
    });
    let tabs = choices("tabs", labels::VIEW.into(), names, Signal::derive(move || Some(open.get())), choose);
    block("stack", [tabs, live_block(move || open.get(), move |index| (views[index].build)())])
}
