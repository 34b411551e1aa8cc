//! A link's values, worked out without a browser.

use crate::link::{EDITOR, Place, Reader, Route, SOLVE, SeedSetting, TRIALS, Warning};
use crate::probability::simulation::simulate;
use crate::{lessons, solve};
use std::collections::BTreeMap;

/// Why a link has no values.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The link is not to a lesson's `lab` step, the Yahtzee `advisor`, or `#/solve`.
    NotALab,
    /// The link is longer than the app reads.
    TooLong,
    /// This key's value cannot be used. For `model`, that includes a fault in any game that it can play.
    BadValue(String),
}

impl std::fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::NotALab => write!(formatter, "the link is not to a lesson's lab"),
            Self::TooLong => write!(formatter, "the link is too long"),
            Self::BadValue(key) => write!(formatter, "the value of `{key}` cannot be used"),
        }
    }
}

impl std::error::Error for LinkError {}

/// The values that a lab shows, by `data-q` name, written as in `data-exact`.
///
/// Values that are undefined, or known only rounded or by estimate, are left out. If the link has `trials`, that many games are played and their
/// counts are included; a missing `seed` is then 0.
///
/// ```
/// let values = kakuritsu::lab_values("#/monty/lab?doors=5&opens=2")?;
/// assert_eq!(values["switch"], "2/5");
///
/// let values = kakuritsu::lab_values("#/solve?model=P(d6 > d6)")?;
/// assert_eq!(values["answer-1"], "5/12");
/// # Ok::<(), kakuritsu::LinkError>(())
/// ```
pub fn lab_values(link: &str) -> Result<BTreeMap<String, String>, LinkError> {
    let route = Route::parse(link.find('#').map_or(link, |start| &link[start..]));
    if route.place == Place::new(SOLVE, EDITOR) { solve_values(&route) } else { lesson_values(&route) }
}

/// The seed and the number of games, once the rest of the link has been read and found good.
fn run_of(route: &Route, reader: &mut Reader) -> Result<(u64, u64), LinkError> {
    let seed = reader.get(SeedSetting { default: 0 });
    let trials = u64::from(reader.get(TRIALS));
    match route.warning().as_ref().or(reader.warnings.first()) {
        Some(Warning::Link(_)) => Err(LinkError::TooLong),
        Some(Warning::Value { key, .. }) => Err(LinkError::BadValue((*key).to_owned())),
        None => Ok((seed, trials)),
    }
}

fn solve_values(route: &Route) -> Result<BTreeMap<String, String>, LinkError> {
    let mut reader = Reader::new(&route.query);
    let n = reader.get(solve::N);
    let model = solve::model(&mut reader);
    let (seed, trials) = run_of(route, &mut reader)?;
    model.and_then(|model| solve::values(&model, n, seed, trials)).ok_or(LinkError::BadValue(solve::MODEL.into()))
}

fn lesson_values(route: &Route) -> Result<BTreeMap<String, String>, LinkError> {
    let model = lessons::MODELS.iter().find(|model| model.lesson == route.place.lesson).ok_or(LinkError::NotALab)?;
    let (_, values) = model.values.iter().find(|(step, _)| *step == route.place.step).ok_or(LinkError::NotALab)?;
    let mut reader = Reader::new(&route.query);
    let exact = values(&mut reader);
    let (seed, trials) = run_of(route, &mut reader)?;

    let mut values: BTreeMap<_, _> =
        exact.into_iter().filter_map(|(name, value)| Some((name, value?.to_string()))).collect();
    if trials > 0 && route.place.step == "lab" {
        let tally = simulate(&*(model.experiment)(&mut reader), seed, trials).latest;
        let counts = model.counts.iter().zip(tally.counts).chain([(&"sim-trials", tally.trials)]);
        values.extend(counts.map(|(name, count)| ((*name).to_owned(), count.to_string())));
    }
    Ok(values)
}
