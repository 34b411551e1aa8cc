//! The diagram beside the working, and its matrix.

use super::names::Names;
use super::text::states as text;
use crate::charts::Tone;
use crate::figures::{Arrow, ArrowLook, RingDiagram, State};
use crate::language::{Text, say};
use crate::probability::fraction::{Fraction, to_f64};
use crate::probability::model::working::states::Diagram;
use crate::solve::page::working::arithmetic::Arithmetic;
use crate::widgets::{Cell, Row, Table};

/// What a line of the working is about.
#[derive(Clone, Default)]
pub enum Focus {
    #[default]
    Start,
    Nothing,
    Into(usize),
    OutOf(usize),
    /// The chance of each state, before a step and after it.
    Step([Vec<Fraction>; 2]),
}

pub struct Drawing {
    pub diagram: Diagram,
    pub names: Names,
    pub arithmetic: Arithmetic,
}

impl Drawing {
    fn arrows(&self, focus: &Focus) -> Vec<Arrow> {
        let mut arrows = Arrow::all_of(&self.diagram.chain);
        arrows.retain(|arrow| !self.diagram.ends[arrow.from]);
        for arrow in &mut arrows {
            arrow.label = self.arithmetic.number(&self.diagram.chain.chance(arrow.from, arrow.to)).given().plain();
            arrow.look = match focus {
                Focus::Into(state) if arrow.to == *state => ArrowLook::Lit,
                Focus::OutOf(state) if arrow.from == *state => ArrowLook::Lit,
                Focus::Step([before, _]) if !before[arrow.from].is_zero() => ArrowLook::Flowing,
                _ => ArrowLook::Plain,
            };
        }
        arrows
    }

    pub fn draw(&self, focus: &Focus) -> Text {
        let state = |(state, tag): (usize, &Text)| State {
            name: tag.clone().given().plain(),
            picture: None,
            tone: self.diagram.ends[state].then_some(Tone::MUTED),
            fill: match focus {
                Focus::Start => to_f64(&self.diagram.start[state]),
                Focus::Step([_, after]) => to_f64(&after[state]),
                _ => 0.0,
            },
        };
        let states = self.names.tags.iter().enumerate().map(state).collect();
        let description = say!(text::diagram, count = self.names.tags.len() as u64);
        let picture = RingDiagram { states, arrows: self.arrows(focus), may_be_a_row: true, description }.draw();
        picture.then(self.names.key.clone().styled("state-key"))
    }

    pub fn matrix(&self) -> Table {
        let tags = &self.names.tags;
        let row = |from: usize| {
            let cell =
                |chance: &Fraction| Cell::given(self.arithmetic.number(chance)).class_if(chance.is_zero(), "no-move");
            Row::new(
                [Cell::heading(tags[from].clone())].into_iter().chain(self.diagram.chain.rows()[from].iter().map(cell)),
            )
        };
        Table {
            name: say!(text::matrix),
            head: vec![Row::new([say!(text::from_to)].into_iter().chain(tags.clone()).map(Cell::heading))],
            body: (0..tags.len()).filter(|from| !self.diagram.ends[*from]).map(row).collect(),
            narration: None,
        }
    }
}
