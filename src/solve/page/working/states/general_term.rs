//! From a recurrence to its general term, and a check of that.

use super::algebra::{Side, equation, is_writable, n_plus};
use super::recurrence::Told;
use super::section::{Line, Section};
use super::text::general_term as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::model::working::states::Index;
use crate::probability::recurrence::{FirstOrder, GeneralTerm, Part, Surd};
use crate::widgets::{Cell, Row, Table};

/// With more constants than this, the equations for them are not written out.
const MOST_FITTED: usize = 3;
const LEAST_CHECKED: usize = 5;

fn constant(place: usize) -> Side {
    Side::letter('K').below((place as u64 + 1).into())
}

impl Told<'_> {
    pub fn general(&self) -> Option<&GeneralTerm> {
        self.sequence.general.as_ref().filter(|general| is_writable(general))
    }

    /// `term` stands on the left.
    pub fn formula(&self, term: Side) -> Text {
        match self.general() {
            Some(general) => {
                self.holding_from(equation([term, self.story.algebra.general_term(general)]), general.from)
            }
            None => say!(text::none_in_brief),
        }
    }

    fn term(&self, n: u32) -> &Fraction {
        &self.sequence.terms[(n - self.sequence.recurrence.first) as usize]
    }

    fn as_schools_do(&self, school: &FirstOrder) -> Vec<Line> {
        let algebra = self.story.algebra;
        let FirstOrder { ratio, added, from } = school;
        let fixed = school.fixed_point();
        let gap = |term: Side| algebra.sum([(Fraction::ONE, Some(term)), (-&fixed, None)]);
        let first_gap = self.term(*from) - &fixed;
        let mut lines = Vec::new();
        if !added.is_zero() {
            let alpha = Side::letter('α');
            let unchanged =
                equation([alpha.clone(), algebra.sum([(ratio.clone(), Some(alpha.clone())), (added.clone(), None)])]);
            let shifted =
                equation([gap(self.ahead(1)), algebra.sum([(ratio.clone(), Some(gap(self.ahead(0)).bracketed()))])]);
            lines.push(Line::new(say!(text::fixed_point), [unchanged, equation([alpha, algebra.number(&fixed)])]));
            lines.push(Line::new(say!(text::subtract), [shifted]));
        }
        let geometric = say!(text::geometric, gap = gap(self.ahead(0)).text(), ratio = algebra.number(ratio).text());
        let first = [gap(self.at((*from).into())), gap(algebra.number(self.term(*from))), algebra.number(&first_gap)];
        lines.push(Line::new(geometric, [equation(first)]));
        let multiplied =
            algebra.sum([(first_gap, Some(algebra.power(&ratio.clone().into(), n_plus(-i64::from(*from)))))]);
        let result = self.formula(self.ahead(0));
        if !added.is_zero() || *from > 0 {
            let reason = say!(text::multiply, times = n_plus(-i64::from(*from)));
            lines.push(Line::new(reason, [equation([gap(self.ahead(0)), multiplied])]));
        }
        lines.push(Line::new(say!(text::result), [result]));
        lines
    }

    fn characteristic_equation(&self) -> Line {
        let recurrence = &self.sequence.recurrence;
        let x = Side::letter('x');
        let power = |power: usize| match power {
            0 => None,
            1 => Some(x.clone()),
            _ => Some(x.clone().raised((power as u64).into())),
        };
        let lower =
            (0..recurrence.order()).rev().map(|place| (-&recurrence.characteristic.factors()[place], power(place)));
        let sides = power(recurrence.order()).into_iter().chain([self.story.algebra.sum(lower)]);
        let trial = equation([self.ahead(0), x.clone().raised(n_plus(0))]);
        Line::new(say!(text::characteristic, trial), [equation(sides)])
    }

    fn roots(&self, general: &GeneralTerm) -> Line {
        let parts = &general.parts;
        let zeros = self.sequence.recurrence.zero_roots();
        let times = |root: &Surd| parts.iter().filter(|part| part.ratio == *root).count();
        let mut roots: Vec<(Surd, usize)> =
            parts.iter().filter(|part| part.power == 0).map(|part| (part.ratio.clone(), times(&part.ratio))).collect();
        roots.extend((zeros > 0).then(|| (Fraction::ZERO.into(), zeros)));
        let root = |(root, times): &(Surd, usize)| {
            let root = self.story.algebra.surd(root).text();
            if *times > 1 { say!(text::repeated_root, root, times = *times as u64) } else { root }.styled("summand")
        };
        let chain = &self.story.diagram().chain;
        let is_one_way = self.story.all_states().all(|from| (0..from).all(|to| chain.chance(from, to).is_zero()));
        let remarks = [
            is_one_way.then(|| say!(text::chances_of_staying)),
            parts.iter().any(|part| part.ratio.is_complex()).then(|| say!(text::complex)),
            (zeros > 0).then(|| say!(text::zero_root, from = general.from)),
        ];
        let reason =
            say!(text::roots).then(Text::joined(remarks.into_iter().flatten().map(|remark| remark.styled("caption"))));
        Line::new(reason, [equation([Side::letter('x'), Text::join(roots.iter().map(root), ",\u{2002}").into()])])
    }

    /// What the formula says of one term, with its constants still unknown.
    fn fitted(&self, parts: &[Part], n: u32) -> Text {
        let algebra = self.story.algebra;
        let summand = |(place, part): (usize, &Part)| {
            let times = Fraction::from(n).pow(part.power as _);
            match part.ratio.power(n) {
                value if value.is_rational() => (value.rational * times, Some(constant(place))),
                value if times.is_one() && !(value.rational.is_int() && value.multiple.is_int()) => {
                    (times, Some(Side::joined([algebra.surd(&value), constant(place)], "")))
                }
                value => (times, Some(Side::joined([algebra.surd(&value).bracketed(), constant(place)], ""))),
            }
        };
        equation([self.at(n.into()), algebra.sum(parts.iter().enumerate().map(summand)), algebra.number(self.term(n))])
    }

    fn by_roots(&self, general: &GeneralTerm) -> Vec<Line> {
        let algebra = self.story.algebra;
        let parts = &general.parts;
        let with_constant = |(place, part): (usize, &Part)| {
            (Fraction::ONE, Some(Side::joined([constant(place)].into_iter().chain(algebra.growth(part)), "")))
        };
        let shape = equation([self.ahead(0), algebra.sum(parts.iter().enumerate().map(with_constant))]);
        let remark =
            if parts.iter().any(|part| part.power > 0) { say!(text::repeats).styled("caption") } else { Text::NONE };
        let listed = |items: Vec<Text>| Text::join(items, ",\u{2002}");
        let fitting = (general.from..).take(parts.len());
        let known = if parts.len() <= MOST_FITTED {
            fitting.map(|n| self.fitted(parts, n)).collect()
        } else {
            vec![listed(fitting.map(|n| equation([self.at(n.into()), algebra.number(self.term(n))])).collect())]
        };
        let constants =
            parts.iter().enumerate().map(|(place, part)| equation([constant(place), algebra.surd(&part.constant)]));
        vec![
            self.characteristic_equation(),
            self.roots(general),
            Line::new(say!(text::shape).then(remark), [shape]),
            Line::new(say!(text::fit, count = parts.len() as u64), known),
            Line::new(say!(text::constants), [listed(constants.collect())]),
            Line::new(say!(text::result), [self.formula(self.ahead(0))]),
        ]
    }

    /// Whether the terms stop changing, which leaves no recurrence to solve.
    pub fn is_constant(&self) -> bool {
        self.sequence.recurrence.first_order().is_some_and(|school| school.ratio.is_zero())
    }

    pub fn general_term_section(&self) -> Section {
        let lines = match (self.general(), self.sequence.recurrence.first_order()) {
            (Some(_), Some(school)) => self.as_schools_do(&school),
            (Some(general), None) => self.by_roots(general),
            (None, _) => {
                let why = if self.sequence.general.is_some() { say!(text::too_long) } else { say!(text::no_formula) };
                vec![self.characteristic_equation(), Line::new(why, [])]
            }
        };
        Section::new(say!(text::title), say!(text::opening, recurrence = self.recurrence()), lines)
    }

    pub fn check_section(&self, index: Index) -> Section {
        let Self { story, sequence, .. } = self;
        // The first few terms made the formula, so the check goes beyond them.
        let count = LEAST_CHECKED.max(sequence.recurrence.order() + 2);
        let by_recurrence = sequence.recurrence.terms(count);
        let mut known: Vec<(u32, &Fraction)> = (index.first..).zip(&sequence.terms).take(count).collect();
        if self.general().is_some() && (index.asked - index.first) as usize >= count {
            known.push((index.asked, &sequence.at_asked));
        }
        let row = |(place, (n, term)): (usize, (u32, &Fraction))| {
            let found = self.general().map_or_else(|| by_recurrence[place].clone(), |general| general.value(n));
            let verdict = if found == *term {
                Text::symbol("✓", say!(text::agrees)).styled("counts")
            } else {
                say!(text::not_yet).styled("hint")
            };
            let number = |value: &Fraction| {
                if Text::is_readable(value) {
                    story.algebra.number(value).text()
                } else {
                    story.telling.arithmetic.number(value)
                }
            };
            Row::new([Cell::heading(n), Cell::new(number(term)), Cell::new(number(&found)), Cell::new(verdict)])
        };
        let by = if self.general().is_some() { say!(text::by_formula) } else { say!(text::by_recurrence) };
        let head = Row::new([n_plus(0), say!(text::by_stepping), by, say!(text::same)].map(Cell::heading));
        let table = Table {
            name: say!(text::check),
            head: vec![head],
            body: known.into_iter().enumerate().map(row).collect(),
            narration: None,
        };
        let claim = if self.general().is_some() { self.formula(self.ahead(0)) } else { self.recurrence() };
        Section { table: Some(table), ..Section::new(say!(text::check), say!(text::check_opening, claim), Vec::new()) }
    }
}
