//! Samples a plain run until there are enough samples, alone or in turn with another.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::sample::{Failure, Plan, Sample};
use super::versus::Pair;
use super::{Timing, Versus};
use crate::worker::Step;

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

type Samples<'a> = Vec<(&'a Step, Sample)>;

pub struct Measured {
    pub steps: Vec<(Step, Timing)>,
    /// For the sum of the steps, if the other run has them all.
    pub whole: Option<Versus>,
}

pub fn measure(own: &Plan, other: Option<&Plan>) -> Result<Measured, Failure> {
    let started = Instant::now();
    let mut rounds = Vec::new();
    loop {
        let sample_other = || other.map_or(Ok(Vec::new()), Plan::sample);
        rounds.push(in_turn(rounds.len(), || own.sample(), sample_other)?);
        let measured = figures(&rounds);
        let mut ratios = measured.steps.iter().filter_map(|(_, timing)| timing.versus);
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

/// Each side goes first in every other round, so that neither always finds the machine warm.
fn in_turn<T, E>(
    round: usize,
    own: impl FnOnce() -> Result<T, E>,
    other: impl FnOnce() -> Result<T, E>,
) -> Result<(T, T), E> {
    if round % 2 == 1 {
        let other = other()?;
        return Ok((own()?, other));
    }
    Ok((own()?, other()?))
}

/// Each round has our own samples, and the other run's.
fn figures(rounds: &[(Samples, Samples)]) -> Measured {
    let pair = |index: usize, (own, other): &(Samples, Samples)| {
        let (step, sample) = own[index];
        let (_, theirs) = other.iter().find(|(theirs, _)| theirs.part() == step.part())?;
        Some(Pair::new(*theirs, sample))
    };
    let mut steps = Vec::new();
    for (index, (step, _)) in rounds[0].0.iter().enumerate() {
        let timing = Timing::of(rounds.iter().map(|(own, _)| own[index].1.time()).collect());
        let pairs = rounds.iter().filter_map(|round| pair(index, round)).collect_vec();
        steps.push(((*step).clone(), Timing { versus: Versus::of(&pairs), ..timing }));
    }
    let sum = |round| (0..steps.len()).map(|index| pair(index, round)).sum::<Option<Pair>>();
    Measured { whole: Versus::of(&rounds.iter().filter_map(sum).collect_vec()), steps }
}

#[test]
fn the_sides_take_turns_to_go_first() {
    let calls = std::cell::Cell::new(0);
    let place = || anyhow::Ok(calls.replace(calls.get() + 1));
    assert_eq!(
        [0, 1, 2].map(|round| in_turn(round, place, place).unwrap()),
        [(0, 1), (3, 2), (4, 5)]
    );
}
