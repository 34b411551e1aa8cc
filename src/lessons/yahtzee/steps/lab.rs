//! Any number of dice, faces and rolls.

use super::parts::curve::success_curve;
use super::parts::matrix::matrix_table;
use super::parts::patterns::pattern_table;
use super::parts::{setup, simulator};
use super::text::{self, keep_rolling, lab, matrix};
use crate::browser::priority::Priority;
use crate::charts::{Chart, Tone};
use crate::language::{labels, say};
use crate::lessons::Page;
use crate::lessons::yahtzee::{DICE, FACES, RESULTS, ROLL_COUNT, rules};
use crate::navigation::Link;
use crate::probability::fraction::Fraction;
use crate::probability::yahtzee::TurnSummary;
use crate::widgets::{Amount, Form, Lab, Quantity, Tab, block, chart, quantities, solving_failure, tab_group, table};
use crate::worker::solved;
use leptos::prelude::*;

const ENDINGS_LISTED: usize = 2;
/// A stage past the end of any table.
const COMPLETE: u32 = u32::MAX;

pub fn page(link: Link) -> Page {
    let (rules, form) = Form::linked(link, rules);
    let (solution, retry) = solved(Priority::Chart, setup(rules), move || {
        TurnSummary::is_quick_to_solve(rules.get()).then(|| TurnSummary::new(rules.get()))
    });
    let summary = Signal::derive(move || solution.read().ready().cloned());
    let values = quantities(move || {
        let labels = [
            say!(lab::success),
            say!(keep_rolling::mean),
            say!(lab::rolls_for, percent = 50u32),
            say!(lab::rolls_for, percent = 95u32),
        ];
        let values = summary.get().map_or([const { Amount::Pending }; 4], |summary| {
            let [half, most] = summary.milestones.map(|rolls| Amount::number(Fraction::from(rolls)));
            [Amount::chance(summary.endings[0].clone()), Amount::number(summary.mean_rolls.clone()), half, most]
        });
        let tone = |name: &str| if name == RESULTS[0] { Tone::ACCENT } else { Tone::MUTED };
        let quantity = |((name, label), value)| Quantity::new(name, label, tone(name), value);
        RESULTS.into_iter().zip(labels).zip(values).map(quantity).collect()
    });
    let curve =
        move || summary.get().map_or_else(Chart::waiting, |summary| success_curve(summary, rules.get().rolls()));
    let transitions = move || {
        matrix_table(
            rules.get(),
            COMPLETE,
            (rules.get().dice() > rules.get().faces()).then(|| say!(matrix::too_few_faces)),
        )
    };
    let figures = tab_group(
        link,
        vec![
            Tab::new("matrix", say!(matrix::name), move || table("rows moves", transitions)),
            Tab::new("patterns", say!(lab::patterns), move || {
                table("rows shapes", move || pattern_table(rules.get().dice(), rules.get().faces(), COMPLETE))
            }),
            Tab::new("chart", labels::CHART, move || chart(curve)),
        ],
    );
    let aside = [
        form.field(DICE.key, say!(lab::dice)).view(),
        form.field(FACES.key, say!(lab::faces)).view(),
        form.field(ROLL_COUNT.key, say!(keep_rolling::rolls)).view(),
        solving_failure(move || solution.read().has_failed(), retry),
    ];
    let simulator = simulator(link, rules, summary, ENDINGS_LISTED);
    let lab = Lab { answer: values, exact: figures, simulator, title: say!(text::success_rate), beside: None };
    Page::new(say!(lab::body), lab.view()).with_aside(block("stack tight", aside))
}
