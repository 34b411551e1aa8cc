//! Works backwards from the question, to find how each name is still to be read at each step.

use super::steps::{Block, Program, Source, Step, Work};
use super::uses::{Shape, Test, Use, Uses};
use crate::probability::model::syntax::{Comparison, Each, Expr, Function, Name, Operator};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A name that is missing is never read again.
#[derive(Clone, Default, PartialEq)]
struct Needs(BTreeMap<Name, Uses>);

struct Analysis {
    names: usize,
    /// By step: what a loop was last found to need at the start of a pass. Beginning there keeps nested loops quick.
    loops: BTreeMap<usize, Needs>,
}

/// Fills in what is live, and how it is used, throughout the program.
pub fn mark_needs(program: &mut Program) {
    mark_from(program, BTreeMap::new());
}

/// The same, as if each pass of the loop with this id began by reading the whole of each name that is `kept`.
pub fn mark_needs_keeping(program: &mut Program, id: usize, kept: &[bool]) {
    let whole = (0..kept.len()).filter(|name| kept[*name]).map(|name| (name, Uses::whole()));
    mark_from(program, [(id, Needs(whole.collect()))].into());
}

fn mark_from(program: &mut Program, loops: BTreeMap<usize, Needs>) {
    let mut needs = Needs([(program.answer, Uses::whole())].into());
    Analysis { names: program.names, loops }.block(&mut program.block, &mut needs);
}

impl Analysis {
    fn live(&self, needs: &Needs) -> Vec<bool> {
        (0..self.names).map(|name| needs.0.contains_key(&name)).collect()
    }

    /// Turns what is needed after the block into what is needed before it.
    fn block(&mut self, block: &mut Block, needs: &mut Needs) {
        for step in block.steps.iter_mut().rev() {
            self.step(step, needs);
        }
        block.live = self.live(needs);
    }

    fn step(&mut self, step: &mut Step, needs: &mut Needs) {
        step.live = self.live(needs);
        match &mut step.work {
            Work::Set(name, expr) => {
                step.uses = needs.take(*name);
                needs.read(expr, &step.uses);
            }
            Work::Put(name, expr) => {
                needs.read_whole(&Expr::Name(*name));
                needs.read_whole(expr);
            }
            Work::Act(name, source) => {
                step.uses = needs.take(*name);
                step.bag_uses = self.source(source, &step.uses, needs);
            }
            Work::If(test, then, otherwise) => {
                let mut other_needs = needs.clone();
                self.block(then, needs);
                self.block(otherwise, &mut other_needs);
                needs.add_all(&other_needs);
                needs.read_whole(test);
            }
            Work::Given(test) => needs.read_whole(test),
            Work::Repeat(count, body) => {
                let before_pass = self.passes(step.id, body, needs, None);
                needs.add_all(&before_pass);
                needs.read_whole(count);
            }
            Work::For(name, list, body) => {
                let mut before_pass = self.passes(step.id, body, needs, Some(*name));
                before_pass.take(*name);
                needs.add_all(&before_pass);
                needs.read_whole(list);
            }
            Work::Until(test, body) => {
                needs.read_whole(test);
                *needs = self.passes(step.id, body, needs, None);
            }
        }
    }

    /// What is needed at the start of a pass, given what is needed after the last. `item` is set before each.
    fn passes(&mut self, id: usize, body: &mut Block, after: &Needs, item: Option<Name>) -> Needs {
        let mut before = self.loops.remove(&id).unwrap_or_default();
        loop {
            let mut needs = before.clone();
            needs.0.retain(|name, _| Some(*name) != item);
            needs.add_all(after);
            self.block(body, &mut needs);
            let known = before.clone();
            before.add_all(&needs);
            if before == known {
                self.loops.insert(id, known);
                return before;
            }
        }
    }

    /// Gives the later uses of the bag, for a draw.
    fn source(&mut self, source: &mut Source, uses: &Uses, needs: &mut Needs) -> Uses {
        let of_bag =
            |count: &Option<Expr>| if count.is_some() { uses.of_items().of_holder() } else { uses.of_holder() };
        match source {
            Source::Dice(_) => {}
            Source::Chance(chance) => needs.read_whole(chance),
            Source::Pick(bag, count) => {
                needs.read(bag, &of_bag(count));
                needs.read_all(count.as_slice(), &Uses::whole());
            }
            Source::Shuffle(bag) => needs.read(bag, &uses.of_items().of_holder()),
            Source::Draw(bag, count) => {
                let later = needs.take(*bag);
                let mut now = if later.reads_order() { Uses::whole() } else { later.of_items().of_holder() };
                now.add_all(&of_bag(count));
                needs.0.insert(*bag, now);
                needs.read_all(count.as_slice(), &Uses::whole());
                return later;
            }
            Source::Copies { block, item, over } => {
                let mut within = Needs([(*item, uses.of_items())].into());
                self.block(block, &mut within);
                needs.add_all(&within);
                needs.read(over, &Shape::Size.plain().into());
            }
        }
        Uses::default()
    }
}

/// Whether it works on single values, each of which it reads whole.
fn is_plain(expr: &Expr) -> bool {
    use Operator::*;
    match expr {
        Expr::And(_) | Expr::Or(_) => true,
        Expr::Apply(Compare(signs), operands) => {
            let looks_inside = |(sign, right): (&Comparison, &Expr)| {
                matches!(sign, Comparison::In | Comparison::NotIn) && right.constant().is_none()
            };
            !signs.iter().zip(&operands[1..]).any(looks_inside)
        }
        Expr::Apply(Call(function), _) => {
            matches!(function, Function::Abs | Function::Floor | Function::Suit | Function::Rank)
        }
        Expr::Apply(operator, _) => {
            matches!(operator, Add | Subtract | Multiply | Divide | Modulo | Power | Negate | Not)
        }
        _ => false,
    }
}

/// Puts `name` for each part that is neither plain nor constant, and gives those parts.
fn take_inputs(expr: &mut Expr, name: Name, inputs: &mut Vec<Expr>) {
    if is_plain(expr) {
        for operand in expr.operands_mut() {
            take_inputs(operand, name, inputs);
        }
    } else if expr.constant().is_none() {
        inputs.push(std::mem::replace(expr, Expr::Name(name)));
    }
}

/// A plain expression with only one input, such as `x > 2 and x < 5`, as a test of that input.
fn as_test(expr: &Expr) -> Option<(Rc<Test>, Expr)> {
    let mut test = Test { expr: expr.clone(), name: 0 };
    let mut inputs = Vec::new();
    take_inputs(&mut test.expr, test.name, &mut inputs);
    let input = inputs.pop()?;
    inputs.iter().all(|other| *other == input).then(|| (Rc::new(test), input))
}

/// Counting the items of a list that pass a test.
fn tally(operator: Operator, others: &[Expr]) -> Uses {
    let operands = [Expr::Name(0)].into_iter().chain(others.iter().cloned()).collect();
    let test = Rc::new(Test { expr: Expr::Apply(operator, operands), name: 0 });
    let sum = Shape::Summary(Function::Sum).plain();
    Use { lens: sum.lens.after(&test), ..sum }.into()
}

/// The uses of a list, from those of the list made by putting each of its items through a test.
fn through(test: &Rc<Test>, uses: &Uses) -> Uses {
    let before = |known: &Use| {
        let known = if known.shape == Shape::Itself { &Shape::InOrder.plain() } else { known };
        Use { shape: known.shape, lens: known.lens.after(test) }
    };
    // Even if nothing is read, the test may fail.
    if uses.all().is_empty() { before(&Shape::Size.plain()).into() } else { uses.map(&before) }
}

impl Needs {
    fn take(&mut self, name: Name) -> Uses {
        self.0.remove(&name).unwrap_or_default()
    }

    fn add_all(&mut self, others: &Self) {
        for (name, uses) in &others.0 {
            self.0.entry(*name).or_default().add_all(uses);
        }
    }

    fn read_whole(&mut self, expr: &Expr) {
        self.read(expr, &Uses::whole());
    }

    fn read_all(&mut self, exprs: &[Expr], uses: &Uses) {
        for expr in exprs {
            self.read(expr, uses);
        }
    }

    /// Adds what it takes to tell whether `expr` fails, and to read its value in these ways.
    fn read(&mut self, expr: &Expr, uses: &Uses) {
        let is_list = !uses.all().is_empty() && uses.all().iter().all(|known| known.shape != Shape::Itself);
        match expr {
            Expr::Name(name) => self.0.entry(*name).or_default().add_all(uses),
            Expr::Each(each) => self.read_each(each, uses),
            Expr::Apply(Operator::Add, parts) if is_list => {
                let of_part = |known: &Use| match known.shape {
                    Shape::At(_) => known.with_shape(Shape::InOrder),
                    shape if shape.reads_sameness() => known.with_shape(Shape::Multiset),
                    _ => known.clone(),
                };
                let uses = uses.map(&of_part).with(Shape::Size.plain());
                self.read_all(parts, &uses);
            }
            Expr::Apply(operator @ Operator::Call(Function::Suit | Function::Rank), cards) if is_list => {
                let test = Test { expr: Expr::Apply(operator.clone(), vec![Expr::Name(0)]), name: 0 };
                self.read(&cards[0], &through(&Rc::new(test), uses));
            }
            _ if is_plain(expr) => self.read_plain(expr, uses),
            Expr::Apply(operator, operands) => self.read_operands(operator, operands, uses),
            _ => {}
        }
    }

    fn read_plain(&mut self, expr: &Expr, uses: &Uses) {
        let Some((test, input)) = as_test(expr) else {
            return expr.operands().into_iter().for_each(|operand| self.read_whole(operand));
        };
        let before = |known: &Use| {
            let known = if known.shape == Shape::Itself { known } else { &Shape::Itself.plain() };
            Use { shape: Shape::Itself, lens: known.lens.after(&test) }
        };
        let uses = if uses.all().is_empty() { Uses::whole().map(&before) } else { uses.map(&before) };
        self.read(&input, &uses);
    }

    fn read_each(&mut self, each: &Each, uses: &Uses) {
        if each.item.reads().iter().all(|name| *name == each.name) {
            return self.read(&each.over, &through(&Rc::new(Test { expr: each.item.clone(), name: each.name }), uses));
        }
        self.read_whole(&each.item);
        let mut of_list = self.take(each.name).of_holder();
        if uses.reads_order() {
            of_list = of_list.map(&|known| {
                if known.shape == Shape::Size { known.clone() } else { known.with_shape(Shape::InOrder) }
            });
        }
        self.read(&each.over, &of_list);
    }

    fn read_operands(&mut self, operator: &Operator, operands: &[Expr], uses: &Uses) {
        let equal_to = |wanted: &Expr| match wanted.constant() {
            Some(_) => tally(Operator::Compare(vec![Comparison::Equal]), std::slice::from_ref(wanted)),
            None => Shape::Multiset.plain().into(),
        };
        match (operator, operands) {
            (Operator::Call(Function::Size), [list]) => self.read(list, &Shape::Size.plain().into()),
            (Operator::Call(Function::Sorted), [list]) => self.read(list, &Shape::Multiset.plain().into()),
            // `not` fails on just what `count` does.
            (Operator::Call(Function::Count), [list]) => {
                self.read(list, &tally(Operator::Not, &[]).with(Shape::Size.plain()))
            }
            (Operator::Call(Function::Count), [list, wanted]) | (Operator::Compare(_), [wanted, list]) => {
                self.read(list, &equal_to(wanted));
                self.read_whole(wanted);
            }
            (Operator::Call(function), [list]) => self.read(list, &Shape::Summary(*function).plain().into()),
            (Operator::Index, [list, place]) => {
                let known_place =
                    place.constant().and_then(|place| usize::try_from(place.small()?.checked_sub(1)?).ok());
                let shape = known_place.map_or(Shape::InOrder, Shape::At);
                let of_item =
                    |known: &Use| if known.shape == Shape::Itself { known.with_shape(shape) } else { shape.plain() };
                // Only a list has places, which reading one of them sees to.
                self.read(list, &if uses.all().is_empty() { shape.plain().into() } else { uses.map(&of_item) });
                self.read_whole(place);
            }
            (Operator::List, items) if !uses.of_items().all().is_empty() => {
                self.read_all(items, &uses.of_items());
            }
            _ => self.read_all(operands, &Uses::whole()),
        }
    }
}
