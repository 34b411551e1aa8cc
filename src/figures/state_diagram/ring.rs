//! A chain's states round a ring, which suits any arrows, with room in each for a name.

use super::layout::{Point, Route};
use super::{
    Arrow, ArrowLook, Orientation, SIDE_MARGIN, State, TEXT_HEIGHT, label_size, narrow_characters, write_arrow,
    write_label,
};
use crate::charts::Tone;
use crate::language::{Text, escape};
use std::f64::consts::TAU;
use std::fmt::Write;

pub(super) const RADIUS: f64 = 32.0;
/// In narrow characters. A longer name is set smaller, then on two lines, and then cut short.
const FULL_SIZE_NAME: i32 = 4;
const ONE_LINE_NAME: i32 = 7;
const LONGEST_LINE: i32 = 14;
/// Between the rims of two neighbours, besides what a label needs.
const LEAST_ROOM: f64 = 62.0;
const LOOP_REACH: f64 = 44.0;
const ARROW_HEAD: f64 = 9.0;
/// How far along its arrow a label may stand, best first.
const LABEL_PLACES: [f64; 9] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.15, 0.08];
/// A chain of neighbours with no more states than this may lie in a row.
const MOST_IN_A_ROW: usize = 6;

/// On the screen, where y grows downwards.
#[derive(Clone, Copy)]
pub(super) struct Spot(pub f64, pub f64);

impl Spot {
    fn plus(self, way: Self, times: f64) -> Self {
        Self(self.0 + way.0 * times, self.1 + way.1 * times)
    }

    pub(super) fn distance(self, other: Self) -> f64 {
        ((self.0 - other.0).powi(2) + (self.1 - other.1).powi(2)).sqrt()
    }

    /// Of length 1.
    fn way_to(self, other: Self) -> Self {
        Self(0.0, 0.0).plus(other.plus(self, -1.0), 1.0 / self.distance(other))
    }

    fn sideways(self) -> Self {
        Self(self.1, -self.0)
    }

    fn whole(self) -> (i32, i32) {
        (self.0.round() as i32, self.1.round() as i32)
    }

    fn point(self) -> Point {
        Point { along: self.whole().0, out: -self.whole().1 }
    }
}

/// A middle, and half the width and height.
#[derive(Clone, Copy)]
pub(super) struct Room(pub Spot, pub Spot);

impl Room {
    pub(super) fn meets(self, other: Self) -> bool {
        (self.0.0 - other.0.0).abs() < self.1.0 + other.1.0 && (self.0.1 - other.0.1).abs() < self.1.1 + other.1.1
    }
}

/// A cubic Bézier curve, and the tip of its arrow.
pub(super) struct Curve([Spot; 4], Spot);

impl Curve {
    pub(super) fn at(&self, t: f64) -> Spot {
        let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        self.0.into_iter().zip(weights).fold(Spot(0.0, 0.0), |sum, (spot, weight)| sum.plus(spot, weight))
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..=24).map(|step| self.at(f64::from(step) / 24.0))
    }

    fn route(&self) -> Route {
        let way = self.0[3].way_to(self.1);
        let heading = (-way.1).atan2(way.0).to_degrees().round() as i32;
        Route { curve: self.0.map(Spot::point), tip: self.1.point(), heading, label: Point::default(), reach: 0 }
    }
}

pub struct RingDiagram {
    pub states: Vec<State>,
    pub arrows: Vec<Arrow>,
    /// Not for one that is being edited, whose states should stay where they are.
    pub may_be_a_row: bool,
    /// For screen readers, which are given no more of the picture.
    pub description: Text,
}

pub(super) struct Placed {
    pub middles: Vec<Spot>,
    /// By arrow.
    pub curves: Vec<Curve>,
    pub labels: Vec<Option<Room>>,
}

fn half_size(arrow: &Arrow) -> Spot {
    let (width, height) = label_size(&arrow.label);
    Spot(f64::from(width / 2 + 3), f64::from(height / 2 + 1))
}

impl RingDiagram {
    fn is_row(&self) -> bool {
        let are_neighbours = || self.arrows.iter().all(|arrow| arrow.from.abs_diff(arrow.to) <= 1);
        self.states.len() <= 2 || self.may_be_a_row && self.states.len() <= MOST_IN_A_ROW && are_neighbours()
    }

    /// Half the width and half the height of the largest labels.
    fn largest_label(&self) -> Spot {
        self.arrows.iter().map(half_size).fold(Spot(8.0, 11.0), |most, own| Spot(most.0.max(own.0), most.1.max(own.1)))
    }

    fn middles(&self) -> Vec<Spot> {
        let count = self.states.len() as f64;
        let label = self.largest_label();
        let spacing = 2.0 * RADIUS + LEAST_ROOM + 2.0 * label.0;
        if self.is_row() {
            return (0..self.states.len()).map(|state| Spot(spacing * state as f64, 0.0)).collect();
        }
        // Labels crowd the middle of a small ring.
        let radius =
            ((spacing + 12.0) / 2.0 / (TAU / 2.0 / count).sin()).max(2.0 * RADIUS + 3.0 * label.0.max(label.1));
        let turned = if self.states.len().is_multiple_of(2) { 0.5 } else { 0.0 };
        let middle = |state: usize| {
            let (sine, cosine) = (TAU * (state as f64 - turned) / count).sin_cos();
            Spot(radius * sine, -radius * cosine)
        };
        (0..self.states.len()).map(middle).collect()
    }

    fn outward(&self, middle: Spot) -> Spot {
        if self.is_row() { Spot(0.0, -1.0) } else { Spot(0.0, 0.0).way_to(middle) }
    }

    fn looped(&self, middle: Spot) -> Curve {
        let out = self.outward(middle);
        let at = |ahead: f64, aside: f64| middle.plus(out, ahead).plus(out.sideways(), aside);
        let far = RADIUS + LOOP_REACH * 1.25;
        Curve([at(29.0, 14.0), at(far, 42.0), at(far, -42.0), at(37.0, -18.0)], at(29.5, -14.0))
    }

    fn curve(&self, arrow: &Arrow, middles: &[Spot]) -> Curve {
        let (from, to) = (middles[arrow.from], middles[arrow.to]);
        if arrow.from == arrow.to {
            return self.looped(from);
        }
        let side = from.way_to(to).sideways();
        let label = self.largest_label();
        // Two arrows between the same states bow apart, far enough for their labels.
        let has_twin = self.arrows.iter().any(|other| (other.to, other.from) == (arrow.from, arrow.to));
        let bow = if has_twin { 1.45 * (side.0.abs() * label.0 + side.1.abs() * label.1) + 4.0 } else { 0.0 };
        let mut bend = from.plus(to.plus(from, -1.0), 0.5);
        let gap = arrow.from.abs_diff(arrow.to);
        if gap.min(middles.len() - gap) > 1 {
            // Towards the middle of the ring, to clear the states in between.
            bend = bend.plus(bend, -0.4);
        }
        let bend = bend.plus(side, bow);
        let start = from.plus(from.way_to(bend), RADIUS + 1.0);
        let [tip, end] = [1.0, 1.0 + ARROW_HEAD].map(|beyond| to.plus(to.way_to(bend), RADIUS + beyond));
        let towards_bend = |spot: Spot| spot.plus(bend.plus(spot, -1.0), 2.0 / 3.0);
        Curve([start, towards_bend(start), towards_bend(end), end], tip)
    }

    /// Each label lies on its own arrow, and where it can on no other. There are none if some two would meet.
    fn labels(
        &self,
        middles: &[Spot],
        curves: &[Curve],
        is_wanted: &dyn Fn(&Arrow) -> bool,
    ) -> Option<Vec<Option<Room>>> {
        let mut taken: Vec<Room> =
            middles.iter().map(|middle| Room(*middle, Spot(0.8 * RADIUS, 0.8 * RADIUS))).collect();
        let mut labels = Vec::new();
        for (own, arrow) in self.arrows.iter().enumerate() {
            if !is_wanted(arrow) {
                labels.push(None);
                continue;
            }
            let half = half_size(arrow);
            let room = if arrow.from == arrow.to {
                let out = self.outward(middles[arrow.from]);
                Room(curves[own].at(0.5).plus(out, out.0.abs() * half.0 + out.1.abs() * half.1 + 3.0), half)
            } else {
                let crossings = |room: &Room| {
                    let is_crossed = |other: &usize| {
                        *other != own && curves[*other].spots().any(|spot| room.meets(Room(spot, Spot(2.0, 2.0))))
                    };
                    (0..curves.len()).filter(is_crossed).count()
                };
                let rooms = LABEL_PLACES.into_iter().map(|t| Room(curves[own].at(t), half));
                rooms.filter(|room| !taken.iter().any(|other| room.meets(*other))).min_by_key(crossings)?
            };
            taken.push(room);
            labels.push(Some(room));
        }
        Some(labels)
    }

    /// With too many arrows to label, only those that stand out are.
    pub(super) fn placed(&self) -> Placed {
        let middles = self.middles();
        let curves: Vec<Curve> = self.arrows.iter().map(|arrow| self.curve(arrow, &middles)).collect();
        let is_sparse = self.arrows.len() <= 4 * self.states.len();
        let choices: [&dyn Fn(&Arrow) -> bool; 3] = [&|_| true, &|arrow| arrow.look == ArrowLook::Lit, &|_| false];
        let labels =
            choices[usize::from(!is_sparse)..].iter().find_map(|is_wanted| self.labels(&middles, &curves, is_wanted));
        Placed { labels: labels.unwrap_or_default(), middles, curves }
    }

    pub fn draw(&self) -> Text {
        let Placed { middles, curves, labels } = self.placed();
        let mut svg = String::new();
        let look = |arrow: &Arrow| arrow.look.class();
        for (arrow, curve) in self.arrows.iter().zip(&curves) {
            write_arrow(&mut svg, arrow, &curve.route(), Orientation::Across);
        }
        for (arrow, room) in self.arrows.iter().zip(&labels) {
            let Some(Room(middle, half)) = *room else { continue };
            let ((left, top), (width, height)) = (middle.plus(half, -1.0).whole(), half.plus(half, 1.0).whole());
            let _ = write!(
                svg,
                "<g data-move=\"{}-{}\"><rect class=\"label-ground\" x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"6\"/>",
                arrow.from, arrow.to
            );
            write_label(&mut svg, &arrow.label, middle.whole(), look(arrow));
            svg += "</g>";
        }
        for (place, (state, middle)) in self.states.iter().zip(&middles).enumerate() {
            write_state(&mut svg, state, place, *middle);
        }

        let mut rooms: Vec<Room> = middles.iter().map(|middle| Room(*middle, Spot(RADIUS, RADIUS))).collect();
        rooms.extend(labels.into_iter().flatten());
        rooms.extend(curves.iter().flat_map(Curve::spots).map(|spot| Room(spot, Spot(3.0, 3.0))));
        let corners = |sign: f64| rooms.iter().map(move |Room(middle, half)| middle.plus(*half, sign).whole());
        let (left, top) = corners(-1.0).fold((0, 0), |least, own| (own.0.min(least.0), own.1.min(least.1)));
        let (right, bottom) = corners(1.0).fold((0, 0), |most, own| (own.0.max(most.0), own.1.max(most.1)));
        let (width, height) = (right - left + 2 * SIDE_MARGIN, bottom - top + 2 * SIDE_MARGIN);
        let svg = format!(
            "<svg class=\"state-diagram ring\" style=\"--width:{width};--height:{height}\" viewBox=\"{} {} {width} {height}\" \
             aria-hidden=\"true\" translate=\"no\">{svg}</svg>",
            left - SIDE_MARGIN,
            top - SIDE_MARGIN
        );
        Text::picture(svg).then(self.description.clone().styled("unseen"))
    }
}

/// Broken at the space that is nearest its middle. A script that has no spaces may be broken anywhere.
pub(super) fn name_lines(name: &str) -> Vec<String> {
    let may_break =
        |(at, symbol): &(usize, char)| *at > 0 && (*symbol == ' ' || !name.contains(' ') && !symbol.is_ascii());
    let unevenness = |at: &usize| narrow_characters(&name[..*at]).abs_diff(narrow_characters(&name[*at..]));
    let lines = match name.char_indices().filter(may_break).map(|(at, _)| at).min_by_key(unevenness) {
        Some(at) if narrow_characters(name) > ONE_LINE_NAME => vec![&name[..at], name[at..].trim_start()],
        _ => vec![name],
    };
    let shortened = |line: &str| {
        let mut line = line.to_owned();
        while narrow_characters(&line) > LONGEST_LINE {
            line = line.chars().take(line.chars().count() - 2).chain(['…']).collect();
        }
        line
    };
    lines.into_iter().map(shortened).collect()
}

fn write_state(svg: &mut String, state: &State, place: usize, middle: Spot) {
    let (x, y) = middle.whole();
    let tone = state.tone.map(Tone::class).unwrap_or_default();
    let (radius, shaded) = Spot(RADIUS, state.fill.sqrt() * RADIUS).whole();
    let _ = write!(
        svg,
        "<g class=\"{tone} state\" data-state=\"{place}\" transform=\"translate({x} {y})\"><circle r=\"{radius}\"/>\
         <circle class=\"mass-dot\" r=\"{shaded}\"/>"
    );
    let lines = name_lines(&state.name);
    let longest = lines.iter().map(|line| narrow_characters(line)).fold(FULL_SIZE_NAME, i32::max);
    let size = TEXT_HEIGHT * (FULL_SIZE_NAME + 1) / (longest + 1);
    let mut baseline = size * 35 / 100 - size * (lines.len() as i32 - 1) / 2;
    for line in lines {
        let _ = write!(svg, "<text y=\"{baseline}\" font-size=\"{size}\">{}</text>", escape(&line));
        baseline += size;
    }
    *svg += "</g>";
}
