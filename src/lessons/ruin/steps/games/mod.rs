//! The same question in other games.

mod rows;

use super::parts::{REACHED, RUINED, doubling_chance};
use super::text::{self, games};
use crate::charts::{Axis, Chart, Data, Datum, Mark, Scale, Series, Tone};
use crate::context::{Link, Text, labels, say};
use crate::lessons::Page;
use crate::probability::decimal::{fixed, percent, power_of_ten, significant};
use crate::probability::fraction::{Fraction, Probability, ratio};
use crate::probability::real::Chance;
use crate::probability::ruin::wheel;
use crate::widgets::{Cell, Row, Table, View, block, chart, count_field, table, views};
use leptos::prelude::*;
use rows::Game;
use std::sync::Arc;

const MOST_DIGITS: u32 = 20;
/// How much of a name fits beside the chart.
const NAME_WIDTH: usize = 18;

type Outcomes = Vec<(Game, Chance)>;

/// A short decimal if it is one, as 0.49 is, and otherwise the fraction.
fn as_typed(p: &Probability) -> Text {
    let (reds, pockets) = rows::AMERICAN_WHEEL;
    if *p.value() == ratio(reds, pockets) {
        return Text::over(reds, pockets);
    }
    Some(fixed(p.value(), 12)).filter(|decimal| !decimal.rounded).map_or_else(|| p.value().into(), Text::from)
}

fn games_table(outcomes: &Outcomes, digits: usize) -> Table {
    let row = |((game, chance), number): (&(Game, Chance), u32)| {
        let mark = if game.is_rough { Text::symbol(" †", say!(games::rough_mark)) } else { Text::NONE };
        let cell = |name: &str, chance: &Chance| {
            Cell::new(chance.percent(digits)).named(format!("{name}-{number}"), chance.of.exact())
        };
        Row::new([
            Cell::heading(game.name.clone().then(mark)),
            Cell::new(as_typed(&game.p)),
            Cell::new(significant(&(game.p.value() * Fraction::from(200)), 3).to_string() + "%"),
            cell("success", chance),
            cell("ruin", &chance.clone().complement()),
        ])
    };
    let headings = [
        say!(text::game),
        say!(games::p),
        say!(games::return_rate),
        REACHED.paint(say!(text::doubling)),
        RUINED.paint(say!(games::ruin)),
    ];
    Table {
        name: say!(text::doubling),
        head: vec![Row::new(headings.map(Cell::heading))],
        body: outcomes.iter().zip(1..).map(row).collect(),
        narration: Some(say!(games::rough)),
    }
}

fn shortened(name: &str) -> String {
    let mut width = 0;
    let fits = |symbol: &char| {
        width += if symbol.is_ascii() { 1 } else { 2 };
        width <= NAME_WIDTH
    };
    let kept: String = name.chars().take_while(fits).collect();
    if kept.len() < name.len() { kept + "…" } else { kept }
}

fn games_chart(outcomes: &Outcomes) -> Chart {
    let mut sorted: Outcomes = Vec::new();
    for outcome in outcomes {
        sorted.insert(sorted.partition_point(|(game, _)| game.p.value() < outcome.0.p.value()), outcome.clone());
    }
    let logs = |(_, chance): &(Game, Chance)| [chance.of.log10(), chance.against.log10()];
    let lowest = sorted.iter().flat_map(logs).filter(|log| log.is_finite()).fold(-1.0, f64::min) * 1.08;
    let dots = |which: usize, mark: Mark, tone: Tone| {
        let points = sorted.iter().zip(0u32..).map(|(outcome, row)| (logs(outcome)[which], f64::from(row)));
        Series::new(mark, tone, points.filter(|(log, _)| log.is_finite()))
    };
    let names = [say!(text::doubling).plain(), say!(games::ruin).plain()];
    let listed =
        outcomes.iter().map(|(game, chance)| labels::COLUMN.with([game.name.clone(), chance.percent(3).into()]));
    Chart {
        x: Axis::new(say!(games::axis), Scale::Log, lowest, 0.0),
        y: Axis::named(say!(text::game), sorted.iter().map(|(game, _)| shortened(&game.name.plain())).collect()),
        series: vec![dots(1, Mark::Rings, RUINED), dots(0, Mark::Dots, REACHED)],
        key: vec![(Mark::Dots, REACHED, names[0].clone()), (Mark::Rings, RUINED, names[1].clone())],
        summary: labels::COLUMN.with([say!(text::doubling), Text::join(listed, "; ")]).plain(),
        data: Data {
            columns: [say!(text::game).plain()].into_iter().chain(names).collect(),
            positions: sorted.iter().map(|outcome| logs(outcome)[0].max(lowest)).collect(),
            row: Arc::new(move |row| {
                let (game, chance) = &sorted[row];
                vec![Datum::Name(game.name.plain()), chance.into(), (&chance.clone().complement()).into()]
            }),
        },
    }
}

/// What the answer becomes if 18/37 is first rounded to a few decimals.
fn rounding_table() -> Table {
    let red = wheel::red();
    let reading = |p: &Probability| percent(&doubling_chance(p), 10);
    let right = reading(&red).to_string();
    let row = |p: Probability| {
        let shown = reading(&p).to_string();
        let agreeing: String =
            shown.chars().zip(right.chars()).take_while(|(one, other)| one == other).map(|pair| pair.0).collect();
        let digits = agreeing.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0').count() as u64;
        let wrong = Text::from(&shown[agreeing.len()..]).styled("wrong-digits");
        let count = if p == red { say!(games::all_right) } else { digits.into() };
        Row::new([Cell::heading(as_typed(&p)), Cell::new(Text::from(agreeing).then(wrong)), Cell::new(count)])
    };
    let rounded = |places: i64| {
        Probability::clamped(Fraction::from((red.value() * power_of_ten(places)).round()) / power_of_ten(places))
    };
    Table {
        name: say!(games::rounding),
        head: vec![Row::new([say!(games::p), say!(text::doubling), say!(games::right_digits)].map(Cell::heading))],
        body: [2, 3, 5, 8].map(rounded).into_iter().chain([red.clone()]).map(row).collect(),
        narration: Some(say!(games::rounding_note)),
    }
}

pub fn page(link: Link) -> Page {
    let games = link.read(rows::read);
    let digits = link.read(|reader| reader.count("digits", 1..=MOST_DIGITS, 5));
    // Only an edited row is worked out again.
    let outcomes = Memo::new(move |last: Option<&Outcomes>| {
        let known = |game: &Game| Some(last?.iter().find(|(old, _)| old.p == game.p)?.1.clone());
        let outcome = |game: &Game| (game.clone(), known(game).unwrap_or_else(|| doubling_chance(&game.p).into()));
        games.read().iter().map(outcome).collect()
    });
    let editable = move |figure: AnyView| block("stack", [figure, rows::editor(link, games)]);
    let tabs = vec![
        View::new("table", labels::TABLE, move || {
            editable(table("games", move || games_table(&outcomes.read(), digits.get() as usize)))
        }),
        View::new("chart", labels::CHART, move || editable(chart(move || games_chart(&outcomes.read())))),
        View::new("rounding", say!(games::rounding), || table("rounding", rounding_table)),
    ];
    let set = Callback::new(move |digits| link.set("digits", digits));
    let field = count_field(say!(games::digits), digits.into(), Signal::stored(1..=MOST_DIGITS), set);
    Page::new(say!(games::body), views(link, tabs)).with(field)
}
