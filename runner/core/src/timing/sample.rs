//! Measures a step again and again, each time in a fresh worker.

use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, bail};
use common::harness::{Outcome, Problem, describe, note, printable};

use super::versus::Side;
use super::{Method, Sample, Timing, Versus};
use crate::worker::{Program, Step, Worker};

/// A step is sampled for this long, and until it has [`FEWEST_SAMPLES`]…
const BUDGET: Duration = Duration::from_millis(200);
const FEWEST_SAMPLES: usize = 5;
/// …but no sample is begun after this long.
const PATIENCE: Duration = Duration::from_secs(3);
/// A step that takes this long is not repeated in its worker, where it could keep a cache.
const LONG: Duration = Duration::from_millis(1);
/// A cold processor and fresh pages explain a first run of this many times a repeat, plus
/// [`COLD_START`]. Repeats that are quicker still are taken to be cached.
const COLD_FACTOR: u32 = 4;
const COLD_START: Duration = Duration::from_micros(100);

/// A step that has been run once, and is to be measured.
pub struct TimedStep<'a> {
    /// The parse has two, if each part has an example of its own. Their times are added.
    pub problems: &'a [Problem<'a>],
    pub step: &'a Step,
    /// The parse has none.
    pub answer: Option<&'a str>,
}

impl TimedStep<'_> {
    /// `first` is the time of the run that gave the answer.
    pub fn time(&self, method: &Method, today: &Program, first: Duration) -> Result<Timing> {
        let sample = |program, context| self.sample(program).map_err(|it| within(context, &it));
        let again = || sample(today, "when run again on its own");
        match method {
            Method::Once => return Ok(Timing::once(first)),
            Method::Versus(baseline) if self.is_comparable(baseline)? => {
                return Versus::measure(|side| match side {
                    Side::Today => again(),
                    Side::Baseline => sample(baseline, "in the baseline"),
                });
            }
            _ => {}
        }
        let started = Instant::now();
        let mut times = Vec::new();
        while started.elapsed() < if times.len() < FEWEST_SAMPLES { PATIENCE } else { BUDGET } {
            times.push(again()?.time());
        }
        Ok(Timing::of(times))
    }

    /// A step that the baseline cannot do is only timed. One that it does differently has failed.
    fn is_comparable(&self, baseline: &Program) -> Result<bool> {
        match self.run(&mut Worker::new(baseline, &self.problems[0]).muted()) {
            Ok((answer, _)) if answer.as_deref() == self.answer => Ok(true),
            Ok((answer, _)) => {
                let [old, new] = [answer.as_deref(), self.answer].map(shown);
                bail!("the baseline gives {old}, but today's code gives {new}")
            }
            Err(error) => {
                let reason = within("not compared with the baseline", &error);
                note(format_args!("{} {}: {reason}", self.problems[0].entry.name, self.step));
                Ok(false)
            }
        }
    }

    fn sample(&self, program: &Program) -> Result<Sample> {
        let mut sum = Sample { cold: Duration::ZERO, warm: Some(Duration::ZERO) };
        for problem in self.problems {
            let mut worker = Worker::new(program, problem).muted();
            let (answer, cold) = self.run(&mut worker)?;
            if answer.as_deref() != self.answer {
                bail!("it gave {}, not {}", shown(answer.as_deref()), shown(self.answer));
            }
            let warm = if cold < LONG { worker.repeat(self.step) } else { None };
            let warm = warm.filter(|&warm| cold <= COLD_START + COLD_FACTOR * warm);
            sum.cold += cold;
            sum.warm = sum.warm.zip(warm).map(|(sum, warm)| sum + warm);
        }
        Ok(sum)
    }

    fn run(&self, worker: &mut Worker) -> Result<(Option<String>, Duration)> {
        if *self.step == Step::Parse {
            return Ok((None, worker.parse()?));
        }
        match worker.solve(self.step) {
            (Outcome::Answer(answer), time) => Ok((Some(answer), time)),
            (Outcome::Failed(error), _) => Err(error),
            _ => bail!("it gave no answer"),
        }
    }
}

fn shown(answer: Option<&str>) -> String {
    printable(answer.unwrap_or_default())
}

/// Context for an error from a worker, which comes already described.
fn within(context: &str, error: &Error) -> Error {
    anyhow!("{context}: {}", describe(error).trim_start_matches("error: "))
}
