//! Runs all of a day's steps: the parse, the parts, and then any alternatives.

use anyhow::Result;
use harness::PerPart;
use harness::output::note;
use harness::solving::{Algorithm, Contender};
use harness::worker::{Purpose, Task};

use super::attempt::Attempt;
use super::day_run::{DayRun, StepResult};
use super::loaded_day::LoadedDay;
use super::options::Options;
use crate::timing::Timing;
use crate::worker::{PlainRun, Solution};

impl LoadedDay<'_> {
    /// Runs each step once, for a command that makes no report of it.
    pub fn run_once(&self) -> Result<DayRun> {
        self.run_default(|_| Ok(()))
    }

    /// Runs the day as `options` ask. It calls `show` with each step's result, as soon as no later
    /// step can change that.
    ///
    /// A part that fails is a result like any other. An error means that the day as a whole cannot be
    /// run, as when its parse fails.
    pub fn run(
        &self,
        options: &Options,
        baseline: Option<&Solution>,
        mut show: impl FnMut(StepResult) -> Result<()>,
    ) -> Result<DayRun> {
        let day = &self.solution.day;
        let alternatives = if options.compare { &day.alternatives[..] } else { &[] };
        if options.compare && alternatives.is_empty() {
            note(format_args!("{} has no alternative to compare.", day.name));
        }
        let is_sampled = options.measurement.is_sampled();
        if !is_sampled && alternatives.is_empty() {
            return self.run_default(show);
        }

        let mut run = self.run_once()?;
        if is_sampled {
            self.sample_default(&mut run, baseline)?;
        }
        for name in alternatives {
            let mut attempts = self.run_alternative(name, &run);
            if is_sampled && attempts.iter().any(|attempt| attempt.timing.is_some()) {
                self.sample_alternative(&mut attempts, &run.parts, baseline)?;
            }
            for (default, attempt) in run.parts.iter_mut().zip(attempts) {
                default.alternatives.push(attempt);
            }
        }
        for step in run.steps() {
            show(step)?;
        }
        Ok(run)
    }

    /// Runs the parse and the default algorithm in one plain run, and calls `show` after each step.
    fn run_default(&self, mut show: impl FnMut(StepResult) -> Result<()>) -> Result<DayRun> {
        let mut run = DayRun::new(self.request);
        let mut plain_run = PlainRun::new(self.solution, &self.problems, Purpose::Answers);
        let parse = Timing::once(plain_run.parse()?);
        show(StepResult::Parse(parse))?;
        run.parse = Some(parse);
        for result in plain_run.solve_parts(&Contender::Default) {
            let attempt = Attempt::new(Task::by_default(result.part), result.decisive());
            show(StepResult::Part(&attempt))?;
            run.parts.push(attempt);
        }
        run.peak_bytes = plain_run.peak_bytes;
        Ok(run)
    }

    /// Runs the alternative called `name` on each part that the default algorithm has in `run`. It
    /// gets a plain run of its own, so that it shares no cache with the default algorithm.
    fn run_alternative(&self, name: &str, run: &DayRun) -> Vec<Attempt> {
        let defaults = PerPart::from_fn(|part| run.part(part).map(|default| &default.judged));
        let mut plain_run = PlainRun::new(self.solution, &self.problems, Purpose::Answers);
        let mut attempts = Vec::new();
        for result in plain_run.solve_parts(&Contender::Alternative { name, defaults }) {
            let task = Task::new(result.part, Algorithm::Alternative(name));
            let fallback = result.is_replaced.then(|| Task::by_default(result.part));
            attempts.push(Attempt { fallback, ..Attempt::new(task, result.decisive()) });
        }
        attempts
    }
}
