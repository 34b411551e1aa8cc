//! The exact values under the pointer, the finger or the arrow keys.

use crate::charts::{Chart, Frame};
use crate::context::Text;
use crate::widgets::status;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct ReadOut {
    chart: Memo<Chart>,
    frame: RwSignal<Frame>,
    /// A place on the x axis, so that it holds still while rows are added.
    cursor: RwSignal<Option<f64>>,
}

impl ReadOut {
    pub fn new(chart: Memo<Chart>, frame: RwSignal<Frame>) -> Self {
        Self { chart, frame, cursor: RwSignal::new(None) }
    }

    fn row(self) -> Option<usize> {
        let cursor = self.cursor.get()?;
        self.chart.read().data.nearest_row(cursor)
    }

    pub fn hide(self) {
        self.cursor.set(None);
    }

    pub fn point(self, event: &web_sys::PointerEvent) {
        self.cursor.set(Some(self.frame.get_untracked().x_value(event.offset_x().into())));
    }

    pub fn key(self, event: &web_sys::KeyboardEvent) {
        let positions = self.chart.read_untracked().data.positions.clone();
        let last = positions.len().saturating_sub(1);
        let stride = if event.shift_key() { positions.len().div_ceil(10) } else { 1 };
        let row = match (event.key().as_str(), untrack(|| self.row())) {
            _ if event.alt_key() => return,
            ("ArrowLeft", Some(row)) => row.saturating_sub(stride),
            ("ArrowRight", Some(row)) => (row + stride).min(last),
            ("ArrowRight" | "Home", _) => 0,
            ("ArrowLeft" | "End", _) => last,
            ("Escape", _) => return self.hide(),
            _ => return,
        };
        event.prevent_default();
        self.cursor.set(positions.get(row).copied());
    }

    pub fn view(self) -> AnyView {
        let pixel = move || self.row().map(|row| self.frame.get().x_pixel(self.chart.read().data.positions[row]));
        let place = move || {
            let (frame, Some(x)) = (self.frame.get(), pixel()) else { return String::new() };
            format!("--x:{}px;--top:{}px;--height:{}px", x as i32, frame.top as i32, (frame.bottom - frame.top) as i32)
        };
        let class = move || match (pixel(), self.frame.get()) {
            (None, _) => "cursor idle",
            (Some(x), frame) if 2.0 * x > frame.left + frame.right => "cursor flipped",
            _ => "cursor",
        };
        let values = move || {
            let Some(row) = self.row() else { return Text::NONE };
            let data = &self.chart.read().data;
            let line = |(name, value): (&String, crate::charts::Datum)| {
                Text::from(format!("{name} ")).styled("name").then(Text::from(value.shown() + " ").styled("datum"))
            };
            Text::joined(data.columns.iter().zip((data.row)(row)).map(line))
        };
        view! { <div class=class style=place>{status("read-out", values)}</div> }.into_any()
    }
}
