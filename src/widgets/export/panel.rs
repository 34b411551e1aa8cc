//! What the button opens: a preview of the picture, and the forms in which the figure can be had.

use super::actions::Actions;
use super::figure::{Figure, Picture};
use super::{Subject, script, text};
use crate::browser::lifetime::{Tasks, Timer, effect};
use crate::charts::Painter;
use crate::language::{Language, Text, is_covered, labels, say};
use crate::navigation::display_mode;
use crate::widgets::{Button, Reveal, block, choices, live_block, once_fetched, status, style_sheet};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::time::Duration;

/// A running simulation changes its figure many times a second, and tracing it so often would slow the page.
const TRACING_PAUSE: Duration = Duration::from_millis(60);

/// The figure is laid out afresh off the screen, at one width and in light colours, and is traced from there.
fn stage(actions: Actions) -> AnyView {
    let holder: NodeRef<Div> = NodeRef::new();
    let canvas: NodeRef<Canvas> = NodeRef::new();
    let trace = move || {
        let holder = holder.get()?;
        let markup = match &actions.figure.read().picture {
            Picture::Markup(markup) => markup.clone(),
            Picture::Chart(chart) => Painter::new(canvas.get()?)?.svg(chart)?,
        };
        holder.set_inner_html(&markup);
        let svg = script::call("trace", &[holder.clone().into()]);
        holder.set_inner_html("");
        svg?.as_string()
    };
    let timer = Timer::new();
    let is_waiting = StoredValue::new(false);
    effect(move || {
        actions.figure.track();
        if !std::mem::replace(&mut *is_waiting.write_value(), true) {
            timer.start(TRACING_PAUSE, move || {
                is_waiting.set_value(false);
                match untrack(trace) {
                    Some(svg) => actions.svg.set(svg),
                    None => actions.outcome.set(say!(text::not_drawn).styled("error")),
                }
            });
        }
    });
    view! {
        <div class="export-stage light" class:blanked=actions.is_blank aria-hidden="true" inert>
            <div node_ref=holder></div>
            {move || matches!(actions.figure.read().picture, Picture::Chart(_)).then(|| view! { <canvas node_ref=canvas></canvas> })}
        </div>
    }
    .into_any()
}

fn preview(actions: Actions) -> AnyView {
    let address = move || {
        let svg = actions.svg.read();
        (!svg.is_empty()).then(|| format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, NON_ALPHANUMERIC)))
    };
    let name = move || say!(text::preview, name = actions.figure.read().name.as_str()).plain();
    view! { <div class="export-preview">{move || address().map(|address| view! { <img src=address alt=name /> })}</div> }.into_any()
}

/// A figure is taken as it stands, so one that is covered or half built offers the rest.
fn offer_of_the_rest() -> AnyView {
    let unfinished = || Reveal::on_show().filter(|reveal| !reveal.is_complete());
    let show_all = move || match unfinished() {
        Some(reveal) => reveal.complete(),
        None => display_mode::uncover(),
    };
    let offer = move || {
        block("export-offer", [say!(text::unfinished).view(), Button::new(labels::REVEAL_ALL, show_all).view()])
    };
    live_block(move || is_covered() || unfinished().is_some(), move |is_wanted| is_wanted.then(offer).into_any())
}

fn buttons(actions: Actions) -> AnyView {
    let button = move |label: Text, action: fn(Actions)| {
        Button::new(label, move || action(actions)).enabled_when(move || !actions.svg.read().is_empty()).view()
    };
    let rows = move |(has_table, has_latex): (bool, bool)| {
        let picture = [
            button(say!(text::copy_picture), Actions::copy_picture),
            button(say!(text::save_png), Actions::save_png),
            button(say!(text::save_svg), Actions::save_svg),
        ];
        let table =
            || [button(say!(text::copy_table), Actions::copy_table), button(say!(text::save_csv), Actions::save_csv)];
        let latex = || {
            [button(say!(text::copy_latex), Actions::copy_latex), button(say!(text::save_latex), Actions::save_latex)]
        };
        let group = |name: Text, buttons: AnyView| block("export-group", [name.styled("hint").view(), buttons]);
        let groups = [
            group(say!(text::for_slides), block("controls", picture)),
            has_table.then(|| group(say!(text::for_documents), block("controls", table()))).into_any(),
            has_latex.then(|| group(say!(text::for_latex), block("controls", latex()))).into_any(),
        ];
        groups.into_any()
    };
    live_block(move || (actions.figure.read().has_table(), actions.figure.read().has_latex()), rows)
}

fn contents(subject: Subject) -> AnyView {
    let is_blank = RwSignal::new(false);
    let actions = Actions {
        figure: Memo::new_with_compare(move |_| Figure::of(&subject, is_blank.get()), |_, _| true),
        is_blank,
        svg: RwSignal::default(),
        outcome: RwSignal::new(Text::NONE),
        tasks: Tasks::new(),
    };
    let choose = Callback::new(move |index: usize| {
        // Until the other picture has been traced, no button may give this one.
        actions.svg.set(String::new());
        actions.outcome.set(Text::NONE);
        is_blank.set(index == 1);
    });
    let versions = vec![say!(text::with_answers), say!(text::answers_blank)];
    let version = choices(
        "segments",
        labels::ANSWERS.into(),
        versions,
        Signal::derive(move || Some(is_blank.get().into())),
        choose,
    );
    let controls =
        [version, offer_of_the_rest(), buttons(actions), status("export-outcome", move || actions.outcome.get())];
    let style = style_sheet(include_str!("../../../style/export.css"));
    block("export", [style, preview(actions), block("stack", controls), stage(actions)])
}

pub fn view(subject: Subject) -> AnyView {
    let missing = || [text::BOOK.missing(Language::shown()), script::missing()].into_iter().flatten().collect();
    once_fetched(Box::new(missing), Box::new(move || contents(subject.clone())))
}
