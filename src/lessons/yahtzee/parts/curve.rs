//! The chance of success within n rolls.

use crate::charts::{Axis, Chart, Data, Datum, Mark, Scale, Series, Tone};
use crate::context::{labels, say};
use crate::lessons::yahtzee::text::keep_rolling;
use crate::probability::yahtzee::Outlook;
use std::sync::Arc;

/// A dot marks `now` rolls.
pub fn success_curve(outlook: Outlook, now: u32) -> Chart {
    let (goal, last) = (outlook.rules.goal(), (outlook.spreads.len() - 1) as f64);
    let points: Vec<(f64, f64)> =
        outlook.spreads.iter().zip(0u32..).map(|(spread, rolls)| (rolls.into(), spread.height(goal))).collect();
    let guides = [(50, Tone::MUTED), (95, Tone("second"))].map(|(percent, tone)| {
        let (level, rolls) = (f64::from(percent) / 100.0, outlook.rolls_for(percent));
        let guide = Series::new(Mark::Dashes, tone, [(0.0, level), (rolls.into(), level), (rolls.into(), 0.0)]);
        (guide, (Mark::Dashes, tone, say!(keep_rolling::passes, percent = u32::from(percent), rolls).plain()))
    });
    let (mut series, key): (Vec<_>, Vec<_>) = guides.into_iter().unzip();
    series.extend([
        Series::new(Mark::Dots, Tone::ACCENT, points.get(now as usize).copied()),
        Series::new(Mark::Line, Tone::ACCENT, points.clone()),
    ]);
    Chart {
        x: Axis::new(say!(keep_rolling::rolls), Scale::Whole, 0.0, last),
        y: Axis::new(say!(keep_rolling::axis), Scale::Percent, 0.0, 1.0),
        series,
        key,
        summary: say!(keep_rolling::summary, half = outlook.rolls_for(50), most = outlook.rolls_for(95)).plain(),
        data: Data {
            columns: vec![say!(keep_rolling::rolls).plain(), labels::CHANCE.get().into()],
            positions: points.iter().map(|(rolls, _)| *rolls).collect(),
            row: Arc::new(move |rolls| {
                vec![Datum::Count(rolls as u64), Datum::Chance(outlook.spreads[rolls].chance(goal))]
            }),
        },
    }
}
