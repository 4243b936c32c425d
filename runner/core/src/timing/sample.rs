//! One sample: a plain run in a fresh worker, with each step timed where it stands.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use common::Part;
use common::harness::{Problem, format_cause, printable};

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
    /// The parse comes first.
    pub steps: Vec<(Step, Role)>,
    /// What its errors start with.
    pub context: &'static str,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    /// It must give this answer again. The parse's is empty.
    Timed(String),
    /// It is run only for what it leaves behind for a later step.
    Prelude,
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

/// A sample of each timed step, under its part. The parse has none.
pub type Samples = Vec<(Option<Part>, Sample)>;

pub struct Failure {
    pub part: Option<Part>,
    pub error: Error,
}

impl Plan<'_> {
    /// Up to the last one that is timed.
    pub fn needed_steps(&self) -> &[(Step, Role)] {
        let last = self.steps.iter().rposition(|(_, role)| *role != Role::Prelude);
        &self.steps[..=last.unwrap_or(0)]
    }

    pub(super) fn times(&self, part: Option<Part>) -> bool {
        self.steps.iter().any(|(step, role)| step.part() == part && *role != Role::Prelude)
    }

    pub(super) fn sample(&self) -> Result<Samples, Failure> {
        let steps = self.needed_steps();
        let mut run = PlainRun::new(self.program, self.problems).muted();
        let mut samples = Vec::new();
        for (step, role) in steps {
            let cold = time(&mut run, step, role).map_err(|error| Failure {
                part: step.part(),
                error: anyhow!("{}: {}", self.context, format_cause(&error)),
            })?;
            samples.push(Sample { cold, warm: None });
        }

        // The repeats come only now, so that they cannot disturb the run itself. After a long step,
        // there is neither time nor memory for fresh runs of what comes before.
        let quick = samples.iter().take_while(|sample| sample.cold < LONG).count();
        for ((step, role), sample) in steps.iter().zip(&mut samples).skip(quick) {
            if let (Step::Solve(task), Role::Timed(_), true) = (step, role, sample.cold < LONG) {
                let warm = run.repeat(&Order::RepeatInPlace(task.clone()), step);
                sample.add_repeats(warm, COLD_START_IN_PLACE);
            }
        }
        for ((step, role), sample) in steps.iter().zip(&mut samples).take(quick) {
            if time(&mut run, step, role).is_err() {
                break;
            }
            if *role != Role::Prelude {
                sample.add_repeats(run.repeat(&Order::Repeat, step), COLD_START);
            }
        }
        let timed = steps.iter().zip(samples).filter(|((_, role), _)| *role != Role::Prelude);
        Ok(timed.map(|((step, _), sample)| (step.part(), sample)).collect())
    }
}

fn time(run: &mut PlainRun, step: &Step, role: &Role) -> Result<Duration> {
    let Step::Solve(task) = step else { return run.parse() };
    let (outcome, time) = run.solve(task);
    if let Role::Timed(wanted) = role {
        let answer = outcome.into_answer(task.part)?;
        ensure!(answer == *wanted, "it gave {}, not {}", printable(&answer), printable(wanted));
    }
    Ok(time)
}

#[test]
fn repeats_count_only_if_a_cold_start_explains_the_first_run() {
    for (warm, is_trusted) in [(49, false), (50, true), (300, true), (301, false)] {
        let mut sample = Sample { cold: Duration::from_micros(300), warm: None };
        sample.add_repeats(Some(Duration::from_micros(warm)), COLD_START);
        assert_eq!(sample.time().as_micros(), if is_trusted { warm.into() } else { 300 });
    }
}
