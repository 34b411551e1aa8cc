//! What a chart shows, in the data's own units.

use super::{Axis, Data, Positions};
use crate::language::{Text, labels};

/// A meaning's colour, by the name of its CSS variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone(pub &'static str);

impl Tone {
    pub const MUTED: Self = Self("muted");
    pub const RULE: Self = Self("rule");
    pub const SURFACE: Self = Self("surface");
    pub const ACCENT: Self = Self("accent");

    pub fn class(self) -> String {
        format!("tone-{}", self.0)
    }

    pub fn paint(self, text: impl Into<Text>) -> Text {
        text.into().styled(self.class())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Line,
    /// One of many lines, pale enough for the others to show through.
    Thread,
    Dashes,
    Dots,
    Rings,
    /// Each point is the middle of a bar's top, and this is how far apart they stand.
    Bars(f64),
    /// The points go round the outline.
    Band,
}

#[derive(Clone)]
pub struct Series {
    pub mark: Mark,
    pub tone: Tone,
    pub points: Vec<(f64, f64)>,
    /// Written beside the last point, or over the tallest bar.
    pub label: Option<String>,
    /// It shows what happened, not what was worked out, and so is never covered.
    is_observed: bool,
}

impl Series {
    pub fn new(mark: Mark, tone: Tone, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { mark, tone, points: points.into_iter().collect(), label: None, is_observed: false }
    }

    pub fn observed(self) -> Self {
        Self { is_observed: true, ..self }
    }

    pub fn labelled(self, label: &Text) -> Self {
        Self { label: Some(label.plain()), ..self }
    }
}

pub type KeyEntry = (Mark, Tone, String);

#[derive(Clone)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    /// Painted in this order.
    pub series: Vec<Series>,
    /// What each kind of mark means, listed under the chart.
    pub key: Vec<KeyEntry>,
    pub summary: String,
    pub data: Data,
}

impl Chart {
    /// Holds the place of one whose numbers are still being worked out.
    pub fn waiting() -> Self {
        Self {
            x: Axis::new(labels::WORKING, super::Scale::Whole, 0.0, 1.0),
            y: Axis::new(labels::CHANCE, super::Scale::Percent, 0.0, 1.0),
            series: Vec::new(),
            key: Vec::new(),
            summary: labels::WORKING.plain(),
            data: Data {
                columns: Vec::new(),
                positions: Positions::AlongX(Vec::new()),
                row: std::sync::Arc::new(|_| Vec::new()),
            },
        }
    }

    /// Its axes alone, for a student to draw on.
    pub fn blanked(self) -> Self {
        Self { series: Vec::new(), key: Vec::new(), ..self }
    }

    /// With only what was observed.
    pub fn covered(mut self) -> Self {
        self.series.retain(|series| series.is_observed);
        self.data.positions = Positions::AlongX(Vec::new());
        Self { key: Vec::new(), summary: labels::CHART_COVERED.plain(), ..self }
    }
}
