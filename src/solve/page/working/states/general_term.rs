//! From a recurrence to its general term, and a check of that.

use super::algebra::{Side, equation, is_writable, listed, n_plus};
use super::recurrence::Told;
use super::section::{Line, Section};
use super::text::general_term as text;
use crate::language::{Text, say};
use crate::probability::fraction::Fraction;
use crate::probability::recurrence::{GeneralTerm, Part, Surd};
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

    /// How far a term is from the fixed point.
    fn gap(&self, term: Side) -> Side {
        self.story.algebra.sum([(Fraction::ONE, Some(term)), (-self.rule.fixed_point(), None)])
    }

    /// The lines that rid the recurrence of its constant, if it has one.
    fn shifting(&self) -> Vec<Line> {
        let (algebra, rule) = (self.story.algebra, &self.rule);
        if rule.added.is_zero() {
            return Vec::new();
        }
        let alpha = || Side::letter('α');
        let unchanged = algebra.sum(self.multiples(|_| Some(alpha())).chain([(rule.added.clone(), None)]));
        let gaps = algebra.sum(self.multiples(|shift| Some(self.gap(self.ahead(shift)).bracketed())));
        vec![
            Line::new(say!(text::fixed_point), [equation([alpha(), unchanged])]),
            Line::new(say!(text::solve_for_it), [equation([alpha(), algebra.number(&rule.fixed_point())])]),
            Line::new(say!(text::subtract), [equation([self.gap(self.ahead(rule.factors.len())), gaps])]),
        ]
    }

    fn as_geometric(&self, ratio: &Fraction) -> Vec<Line> {
        let (algebra, from) = (self.story.algebra, self.rule.from);
        let first_gap = self.term(from) - self.rule.fixed_point();
        let gap = self.gap(self.ahead(0));
        let first =
            [self.gap(self.at(from.into())), self.gap(algebra.number(self.term(from))), algebra.number(&first_gap)];
        let geometric = say!(text::geometric, gap = gap.clone().text(), ratio = algebra.number(ratio).text());
        let mut lines = vec![Line::new(geometric, [equation(first)])];
        if !self.rule.added.is_zero() || from > 0 {
            let times = n_plus(-i64::from(from));
            let multiplied = algebra.sum([(first_gap, Some(algebra.power(&ratio.clone().into(), times.clone())))]);
            lines.push(Line::new(say!(text::multiply, times), [equation([gap, multiplied])]));
        }
        lines.push(Line::new(say!(text::result), [self.formula(self.ahead(0))]));
        lines
    }

    fn characteristic_equation(&self) -> Line {
        let x = Side::letter('x');
        let power = |power: usize| match power {
            0 => None,
            1 => Some(x.clone()),
            _ => Some(x.clone().raised((power as u64).into())),
        };
        let sides = power(self.rule.factors.len()).into_iter().chain([self.story.algebra.sum(self.multiples(power))]);
        let trial = equation([self.gap(self.ahead(0)), x.clone().raised(n_plus(0))]);
        Line::new(say!(text::characteristic, trial), [equation(sides)])
    }

    fn roots(&self, parts: &[Part]) -> Line {
        let times = |root: &Surd| parts.iter().filter(|part| part.ratio == *root).count();
        let root = |part: &Part| {
            let (root, times) = (self.story.algebra.surd(&part.ratio).text(), times(&part.ratio) as u64);
            if times > 1 { say!(text::repeated_root, root, times) } else { root }.styled("summand")
        };
        let roots = listed(parts.iter().filter(|part| part.power == 0).map(root));
        let chain = &self.story.diagram().chain;
        let is_one_way = self.story.all_states().all(|from| (0..from).all(|to| chain.chance(from, to).is_zero()));
        let remarks = [
            is_one_way.then(|| say!(text::chances_of_staying)),
            parts.iter().any(|part| part.ratio.is_complex()).then(|| say!(text::complex)),
            (self.sequence.recurrence.zero_roots() > 0).then(|| say!(text::zero_root, from = self.rule.from)),
        ];
        let reason =
            say!(text::roots).then(Text::joined(remarks.into_iter().flatten().map(|remark| remark.styled("caption"))));
        Line::new(reason, [equation([Side::letter('x'), roots.into()])])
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
        let summands = [(self.rule.fixed_point(), None)].into_iter().chain(parts.iter().enumerate().map(summand));
        equation([self.at(n.into()), algebra.sum(summands), algebra.number(self.term(n))])
    }

    fn by_roots(&self, general: &GeneralTerm) -> Vec<Line> {
        let algebra = self.story.algebra;
        // The fixed point is the first part, and is known already.
        let parts = &general.parts[usize::from(!self.rule.added.is_zero())..];
        let with_constant = |(place, part): (usize, &Part)| {
            (Fraction::ONE, Some(Side::joined([constant(place)].into_iter().chain(algebra.growth(part)), "")))
        };
        let shape = equation([self.gap(self.ahead(0)), algebra.sum(parts.iter().enumerate().map(with_constant))]);
        let remark =
            if parts.iter().any(|part| part.power > 0) { say!(text::repeats).styled("caption") } else { Text::NONE };
        let known = if parts.len() <= MOST_FITTED {
            (general.from..).take(parts.len()).map(|n| self.fitted(parts, n)).collect()
        } else {
            vec![self.terms_from(general.from, parts.len())]
        };
        let constants =
            parts.iter().enumerate().map(|(place, part)| equation([constant(place), algebra.surd(&part.constant)]));
        vec![
            self.characteristic_equation(),
            self.roots(parts),
            Line::new(say!(text::shape).then(remark), [shape]),
            Line::new(say!(text::fit, count = parts.len() as u64), known),
            Line::new(say!(text::constants), [listed(constants)]),
            Line::new(say!(text::result), [self.formula(self.ahead(0))]),
        ]
    }

    /// Whether the terms stop changing, which leaves no recurrence to solve.
    pub fn is_constant(&self) -> bool {
        self.rule.factors.is_empty()
    }

    pub fn general_term_section(&self) -> Section {
        let mut lines = self.shifting();
        lines.extend(match (self.general(), &self.rule.factors[..]) {
            (Some(_), [ratio]) => self.as_geometric(ratio),
            (Some(general), _) => self.by_roots(general),
            (None, _) => {
                let why = if self.sequence.general.is_some() { say!(text::too_long) } else { say!(text::no_formula) };
                vec![self.characteristic_equation(), Line::new(why, [])]
            }
        });
        Section::new(say!(text::title), say!(text::opening, recurrence = self.recurrence()), lines)
    }

    pub fn check_section(&self) -> Section {
        let Self { story, sequence, .. } = self;
        // The first few terms made the formula, so the check goes beyond them.
        let count = LEAST_CHECKED.max(sequence.recurrence.order() + 2);
        let by_recurrence = sequence.recurrence.terms(count);
        let known = (sequence.recurrence.first..).zip(&sequence.terms).take(count);
        let row = |(place, (n, term)): (usize, (u32, &Fraction))| {
            let found = self.general().map_or_else(|| by_recurrence[place].clone(), |general| general.value(n));
            let verdict = if found == *term {
                Text::symbol("✓", say!(text::agrees)).styled("counts")
            } else {
                say!(text::not_yet, from = self.rule.from).styled("hint")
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
            body: known.enumerate().map(row).collect(),
            narration: None,
        };
        let claim = if self.general().is_some() { self.formula(self.ahead(0)) } else { self.recurrence() };
        Section { table: Some(table), ..Section::new(say!(text::check), say!(text::check_opening, claim), Vec::new()) }
    }
}
