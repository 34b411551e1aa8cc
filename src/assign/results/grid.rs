//! Seats against problems: as a table, and as a CSV file.

use super::mistakes::{Common, letter, named};
use crate::assign::marks;
use crate::assign::text::results as text;
use crate::classroom::pool::Class;
use crate::classroom::problem_set::{Item, ProblemSet};
use crate::csv_file::{self, guarded};
use crate::input::hand_in::{HandIn, Mark, Outcome, Slip};
use crate::language::{Text, say};
use crate::widgets::{Cell, Row, Table};

/// Of a larger class, only the seats that have handed in get a row.
const MOST_EMPTY_SEATS: u32 = 60;

#[derive(Clone, PartialEq)]
pub struct Seat {
    pub class: String,
    pub number: u32,
    pub code: Option<HandIn>,
}

/// Those that have handed in, and those that are missing.
pub fn seats(classes: &[(Class, Vec<HandIn>)]) -> Vec<Seat> {
    let mut all = Vec::new();
    for (class, codes) in classes {
        let size = class.size.filter(|size| *size <= MOST_EMPTY_SEATS).unwrap_or(0);
        let strays = codes.iter().map(|code| code.seat).filter(|seat| *seat > size);
        for number in (1..=size).chain(strays) {
            all.push(Seat {
                class: class.shown_name(),
                number,
                code: codes.iter().find(|it| it.seat == number).cloned(),
            });
        }
    }
    all
}

fn problem_name(item: &Item, number: u64) -> Text {
    let name = match item {
        Item::Drawn(drawn) => drawn.kind().map_or(Text::NONE, |kind| (kind.name)()),
        Item::Own(..) => say!(crate::assign::text::own_name),
    };
    say!(text::problem, number, name)
}

fn slip_name(item: &Item, slip: Slip) -> Text {
    match named(item, slip) {
        Some(mistake) => mistake.name,
        None if slip == Slip::None => Text::NONE,
        None => say!(text::unrecognised),
    }
}

fn count(marks: impl Iterator<Item = Mark>, outcomes: &[Outcome]) -> u64 {
    marks.filter(|mark| outcomes.contains(&mark.outcome)).count() as u64
}

const DONE: &[Outcome] = &[Outcome::AtOnce, Outcome::Later, Outcome::Helped];

pub struct Grid<'a> {
    pub set: &'a ProblemSet,
    pub seats: &'a [Seat],
    pub has_several_classes: bool,
}

impl Grid<'_> {
    fn row(&self, seat: &Seat, common: &[Common]) -> Row {
        let class = if self.has_several_classes { Text::from(seat.class.as_str()).then(" ") } else { Text::NONE };
        let heading = Cell::heading(class.then(seat.number));
        let Some(code) = &seat.code else {
            let missing = Cell::new(say!(text::missing)).spanning(self.set.items.len() as u32 + 1);
            return Row::new([heading, missing]).class("missing-seat");
        };
        let cell = |((item, mark), number): ((&Item, &Mark), u64)| {
            let place = named(item, mark.slip).and_then(|own| common.iter().position(|known| known.mistake == own));
            let tag = place.map_or(Text::NONE, |place| Text::from(letter(place)).styled("mistake-tag"));
            let story = say!(
                text::cell,
                seat = seat.number,
                problem = problem_name(item, number),
                outcome = marks::name(*mark)
            );
            let story = story.then(slip_name(item, mark.slip).styled("caption"));
            Cell::new(marks::sign(*mark).then(tag)).class(marks::class(*mark)).explained(story, [])
        };
        let cells = self.set.items.iter().zip(&code.marks).zip(1..).map(cell);
        let done = Cell::new(count(code.marks.iter().copied(), DONE)).class("margin");
        Row::new([heading].into_iter().chain(cells).chain([done]))
    }

    /// Its rows start with those of the seats, in their order.
    pub fn table(&self, common: &[Common]) -> Table {
        let problems = self.set.items.len();
        let numbers = (1..=problems as u64).map(Cell::heading);
        let head =
            [Cell::heading(say!(text::seat))].into_iter().chain(numbers).chain([Cell::heading(say!(text::done))]);
        let mut body: Vec<Row> = self.seats.iter().map(|seat| self.row(seat, common)).collect();
        let at_once = |place: usize| {
            let marks = self.seats.iter().filter_map(|seat| Some(seat.code.as_ref()?.marks[place]));
            let count = count(marks, &[Outcome::AtOnce]);
            Cell::new(count).named(format!("at-once-{}", place + 1), Some(&count.into()))
        };
        let heading = Cell::heading(marks::name(Mark { outcome: Outcome::AtOnce, slip: Slip::None }));
        body.push(
            Row::new([heading].into_iter().chain((0..problems).map(at_once)).chain([Cell::blank()])).class("total"),
        );
        Table { name: say!(text::grid), head: vec![Row::new(head)], body, narration: Some(marks::key()) }
    }

    /// The codes of one class are in it too, so that it can be opened again. Those of several would share seats.
    pub fn csv(&self) -> String {
        let mut head = vec![say!(text::class), say!(text::seat), say!(text::handed_in), say!(text::done)];
        head.push(marks::name(Mark { outcome: Outcome::AtOnce, slip: Slip::None }));
        for (item, number) in self.set.items.iter().zip(1..) {
            head.extend([problem_name(item, number), say!(text::mistake_in, number)]);
        }
        head.extend((!self.has_several_classes).then(|| say!(text::code)));
        let row = |seat: &Seat| {
            let mut row = vec![Text::from(seat.class.as_str()), seat.number.into()];
            let Some(code) = &seat.code else { return [row, vec![say!(text::no)]].concat() };
            let marks = code.marks.iter().copied();
            row.extend([say!(text::yes), count(marks.clone(), DONE).into(), count(marks, &[Outcome::AtOnce]).into()]);
            for (item, mark) in self.set.items.iter().zip(&code.marks) {
                row.extend([marks::name(*mark), slip_name(item, mark.slip)]);
            }
            row.extend((!self.has_several_classes).then(|| code.to_string().into()));
            row
        };
        let width = head.len();
        let plain = |mut row: Vec<Text>| {
            row.resize(width, Text::NONE);
            row.iter().map(|cell| guarded(&cell.plain())).collect()
        };
        csv_file::write([head].into_iter().chain(self.seats.iter().map(row)).map(plain))
    }
}
