//! Takes one sample of each step, from a plain run: a fresh worker parses the input, and then solves
//! the parts in order.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use harness::record::{is_same_answer, printable_answer};
use harness::solving::Timed;
use harness::worker::{Purpose, Repeats, Step, StepKind};
use itertools::Itertools;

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
    fn keep_repeats_if_plausible(&mut self, warm: Duration, repeats: Repeats) {
        let cold_allowance = match repeats {
            Repeats::Afresh => COLD_ALLOWANCE_AFRESH,
            Repeats::InPlace => COLD_ALLOWANCE_IN_PLACE,
        };
        let slowest_cold_start = COLD_FACTOR * warm + cold_allowance;
        if warm <= self.cold.mul_f64(NOISE_FACTOR) && self.cold <= slowest_cold_start {
            self.warm = Some(warm);
        }
    }
}

/// The median of at least one time.
pub(super) fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let times = times.sorted().collect_vec();
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
}

/// A sample of each timed step of one plain run.
pub type Samples = HashMap<StepKind, Sample>;

/// A step that failed or gave another answer when it was sampled.
pub struct StepFailure {
    pub kind: StepKind,
    pub error: Error,
}

/// Runs `plan` in a fresh worker, and gives a sample of each of its timed steps.
pub fn take_samples(plan: &Plan) -> Result<Samples, StepFailure> {
    let steps = plan.needed_steps();
    let mut run = PlainRun::new(plan.solution, plan.problems, Purpose::Sample);
    let mut first_times = Vec::new();
    for planned in steps {
        first_times.push(run_step(&mut run, planned).map_err(|error| StepFailure {
            kind: planned.step.kind(),
            error: anyhow!("{}: {error:#}", plan.error_prefix),
        })?);
    }

    // The repeats wait until every step has had its first run, so that they cannot disturb one.
    let mut samples = Samples::new();
    let mut repeats = Repeats::Afresh;
    for (planned, cold) in steps.iter().zip(first_times) {
        if cold >= LONG_STEP {
            // There is neither time nor memory to run this again for each repeat of a later step.
            repeats = Repeats::InPlace;
        }
        if planned.is_timed() {
            let mut sample = Sample { cold, warm: None };
            if cold < LONG_STEP
                && let Some(warm) = run.repeat(&planned.step, repeats)
            {
                sample.keep_repeats_if_plausible(warm, repeats);
            }
            samples.insert(planned.step.kind(), sample);
        }
    }
    Ok(samples)
}

/// Runs a step once, and gives its time. It is an error if the parse fails, or if a timed task does
/// not give its answer again.
fn run_step(run: &mut PlainRun, planned: &PlannedStep) -> Result<Duration> {
    let Step::Solve(task) = &planned.step else { return run.parse() };
    let Timed { value: outcome, time } = run.sample(task);
    if let Some(expected) = &planned.answer {
        let answer = outcome.into_answer(task.part)?;
        let (found, wanted) = (printable_answer(&answer), printable_answer(expected));
        ensure!(is_same_answer(&answer, expected), "it gave {found}, not {wanted}");
    }
    Ok(time)
}

#[test]
fn repeats_count_only_if_a_cold_start_explains_the_first_run() {
    for (warm_micros, counted_micros) in [(49, 300), (50, 50), (374, 374), (376, 300)] {
        let mut sample = Sample { cold: Duration::from_micros(300), warm: None };
        sample.keep_repeats_if_plausible(Duration::from_micros(warm_micros), Repeats::Afresh);
        assert_eq!(sample.time().as_micros(), counted_micros);
    }
}
