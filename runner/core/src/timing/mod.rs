//! How long a step takes. A plain run is sampled until there are enough samples, alone or in turn
//! with another.

mod sample;
mod versus;

use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use common::Part;
use itertools::Itertools;

use sample::{Failure, Samples};
pub use sample::{Plan, Role};
use versus::Pair;
pub use versus::{Change, Versus};

/// Alone, a run is sampled for this long, and until it has [`FEWEST_SAMPLES`]…
const BUDGET: Duration = Duration::from_millis(500);
const FEWEST_SAMPLES: usize = 5;
/// …but no sample is begun after this long.
const PATIENCE: Duration = Duration::from_secs(3);

/// With fewer pairs, not even the whole range of the ratios would be a 99% interval.
const FEWEST_PAIRS: usize = 8;
/// Pairs are sampled for this long…
const PAIRED_BUDGET: Duration = Duration::from_millis(1500);
/// …and then until every interval is narrow, for up to this long.
const PAIRED_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Timing {
    /// The one run, or the median of the samples.
    pub time: Duration,
    /// Known only if the step was sampled.
    pub minimum: Option<Duration>,
    pub samples: usize,
    pub versus: Option<Versus>,
}

impl Timing {
    pub fn once(time: Duration) -> Self {
        Self { time, minimum: None, samples: 1, versus: None }
    }

    pub fn of(mut samples: Vec<Duration>) -> Self {
        samples.sort();
        let count = samples.len();
        let median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
        Self { time: median, minimum: Some(samples[0]), samples: count, versus: None }
    }
}

pub struct Measured {
    /// Under their parts. The parse has none, and comes first.
    pub timings: Vec<(Option<Part>, Timing)>,
    pub failures: Vec<(Part, Error)>,
    /// For the sum of the steps, if the other run has them all.
    pub whole: Option<Versus>,
}

/// If a part fails on either side, the others are sampled again without it.
pub fn measure(mut own: Plan, mut other: Option<Plan>) -> Result<Measured> {
    let mut failures = Vec::new();
    loop {
        for (step, role) in other.iter_mut().flat_map(|other| &mut other.steps) {
            if !own.times(step.part()) {
                *role = Role::Prelude;
            }
        }
        match sample_enough(&own, other.as_ref()) {
            Ok(measured) => return Ok(Measured { failures, ..measured }),
            Err(Failure { part: None, error }) => return Err(error),
            Err(Failure { part: Some(part), error }) => {
                own.steps.retain(|(step, _)| step.part() != Some(part));
                failures.push((part, error));
            }
        }
    }
}

fn sample_enough(own: &Plan, other: Option<&Plan>) -> Result<Measured, Failure> {
    let started = Instant::now();
    let mut rounds = Vec::new();
    loop {
        let sample_other = || other.map_or(Ok(Vec::new()), Plan::sample);
        // Each side goes first in every other round, so that neither always finds the machine warm.
        let early = (rounds.len() % 2 == 1).then(sample_other);
        rounds.push((own.sample()?, early.unwrap_or_else(sample_other)?));
        let measured = figures(&rounds);
        let mut ratios = measured.timings.iter().filter_map(|(_, timing)| timing.versus);
        let enough = match other {
            None if rounds.len() < FEWEST_SAMPLES => PATIENCE,
            None => BUDGET,
            Some(_) if rounds.len() < FEWEST_PAIRS => Duration::MAX,
            Some(_) if ratios.all(Versus::is_narrow) => PAIRED_BUDGET,
            Some(_) => PAIRED_PATIENCE,
        };
        if started.elapsed() >= enough {
            return Ok(measured);
        }
    }
}

/// Each round has our own samples, and the other run's.
fn figures(rounds: &[(Samples, Samples)]) -> Measured {
    let pair = |index: usize, (own, other): &(Samples, Samples)| {
        let (part, sample) = own[index];
        let (_, theirs) = other.iter().find(|(theirs, _)| *theirs == part)?;
        Some(Pair::new(*theirs, sample))
    };
    let mut timings = Vec::new();
    for (index, &(part, _)) in rounds[0].0.iter().enumerate() {
        let timing = Timing::of(rounds.iter().map(|(own, _)| own[index].1.time()).collect());
        let pairs = rounds.iter().filter_map(|round| pair(index, round)).collect_vec();
        timings.push((part, Timing { versus: Versus::of(&pairs), ..timing }));
    }
    let count = timings.len();
    let sum =
        |round| (0..count).map(|at| pair(at, round)).fold_options(Pair::default(), Pair::plus);
    let whole = Versus::of(&rounds.iter().filter_map(sum).collect_vec());
    Measured { timings, failures: Vec::new(), whole }
}

#[test]
fn the_median_and_the_minimum_ignore_an_outlier() {
    for (nanos, median) in [(&[900, 20, 10][..], 20), (&[900, 20, 10, 40], 30), (&[10], 10)] {
        let timing = Timing::of(nanos.iter().copied().map(Duration::from_nanos).collect());
        assert_eq!(timing.time.as_nanos(), median);
        assert_eq!((timing.minimum.unwrap().as_nanos(), timing.samples), (10, nanos.len()));
    }
}
