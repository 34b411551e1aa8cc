//! The state diagram of any chain, as SVG. It stays readable to about eight states.

mod layout;
mod ring;

pub use ring::RingDiagram;

use crate::browser::lifetime::while_shown;
use crate::charts::Tone;
use crate::language::{Text, escape};
use crate::probability::chain::Chain;
use crate::probability::fraction::to_f64;
use layout::{Layout, Point, RADIUS};
use leptos::prelude::*;
use std::fmt::Write;

/// The room that one line of text needs, and one narrow character of it. A full-width character needs two.
const TEXT_HEIGHT: i32 = 20;
const CHARACTER_WIDTH: i32 = 10;
/// A state's name is set smaller if it has more narrow characters than this.
const NAME_CHARACTERS: i32 = 3;
const SIDE_MARGIN: i32 = 4;

/// The way that the states run, from the first to the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Orientation {
    Down,
    Across,
}

impl Orientation {
    /// Forward arrows pass on the right of a column of states, and over a row.
    fn on_screen(self, Point { along, out }: Point) -> (i32, i32) {
        match self {
            Self::Down => (out, along),
            Self::Across => (along, -out),
        }
    }
}

pub struct State {
    pub name: String,
    /// SVG of the app's own, centred on the origin, which is drawn in place of the name.
    pub picture: Option<String>,
    /// For a state that stands out, such as an end of the game.
    pub tone: Option<Tone>,
    /// How much of its circle is shaded, from 0 to 1: the chance of being there.
    pub fill: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ArrowLook {
    /// It keeps its room, so that nothing moves when its stage comes.
    NotYetShown,
    Plain,
    Lit,
    /// Chance is passing along it.
    Flowing,
}

impl ArrowLook {
    fn class(self) -> &'static str {
        match self {
            Self::NotYetShown | Self::Plain => "",
            Self::Lit => "lit",
            Self::Flowing => "flowing",
        }
    }
}

pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// It may be empty. A fraction is stacked.
    pub label: String,
    /// How thick it is, from 0 to 1.
    pub weight: f64,
    pub look: ArrowLook,
}

impl Arrow {
    /// An arrow for each move that the chain can make, labelled with its chance and as thick as that.
    pub fn all_of(chain: &Chain) -> Vec<Self> {
        let mut arrows = Vec::new();
        for from in 0..chain.states() {
            for to in 0..chain.states() {
                let chance = chain.chance(from, to);
                if !chance.is_zero() {
                    let label = chance.to_string();
                    arrows.push(Self { from, to, label, weight: to_f64(&chance), look: ArrowLook::Plain });
                }
            }
        }
        arrows
    }
}

pub struct StateDiagram {
    pub class: &'static str,
    pub orientation: Orientation,
    pub states: Vec<State>,
    pub arrows: Vec<Arrow>,
    /// For screen readers, which are given no more of the picture.
    pub description: Text,
}

pub fn narrow_characters(text: &str) -> i32 {
    text.chars().map(|symbol| if symbol.is_ascii() { 1 } else { 2 }).sum()
}

/// Its width and height.
fn label_size(label: &str) -> (i32, i32) {
    let lines = || label.split_terminator('/');
    (CHARACTER_WIDTH * lines().map(narrow_characters).max().unwrap_or(0), TEXT_HEIGHT * lines().count() as i32)
}

fn write_label(svg: &mut String, label: &str, (x, y): (i32, i32), look: &str) {
    let (width, height) = label_size(label);
    let mut baseline = y - height / 2 + 16;
    for line in label.split_terminator('/') {
        let _ = write!(svg, "<text class=\"arrow-label {look}\" x=\"{x}\" y=\"{baseline}\">{}</text>", escape(line));
        baseline += TEXT_HEIGHT;
    }
    if label.contains('/') {
        let _ = write!(svg, "<path class=\"fraction-bar\" d=\"M{} {y}h{width}\"/>", x - width / 2);
    }
}

fn write_arrow(svg: &mut String, arrow: &Arrow, route: &layout::Route, orientation: Orientation) {
    let look = arrow.look.class();
    let mut path = String::new();
    for (command, point) in ["M", "C", " ", " "].into_iter().zip(route.curve) {
        let (x, y) = orientation.on_screen(point);
        let _ = write!(path, "{command}{x} {y}");
    }
    let (x, y) = orientation.on_screen(route.tip);
    let angle = if orientation == Orientation::Down { 90 - route.heading } else { -route.heading };
    // In whole tenths, because writing a float adds to the download.
    let tenths = (15.0 + 55.0 * arrow.weight) as u32;
    let _ = write!(
        svg,
        "<g class=\"arrow {look}\" data-move=\"{}-{}\"><path class=\"reach\" d=\"{path}\"/>\
         <path d=\"{path}\" stroke-width=\"{}.{}\"/>\
         <path class=\"tip\" d=\"M0 0l-12-7v14z\" transform=\"translate({x} {y}) rotate({angle})\"/></g>",
        arrow.from,
        arrow.to,
        tenths / 10,
        tenths % 10
    );
}

impl StateDiagram {
    pub fn draw(&self) -> Text {
        let layout = self.layout();
        // Labels go over all the arrows, so that none is struck through.
        let mut arrows = String::new();
        let mut labels = String::new();
        let mut least_out = -RADIUS;
        let mut most_out = RADIUS;
        for arrow in &self.arrows {
            let route = layout.route(arrow.from, arrow.to);
            least_out = least_out.min(route.reach);
            most_out = most_out.max(route.reach);
            if arrow.look != ArrowLook::NotYetShown {
                write_arrow(&mut arrows, arrow, &route, self.orientation);
                write_label(&mut labels, &arrow.label, self.on_screen(route.label), arrow.look.class());
            }
        }
        let mut states = String::new();
        for (index, state) in self.states.iter().enumerate() {
            self.write_state(&mut states, state, layout.state(index));
        }

        let last = layout.state(self.states.len().saturating_sub(1)).along;
        let one_corner = self.on_screen(Point { along: -layout.end_margin(), out: least_out - SIDE_MARGIN });
        let other_corner = self.on_screen(Point { along: last + layout.end_margin(), out: most_out + SIDE_MARGIN });
        let left = one_corner.0;
        let top = one_corner.1.min(other_corner.1);
        let width = other_corner.0 - left;
        let height = (other_corner.1 - one_corner.1).abs();
        let svg = format!(
            "<svg class=\"state-diagram {}\" width=\"{width}\" viewBox=\"{left} {top} {width} {height}\" \
             aria-hidden=\"true\">{arrows}{labels}{states}</svg>",
            self.class
        );
        Text::picture(svg).then(self.description.clone().styled("unseen"))
    }

    fn layout(&self) -> Layout {
        let sizes = || self.arrows.iter().map(|arrow| label_size(&arrow.label));
        let width = sizes().map(|size| size.0).max().unwrap_or(0);
        let height = sizes().map(|size| size.1).max().unwrap_or(0);
        let label = match self.orientation {
            Orientation::Down => Point { along: height, out: width },
            Orientation::Across => Point { along: width, out: height },
        };
        Layout::new(self.arrows.iter().map(|arrow| (arrow.from, arrow.to)), label)
    }

    fn on_screen(&self, point: Point) -> (i32, i32) {
        self.orientation.on_screen(point)
    }

    fn write_state(&self, svg: &mut String, state: &State, middle: Point) {
        let (x, y) = self.on_screen(middle);
        let tone = state.tone.map(Tone::class).unwrap_or_default();
        // By area, so that twice the chance looks twice as much.
        let shaded = (state.fill.sqrt() * f64::from(RADIUS)).round() as i32;
        let font_size = TEXT_HEIGHT * NAME_CHARACTERS / narrow_characters(&state.name).max(NAME_CHARACTERS);
        let name =
            format!("<text y=\"{}\" font-size=\"{font_size}\">{}</text>", font_size * 35 / 100, escape(&state.name));
        let _ = write!(
            svg,
            "<g class=\"{tone} state\" transform=\"translate({x} {y})\"><circle r=\"{RADIUS}\"/>\
             <circle class=\"mass-dot\" r=\"{shaded}\"/>{}</g>",
            state.picture.as_ref().unwrap_or(&name)
        );
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tapped {
    /// Only in a ring.
    State(usize),
    Arrow(usize, usize),
}

fn tapped_mark(event: &web_sys::MouseEvent, attribute: &str) -> Option<String> {
    event_target::<web_sys::Element>(event).closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)
}

fn tapped_arrow(event: &web_sys::MouseEvent) -> Option<(usize, usize)> {
    let name = tapped_mark(event, "data-move")?;
    let (from, to) = name.split_once('-')?;
    from.parse().ok().zip(to.parse().ok())
}

impl Tapped {
    pub fn by(event: &web_sys::MouseEvent) -> Option<Self> {
        let state = || tapped_mark(event, "data-state")?.parse().ok().map(Self::State);
        tapped_arrow(event).map(|(from, to)| Self::Arrow(from, to)).or_else(state)
    }
}

/// Tells `choose` the two states of the arrow that is clicked, or that the click missed them all.
/// This is a short cut for pointers: the page must also offer each arrow to the keyboard.
pub fn choosing_arrows(diagram: AnyView, choose: Callback<Option<(usize, usize)>>) -> AnyView {
    let clicked = move |event: web_sys::MouseEvent| choose.run(tapped_arrow(&event));
    view! { <div class="choosing-arrows" on:click=while_shown(clicked)>{diagram}</div> }.into_any()
}

#[cfg(test)]
mod tests;
