//! One measurement of a step, in a fresh worker. Repeats that fail or look cached are left out.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use common::Entry;
use common::harness::{Outcome, Problem, printable};

use crate::worker::{Program, Session, Step, Watch};

/// A step that takes this long is not repeated in its worker, where it could keep a cache.
const LONG: Duration = Duration::from_millis(1);
/// A cold processor and fresh pages explain a first run of this many times a repeat, plus
/// [`COLD_START`]. Repeats that are quicker still are taken to be cached.
const COLD_FACTOR: u32 = 4;
const COLD_START: Duration = Duration::from_micros(100);

/// A step that has been run once, and is to be measured.
pub struct Subject<'a> {
    pub entry: &'a Entry,
    /// The parse has two, if each part has an example of its own. Their times are added.
    pub problems: &'a [Problem<'a>],
    pub step: &'a Step,
    pub answer: &'a str,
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
}

impl Subject<'_> {
    pub fn sample(&self, program: &Program, watch: &mut Watch) -> Result<Sample> {
        let mut sum = Sample { cold: Duration::ZERO, warm: Some(Duration::ZERO) };
        for problem in self.problems {
            let mut session = Session::new(program, self.entry, &problem.question).muted();
            let (outcome, cold) = session.run(self.step, watch);
            self.check(outcome)?;
            let warm = if cold < LONG { session.repeat(watch) } else { None };
            let warm = warm.filter(|&warm| cold <= COLD_START + COLD_FACTOR * warm);
            sum.cold += cold;
            sum.warm = sum.warm.zip(warm).map(|(sum, warm)| sum + warm);
        }
        Ok(sum)
    }

    fn check(&self, outcome: Outcome) -> Result<()> {
        let answer = match outcome {
            Outcome::Answer(answer) => answer,
            Outcome::Failed(error) => return Err(error),
            Outcome::Unsolved(_) | Outcome::Absent => bail!("it gave no answer"),
        };
        ensure!(
            answer == self.answer,
            "it gave {}, not {}",
            printable(&answer),
            printable(self.answer)
        );
        Ok(())
    }
}
