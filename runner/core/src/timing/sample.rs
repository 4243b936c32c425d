//! Takes one sample of each step, from a plain run: a fresh worker parses the input, and then solves
//! the parts in order.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use harness::output::printable;
use harness::record::is_same_answer;
use harness::solving::Timed;
use harness::worker::StepKind;

use super::plan::{Plan, PlannedStep};
use crate::worker::PlainRun;

/// A step that takes at least this long is timed by its first run alone. A shorter one is repeated.
pub const LONG_STEP: Duration = Duration::from_millis(1);

/// A cold processor and fresh pages can make a first run this many times as long as a repeat, plus a
/// fixed allowance. Repeats that are quicker still are taken to be reading a cache.
const COLD_FACTOR: u32 = 4;
/// The allowance for a cold start, when each repeat gets a fresh parse.
const COLD_ALLOWANCE_AFRESH: Duration = Duration::from_micros(100);
/// The allowance for a cold start, when the repeats share the first run's parse. It is smaller, since
/// any cache that the day keeps in its parse is full by then.
const COLD_ALLOWANCE_IN_PLACE: Duration = Duration::from_micros(30);
/// Noise can make the repeats this many times as long as a first run that had little to load.
const NOISE_FACTOR: f64 = 1.25;

/// How long one step took in one worker.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The time of the step's first run.
    pub cold: Duration,
    /// The median time of its repeats, if it had any and they can be trusted.
    pub warm: Option<Duration>,
}

impl Sample {
    /// The time that counts: that of the repeats if they are trusted, or else that of the first run.
    pub fn time(self) -> Duration {
        self.warm.unwrap_or(self.cold)
    }

    /// Keeps `warm` as the time of the repeats, unless it is slower than noise can explain, or
    /// quicker than a cold start can.
    fn keep_repeats_if_plausible(&mut self, warm: Duration, cold_allowance: Duration) {
        let slowest_cold_start = COLD_FACTOR * warm + cold_allowance;
        if warm <= self.cold.mul_f64(NOISE_FACTOR) && self.cold <= slowest_cold_start {
            self.warm = Some(warm);
        }
    }
}

/// A sample, and the step that it is of.
pub struct StepSample {
    pub kind: StepKind,
    pub sample: Sample,
}

/// A step that failed or gave another answer when it was sampled.
pub struct StepFailure {
    pub kind: StepKind,
    pub error: Error,
}

/// Runs `plan` in a fresh worker, and gives a sample of each of its timed steps, in order.
pub fn take_samples(plan: &Plan) -> Result<Vec<StepSample>, StepFailure> {
    let steps = plan.needed_steps();
    let mut run = PlainRun::sample(plan.solution, plan.problems);
    let mut samples = Vec::new();
    for planned in steps {
        let cold = run_step(&mut run, planned).map_err(|error| StepFailure {
            kind: planned.kind(),
            error: anyhow!("{}: {error:#}", plan.error_prefix),
        })?;
        samples.push(Sample { cold, warm: None });
    }
    // The repeats wait until every step has had its first run, so that they cannot disturb one.
    repeat_short_steps(&mut run, steps, &mut samples);

    let mut timed = Vec::new();
    for (planned, sample) in steps.iter().zip(samples) {
        if planned.is_timed() {
            timed.push(StepSample { kind: planned.kind(), sample });
        }
    }
    Ok(timed)
}

/// Repeats each short, timed step, and adds that to its sample. A step is repeated afresh unless it
/// follows a long one, as there is neither time nor memory to run that again for each repeat.
fn repeat_short_steps(run: &mut PlainRun, steps: &[PlannedStep], samples: &mut [Sample]) {
    let is_long = |sample: &Sample| sample.cold >= LONG_STEP;
    let first_long_index = samples.iter().position(is_long).unwrap_or(samples.len());
    // Repeating afresh replaces the parse that repeating in place needs, so it comes second.
    repeat_in_place(run, &steps[first_long_index..], &mut samples[first_long_index..]);
    repeat_afresh(run, &steps[..first_long_index], &mut samples[..first_long_index]);
}

/// Repeats each short, timed task on the parse that the worker holds, and adds that to its sample.
fn repeat_in_place(run: &mut PlainRun, steps: &[PlannedStep], samples: &mut [Sample]) {
    for (planned, sample) in steps.iter().zip(samples) {
        if let PlannedStep::Timed { task, .. } = planned
            && sample.cold < LONG_STEP
            && let Some(warm) = run.repeat_in_place(task)
        {
            sample.keep_repeats_if_plausible(warm, COLD_ALLOWANCE_IN_PLACE);
        }
    }
}

/// Repeats each timed step after fresh runs of the steps before it, and adds that to its sample. A
/// worker can only do so for its latest step, so the steps are run again from the parse.
fn repeat_afresh(run: &mut PlainRun, steps: &[PlannedStep], samples: &mut [Sample]) {
    for (planned, sample) in steps.iter().zip(samples) {
        if run_step(run, planned).is_err() {
            return;
        }
        if planned.is_timed()
            && let Some(warm) = run.repeat_afresh(&planned.step())
        {
            sample.keep_repeats_if_plausible(warm, COLD_ALLOWANCE_AFRESH);
        }
    }
}

/// Runs a step once, and gives its time. It is an error if the parse fails, or if a timed task does
/// not give its answer again.
fn run_step(run: &mut PlainRun, planned: &PlannedStep) -> Result<Duration> {
    match planned {
        PlannedStep::Parse => run.parse(),
        PlannedStep::Untimed { task } => Ok(run.solve(task).time),
        PlannedStep::Timed { task, answer: expected } => {
            let Timed { value: outcome, time } = run.solve(task);
            let answer = outcome.into_answer(task.part)?;
            ensure!(
                is_same_answer(&answer, expected),
                "it gave {}, not {}",
                printable(&answer),
                printable(expected)
            );
            Ok(time)
        }
    }
}

#[test]
fn repeats_count_only_if_a_cold_start_explains_the_first_run() {
    for (warm_micros, counted_micros) in [(49, 300), (50, 50), (374, 374), (376, 300)] {
        let mut sample = Sample { cold: Duration::from_micros(300), warm: None };
        sample.keep_repeats_if_plausible(Duration::from_micros(warm_micros), COLD_ALLOWANCE_AFRESH);
        assert_eq!(sample.time().as_micros(), counted_micros);
    }
}
