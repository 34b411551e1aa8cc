//! Repeats an experiment. A seed and a number of trials fix the counts, however the run is split up.

use super::random::Stream;
use serde::{Deserialize, Serialize};

pub const MAX_TRIALS: u64 = 1_000_000_000;
const BLOCK: u64 = 4096;

pub trait Experiment {
    /// How many things are counted.
    fn counters(&self) -> usize;

    /// How many of the first counters are also recorded along the way, for charts over time.
    fn recorded(&self) -> usize {
        self.counters()
    }

    /// How many trials share one random stream. Changing it changes the counts of every seed.
    fn block(&self) -> u64 {
        BLOCK
    }

    /// Plays `trials` more games. Two calls must draw and count just what one longer call would.
    fn play(&self, stream: &mut Stream, trials: u32, counts: &mut [u64]);

    /// The same, for an experiment that also draws a few of its games.
    fn play_and_sketch(&self, stream: &mut Stream, trials: u32, counts: &mut [u64], _sketches: &mut Vec<Sketch>) {
        self.play(stream, trials, counts);
    }
}

/// The course of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// Its place in the run, from 1.
    pub number: u64,
    pub won: bool,
    pub points: Vec<(u64, u64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u64,
    pub counts: Vec<u64>,
}

impl Tally {
    pub fn count(&self, counter: usize) -> u64 {
        self.counts.get(counter).copied().unwrap_or(0)
    }
}

/// The tally so far, and checkpoints on the way to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub checkpoints: Vec<Tally>,
    pub sketches: Vec<Sketch>,
    pub latest: Tally,
}

impl Record {
    pub fn append(&mut self, later: Record) {
        self.checkpoints.extend(later.checkpoints);
        self.sketches.extend(later.sketches);
        self.latest = later.latest;
    }

    /// The checkpoints and then the latest tally, unless it is one of them.
    pub fn history(&self) -> impl Iterator<Item = &Tally> {
        let last = self.checkpoints.last().map_or(0, |tally| tally.trials);
        self.checkpoints.iter().chain((self.latest.trials > last).then_some(&self.latest))
    }
}

/// Every trial up to 100, then each number with two significant digits: 730 in a billion trials.
fn next_checkpoint(trials: u64) -> u64 {
    let spacing = 10u64.pow(trials.max(10).ilog10() - 1);
    (trials / spacing + 1) * spacing
}

/// The stream as it stands after `trials` games.
pub fn stream_after(experiment: &dyn Experiment, seed: u64, trials: u64) -> Stream {
    let mut stream = Stream::new(seed, trials / experiment.block());
    experiment.play(&mut stream, (trials % experiment.block()) as u32, &mut vec![0; experiment.counters()]);
    stream
}

pub struct Run<'a> {
    experiment: &'a dyn Experiment,
    seed: u64,
    stream: Stream,
    record: Record,
}

impl<'a> Run<'a> {
    /// Goes on from a tally that this experiment and seed gave, or from the default to start afresh.
    pub fn resume(experiment: &'a dyn Experiment, seed: u64, mut latest: Tally) -> Self {
        latest.counts.resize(experiment.counters(), 0);
        let stream = stream_after(experiment, seed, latest.trials);
        Self { experiment, seed, stream, record: Record { latest, ..Record::default() } }
    }

    pub fn trials(&self) -> u64 {
        self.record.latest.trials
    }

    pub fn advance_to(&mut self, target: u64) {
        let (Record { checkpoints, sketches, latest }, block) = (&mut self.record, self.experiment.block());
        while latest.trials < target {
            let block_end = (latest.trials / block + 1) * block;
            let checkpoint = next_checkpoint(latest.trials);
            let end = target.min(block_end).min(checkpoint);
            self.experiment.play_and_sketch(
                &mut self.stream,
                (end - latest.trials) as u32,
                &mut latest.counts,
                sketches,
            );
            latest.trials = end;
            if end == checkpoint {
                let counts = latest.counts[..self.experiment.recorded()].to_vec();
                checkpoints.push(Tally { trials: end, counts });
            }
            if end == block_end {
                self.stream = Stream::new(self.seed, end / block);
            }
        }
    }

    /// What has happened since the last report.
    pub fn report(&mut self) -> Record {
        let latest = self.record.latest.clone();
        std::mem::replace(&mut self.record, Record { latest, ..Record::default() })
    }
}

pub fn simulate(experiment: &dyn Experiment, seed: u64, trials: u64) -> Record {
    let mut run = Run::resume(experiment, seed, Tally::default());
    run.advance_to(trials);
    run.report()
}

/// Fails if a count lies more than 4.5 standard deviations from its exact chance.
#[cfg(test)]
pub fn assert_agrees(count: u64, trials: u64, exact: &super::fraction::Fraction, what: &str) {
    let chance = super::fraction::to_f64(exact);
    let mean = trials as f64 * chance;
    let deviation = (mean * (1.0 - chance)).sqrt();
    assert!((count as f64 - mean).abs() <= 4.5 * deviation, "{what}: {count} of {trials}, exact {exact}");
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Die;

    impl Experiment for Die {
        fn counters(&self) -> usize {
            6
        }

        fn play(&self, stream: &mut Stream, trials: u32, counts: &mut [u64]) {
            (0..trials).for_each(|_| counts[stream.below(6) as usize] += 1);
        }
    }

    #[test]
    fn stopping_and_resuming_changes_nothing() {
        let mut record = Record::default();
        for target in [1, 2, 100, BLOCK - 1, BLOCK, BLOCK + 1, 3 * BLOCK, 20_001] {
            let mut run = Run::resume(&Die, 5, record.latest.clone());
            run.advance_to(target);
            record.append(run.report());
            assert_eq!(record, simulate(&Die, 5, target));
        }
    }

    #[test]
    fn the_longest_run_keeps_few_checkpoints() {
        let marks = std::iter::successors(Some(1), |&mark| Some(next_checkpoint(mark)));
        assert_eq!(marks.take_while(|&mark| mark <= MAX_TRIALS).count(), 730);
    }
}
