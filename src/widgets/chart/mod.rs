//! A chart on a canvas, with a read-out, a text summary and its data.

mod data_panel;
mod read_out;

use super::export::{Subject, export_button};
use crate::browser::lifetime::{effect, listen, while_shown};
use crate::browser::priority::{Priority, note_following};
use crate::charts::{Chart, Frame, Painter};
use crate::language::{Language, Text, is_covered, labels};
use crate::navigation::DisplayMode;
use crate::theme;
use leptos::prelude::*;
use read_out::ReadOut;
use std::sync::Arc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

type Canvas = NodeRef<leptos::html::Canvas>;
/// All that can change a canvas's size or style, which are slow to ask for.
type Look = (bool, u32, bool, DisplayMode, Language);

pub fn chart(describe: impl Fn() -> Chart + Send + Sync + 'static) -> AnyView {
    erased(Box::new(describe))
}

fn erased(describe: Box<dyn Fn() -> Chart + Send + Sync>) -> AnyView {
    let describe = Arc::new(move || if is_covered() { describe().covered() } else { describe() });
    let export = export_button(Subject::Chart(describe.clone()));
    let chart = Memo::new_with_compare(move |_| describe(), |_, _| true);
    let canvas = Canvas::new();
    let frame = RwSignal::new(Frame::default());
    let resizes = count_resizes(canvas);
    let painter = StoredValue::new_local(None);
    let mut last_look: Option<Look> = None;
    Priority::Chart.effect(move || {
        let look = (canvas.get().is_some(), resizes.get(), theme::is_dark(), DisplayMode::now(), Language::shown());
        if last_look != Some(look) {
            painter.set_value(canvas.get().and_then(Painter::new));
        }
        let chart = chart.read();
        if let Some(painted) = painter.read_value().as_ref().and_then(|painter| painter.paint(&chart)) {
            frame.set(painted);
            note_following();
        }
        last_look = Some(look);
    });

    let read_out = ReadOut::new(chart, frame);
    let name = move || format!("{} {}", chart.read().summary, labels::CHART_KEYS.plain());
    view! {
        <div class="chart result">
            {export}
            {read_out.view()}
            <canvas
                node_ref=canvas
                role="img"
                tabindex="0"
                aria-label=name
                on:pointerdown=while_shown(move |event| read_out.point(&event))
                on:pointermove=while_shown(move |event| read_out.point(&event))
                on:pointerleave=while_shown(move |event: web_sys::PointerEvent| {
                    if event.pointer_type() == "mouse" {
                        read_out.hide();
                    }
                })
                on:keydown=while_shown(move |event| read_out.key(&event))
                on:blur=while_shown(move |_| read_out.hide())
            ></canvas>
            {Text::live(move || if is_covered() && chart.read().series.is_empty() { Text::cover() } else { Text::NONE })}
            {data_panel::data_panel(chart)}
        </div>
    }
    .into_any()
}

/// Goes up when the canvas changes size, or the window does, as it does on a change of zoom.
fn count_resizes(canvas: Canvas) -> RwSignal<u32> {
    let resizes = RwSignal::new(0);
    let count = move || resizes.update(|count| *count += 1);
    let callback = Closure::<dyn Fn()>::new(count);
    let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok();
    let watching = StoredValue::new_local((observer, callback));
    effect(move || {
        if let (Some(canvas), Some(observer)) = (canvas.get(), &watching.read_value().0) {
            observer.observe(&canvas);
        }
    });
    listen("resize", move |_| count());
    on_cleanup(move || {
        watching.try_with_value(|(observer, _)| observer.as_ref().map(ResizeObserver::disconnect));
    });
    resizes
}
