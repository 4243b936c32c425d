//! Takes round after round of samples, and decides when there are enough.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use harness::worker::StepKind;

use super::measured::{Measured, Round};
use super::plan::Plan;
use super::sample::{StepFailure, take_samples};

/// A run that is sampled alone is sampled for at least this long.
const MIN_TIME_ALONE: Duration = Duration::from_millis(500);
/// A run that is sampled alone gets at least this many samples, unless it reaches [`MAX_TIME_ALONE`].
const MIN_SAMPLES: usize = 5;
/// A run that is sampled alone starts no sample after this long.
const MAX_TIME_ALONE: Duration = Duration::from_secs(3);

/// Two runs get at least this many pairs of samples, however long that takes. With fewer, not even
/// the whole range of the ratios would be a 99% interval.
const MIN_PAIRS: usize = 8;
/// Two runs are sampled in turn for at least this long.
const MIN_TIME_PAIRED: Duration = Duration::from_millis(1500);
/// While any step's interval is wide, two runs go on being sampled for up to this long.
const MAX_TIME_PAIRED: Duration = Duration::from_secs(10);

/// Times the steps of `own`, and compares them with those of `other` if that is given.
///
/// If a part fails on either side, that is recorded in the result, and the sampling starts again
/// without that part. It is an error only if a parse fails.
pub fn measure(mut own: Plan, mut other: Option<Plan>) -> Result<Measured> {
    let mut failures = HashMap::new();
    loop {
        let result = match &mut other {
            None => sample_alone(&own),
            Some(other) => {
                other.time_only_parts_timed_by(&own);
                sample_in_turn(&own, other)
            }
        };
        match result {
            Ok(mut measured) => {
                measured.steps.extend(failures);
                return Ok(measured);
            }
            Err(StepFailure { kind: StepKind::Parse, error }) => return Err(error),
            Err(StepFailure { kind, error }) => {
                own.steps.retain(|planned| planned.step.kind() != kind);
                failures.insert(kind, Err(error));
            }
        }
    }
}

/// Samples one run until there are enough samples, or until a step fails.
fn sample_alone(plan: &Plan) -> Result<Measured, StepFailure> {
    let started = Instant::now();
    let mut rounds = Vec::new();
    loop {
        rounds.push(Round { own: take_samples(plan)?, other: HashMap::new() });
        let time_limit = if rounds.len() < MIN_SAMPLES { MAX_TIME_ALONE } else { MIN_TIME_ALONE };
        if started.elapsed() >= time_limit {
            return Ok(Measured::from_rounds(&rounds));
        }
    }
}

/// Samples two runs in turn until there are enough pairs, or until a step fails.
fn sample_in_turn(own: &Plan, other: &Plan) -> Result<Measured, StepFailure> {
    let started = Instant::now();
    let mut rounds = Vec::new();
    loop {
        // Each side goes first in every other round, so that neither always finds the machine warm.
        if rounds.len() % 2 == 0 {
            let first = take_samples(own)?;
            rounds.push(Round { own: first, other: take_samples(other)? });
        } else {
            let first = take_samples(other)?;
            rounds.push(Round { own: take_samples(own)?, other: first });
        }
        if rounds.len() < MIN_PAIRS {
            continue;
        }
        let measured = Measured::from_rounds(&rounds);
        let time_limit =
            if measured.are_all_intervals_narrow() { MIN_TIME_PAIRED } else { MAX_TIME_PAIRED };
        if started.elapsed() >= time_limit {
            return Ok(measured);
        }
    }
}
