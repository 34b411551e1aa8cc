//! Simultaneous equations, solved a line at a time.

use super::algebra::{Algebra, Side, equation};
use super::section::Line;
use super::text::solving as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::substitution::{Linear, Solution, Turn};

pub struct Solving<'a> {
    pub algebra: Algebra,
    pub solution: &'a Solution,
    pub symbol: &'a dyn Fn(usize) -> Side,
}

impl Solving<'_> {
    pub fn written(&self, form: &Linear) -> Side {
        self.replaced(form, &|_| None)
    }

    /// With whatever `known` has for an unknown standing in its place.
    fn replaced<'k>(&self, form: &Linear, known: &dyn Fn(usize) -> Option<&'k Linear>) -> Side {
        let thing = |unknown: usize| match known(unknown) {
            None => (self.symbol)(unknown),
            Some(value) if value.unknowns().next().is_none() => self.algebra.factor(&value.constant).after_times(),
            Some(value) => self.written(value).bracketed(),
        };
        let multiples = form.unknowns().map(|unknown| (form.factors[unknown].clone(), Some(thing(unknown))));
        self.algebra.sum([(form.constant.clone(), None)].into_iter().chain(multiples))
    }

    fn turn(&self, turn: &Turn, earlier: &[Turn]) -> Line {
        let known = |unknown: usize| earlier.iter().find(|turn| turn.unknown == unknown).map(|turn| &turn.solved);
        let own = (self.symbol)(turn.unknown);
        let mut sides = vec![own.clone(), self.written(&turn.forms[0])];
        for pair in turn.forms.windows(2) {
            sides.extend([self.replaced(&pair[0], &known), self.written(&pair[1])]);
        }
        let mut rows = vec![equation(sides)];
        let mut rest = turn.forms[turn.forms.len() - 1].clone();
        let own_factor = std::mem::take(&mut rest.factors[turn.unknown]);
        if !own_factor.is_zero() {
            let gathered = self.algebra.sum([(Fraction::ONE - &own_factor, Some(own.clone()))]);
            rows.extend([
                equation([gathered, self.written(&rest)]),
                equation([own.clone(), self.written(&turn.solved)]),
            ]);
        }
        let is_used = |unknown: &usize| turn.forms.iter().any(|form| !form.factors[*unknown].is_zero());
        let used = earlier.iter().map(|turn| turn.unknown).filter(is_used).map(|unknown| (self.symbol)(unknown).text());
        let (own, used) = (own.text(), Text::join(used, say!(super::text::words::comma)));
        let reason = match (turn.forms.len() > 1, !own_factor.is_zero()) {
            (false, false) => say!(text::ready, own),
            (false, true) => say!(text::gather, own),
            (true, false) => say!(text::put_in, own, used),
            (true, true) => say!(text::put_in_and_gather, own, used),
        };
        Line::new(reason, rows)
    }

    pub fn lines(&self) -> Vec<Line> {
        let Solution { turns, values } = self.solution;
        let mut lines: Vec<Line> =
            turns.iter().enumerate().map(|(place, turn)| self.turn(turn, &turns[..place])).collect();
        let known = |unknown: usize| turns.iter().any(|turn| turn.unknown == unknown).then(|| &values[unknown]);
        let unfinished = turns.iter().rev().filter(|turn| turn.solved != values[turn.unknown]);
        let row = |turn: &Turn| {
            equation([
                (self.symbol)(turn.unknown),
                self.replaced(&turn.solved, &known),
                self.written(&values[turn.unknown]),
            ])
        };
        let rows: Vec<Text> = unfinished.map(row).collect();
        lines.extend((!rows.is_empty()).then(|| Line::new(say!(text::go_back), rows)));
        lines
    }
}
