//! The chains that the form can start from.

use super::text;
use crate::language::{Text, say};
use crate::link::ChoiceSetting;
use crate::probability::fraction::{Fraction, ratio};

#[derive(Clone, Copy, PartialEq)]
pub enum Preset {
    Triangle,
    Square,
    Tetrahedron,
    Weather,
    Bags,
    Ruin,
    Yahtzee,
    Blank,
}

pub const PRESET: ChoiceSetting<Preset> = ChoiceSetting::new(
    "preset",
    &[
        ("triangle", Preset::Triangle),
        ("square", Preset::Square),
        ("tetrahedron", Preset::Tetrahedron),
        ("weather", Preset::Weather),
        ("bags", Preset::Bags),
        ("ruin", Preset::Ruin),
        ("yahtzee", Preset::Yahtzee),
        ("blank", Preset::Blank),
    ],
);

const WEATHER: [[&str; 2]; 2] = [["0.8", "0.2"], ["0.4", "0.6"]];
const BAGS: [[&str; 3]; 3] = [["", "1", ""], ["1/4", "1/2", "1/4"], ["", "1", ""]];
/// The problem's givens, as a textbook would print them. A test holds them to the lesson's matrix.
const YAHTZEE: [[&str; 5]; 5] = [
    ["5/54", "25/36", "125/648", "25/1296", "1/1296"],
    ["", "5/9", "10/27", "5/72", "1/216"],
    ["", "", "25/36", "5/18", "1/36"],
    ["", "", "", "5/6", "1/6"],
    ["", "", "", "", "1"],
];
const RUIN_GOAL: usize = 4;

impl Preset {
    pub fn title(self) -> Text {
        match self {
            Self::Triangle => say!(text::triangle),
            Self::Square => say!(text::square),
            Self::Tetrahedron => say!(text::tetrahedron),
            Self::Weather => say!(text::weather),
            Self::Bags => say!(text::bags),
            Self::Ruin => say!(text::ruin),
            Self::Yahtzee => say!(text::yahtzee),
            Self::Blank => say!(text::blank),
        }
    }

    /// Where its chances come from.
    pub fn story(self) -> Text {
        match self {
            Self::Triangle => say!(text::triangle_story),
            Self::Square => say!(text::square_story),
            Self::Tetrahedron => say!(text::tetrahedron_story),
            Self::Weather => say!(text::weather_story),
            Self::Bags => say!(text::bags_story),
            Self::Ruin => say!(text::ruin_story),
            Self::Yahtzee => say!(text::yahtzee_story),
            Self::Blank => Text::NONE,
        }
    }

    pub fn states(self) -> usize {
        match self {
            Self::Weather => WEATHER.len(),
            Self::Triangle | Self::Bags | Self::Blank => 3,
            Self::Square | Self::Tetrahedron => 4,
            Self::Ruin => RUIN_GOAL + 1,
            Self::Yahtzee => YAHTZEE.len(),
        }
    }

    pub fn start(self) -> usize {
        if matches!(self, Self::Bags | Self::Ruin) { 2 } else { 0 }
    }

    /// The state that is asked about.
    pub fn target(self) -> usize {
        if matches!(self, Self::Ruin | Self::Yahtzee) { self.states() - 1 } else { self.start() }
    }

    /// It has one for any state that may be added.
    pub fn name(self, state: usize) -> String {
        match (self, state) {
            (Self::Weather, 0) => say!(text::sunny).plain(),
            (Self::Weather, 1) => say!(text::rainy).plain(),
            (Self::Weather, 2) => say!(text::cloudy).plain(),
            (Self::Bags | Self::Ruin, _) => state.to_string(),
            (Self::Yahtzee, _) => (state + 1).to_string(),
            _ => char::from(b'A' + state as u8).into(),
        }
    }

    /// As it would be typed. It is empty where there is no arrow.
    pub fn chance(self, from: usize, to: usize) -> String {
        if from.max(to) >= self.states() {
            return String::new();
        }
        let chance = match self {
            Self::Weather => return WEATHER[from][to].into(),
            Self::Bags => return BAGS[from][to].into(),
            Self::Yahtzee => return YAHTZEE[from][to].into(),
            Self::Triangle | Self::Tetrahedron => ratio(u8::from(from != to), self.states() - 1),
            Self::Square => ratio(from.abs_diff(to) % 2, 2u8),
            Self::Ruin if from == 0 || from == RUIN_GOAL => u8::from(from == to).into(),
            Self::Ruin => ratio(u8::from(to == from + 1) + 2 * u8::from(to + 1 == from), 3u8),
            Self::Blank => Fraction::ZERO,
        };
        if chance.is_zero() { String::new() } else { chance.to_string() }
    }
}
