//! One sample: a plain run in a fresh worker, with each step timed where it stands.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use common::harness::{Outcome, Problem, describe, printable};

use crate::worker::{Order, PlainRun, Program, Step};

/// A step that takes this long is timed by its first run alone.
pub const LONG: Duration = Duration::from_millis(1);
/// A cold processor and fresh pages explain a first run of this many times a repeat, plus
/// [`COLD_START`]. Repeats that are quicker still are taken to be cached.
const COLD_FACTOR: u32 = 4;
const COLD_START: Duration = Duration::from_micros(100);
/// Less is allowed for repeats on one parse, since the puzzle's own caches are full in those.
const COLD_START_IN_PLACE: Duration = Duration::from_micros(30);

/// A plain run that has been done once, and is to be sampled.
pub struct Plan<'a> {
    pub program: &'a Program,
    pub problems: &'a [Problem<'a>],
    /// The parse comes first. A part with an answer must give that again, and is timed. One without
    /// is run only for what it leaves behind.
    pub steps: Vec<(Step, Option<String>)>,
    /// What its errors start with.
    pub context: &'static str,
}

#[derive(Clone, Copy)]
pub struct Sample {
    /// The step's first run in a fresh worker.
    pub cold: Duration,
    /// The median of its repeats there, if those can be trusted.
    pub warm: Option<Duration>,
}

impl Sample {
    pub fn time(self) -> Duration {
        self.warm.unwrap_or(self.cold)
    }

    fn add_repeats(&mut self, warm: Option<Duration>, cold_start: Duration) {
        self.warm =
            warm.filter(|&warm| (warm..=cold_start + COLD_FACTOR * warm).contains(&self.cold));
    }
}

pub struct Failure {
    pub step: Step,
    pub error: Error,
}

impl Plan<'_> {
    /// A sample of each step that is timed.
    pub(super) fn sample(&self) -> Result<Vec<(&Step, Sample)>, Failure> {
        let is_timed =
            |(step, answer): &(Step, Option<String>)| *step == Step::Parse || answer.is_some();
        let steps = &self.steps[..=self.steps.iter().rposition(is_timed).unwrap_or(0)];
        let mut run = PlainRun::new(self.program, self.problems).muted();
        let mut samples = Vec::new();
        for (step, answer) in steps {
            let cold = time(&mut run, step, answer).map_err(|error| self.failure(step, &error))?;
            samples.push(Sample { cold, warm: None });
        }

        // The repeats come only now, so that they cannot disturb the run itself. After a long step,
        // there is neither time nor memory for fresh runs of what comes before.
        let quick = samples.iter().take_while(|sample| sample.cold < LONG).count();
        for ((step, answer), sample) in steps.iter().zip(&mut samples).skip(quick) {
            if let (Step::Solve(task), Some(_), true) = (step, answer, sample.cold < LONG) {
                let warm = run.repeat(&Order::RepeatInPlace(task.clone()), step);
                sample.add_repeats(warm, COLD_START_IN_PLACE);
            }
        }
        for (planned @ (step, answer), sample) in steps.iter().zip(&mut samples).take(quick) {
            if time(&mut run, step, answer).is_err() {
                break;
            }
            if is_timed(planned) {
                sample.add_repeats(run.repeat(&Order::Repeat, step), COLD_START);
            }
        }
        let timed = steps.iter().zip(samples).filter(|(planned, _)| is_timed(planned));
        Ok(timed.map(|((step, _), sample)| (step, sample)).collect())
    }

    fn failure(&self, step: &Step, error: &Error) -> Failure {
        // An error from a worker comes already described.
        let error = anyhow!("{}: {}", self.context, describe(error).trim_start_matches("error: "));
        Failure { step: step.clone(), error }
    }
}

fn time(run: &mut PlainRun, step: &Step, wanted: &Option<String>) -> Result<Duration> {
    let Step::Solve(task) = step else { return run.parse() };
    let (outcome, time) = run.solve(task);
    match (outcome, wanted) {
        (_, None) => Ok(time),
        (Outcome::Answer(answer), Some(wanted)) if answer == *wanted => Ok(time),
        (Outcome::Answer(answer), Some(wanted)) => {
            bail!("it gave {}, not {}", printable(&answer), printable(wanted))
        }
        (Outcome::Failed(error), _) => Err(error),
        _ => bail!("it gave no answer"),
    }
}

#[test]
fn repeats_count_only_if_a_cold_start_explains_the_first_run() {
    for (warm, is_trusted) in [(49, false), (50, true), (300, true), (301, false)] {
        let mut sample = Sample { cold: Duration::from_micros(300), warm: None };
        sample.add_repeats(Some(Duration::from_micros(warm)), COLD_START);
        assert_eq!(sample.time().as_micros(), if is_trusted { warm.into() } else { 300 });
    }
}
