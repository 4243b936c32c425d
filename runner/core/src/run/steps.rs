//! Runs all of a day's steps: the parse, the parts, and then any alternatives.

use anyhow::Result;
use harness::output::note;
use harness::solving::{KnownAnswer, KnownFrom, Verdict};
use harness::worker::Task;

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
            let mut attempts = self.run_alternative(name, &run.parts);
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
        let mut plain_run = PlainRun::new(self.solution, &self.problems);
        let parse = Timing::once(plain_run.parse()?);
        show(StepResult::Parse(parse))?;
        run.parse = Some(parse);
        for &part in &self.request.parts {
            let task = Task::by_default(part);
            if let Some(result) = plain_run.solve_and_judge(&task) {
                let attempt = Attempt::new(task, result.decisive());
                show(StepResult::Part(&attempt))?;
                run.parts.push(attempt);
            }
        }
        run.peak_bytes = plain_run.peak_bytes();
        Ok(run)
    }

    /// Runs the alternative called `name` on each part that `defaults` has, and judges its answers.
    /// It gets a plain run of its own, so that it shares no cache with the default algorithm.
    fn run_alternative(&self, name: &str, defaults: &[Attempt]) -> Vec<Attempt> {
        let mut plain_run = PlainRun::new(self.solution, &self.problems);
        let mut attempts = Vec::new();
        for (index, default) in defaults.iter().enumerate() {
            let task = Task::by_alternative(default.task.part, name);
            let Some(result) = plain_run.solve_and_judge(&task) else { break };
            let mut judged = result.decisive();

            // The default's answer judges only where no confirmed answer can.
            if let Verdict::Unchecked | Verdict::Unchanged | Verdict::Changed(_) = judged.verdict
                && let (Some(answer), Some(other)) = (&judged.answer, default.plausible_answer())
            {
                let from = KnownFrom::DefaultAlgorithm;
                let place = "the default algorithm".to_owned();
                judged.verdict =
                    KnownAnswer { answer: other.to_owned(), from, place }.judge(answer);
            }
            let is_declined = matches!(judged.verdict, Verdict::Unsolved { .. });
            let mut attempt = Attempt::new(task, judged);

            // Part 2 may need what part 1 leaves behind, so the default solves a declined part 1.
            let has_later_part = index + 1 < defaults.len();
            if is_declined && has_later_part && !default.has_failed() {
                plain_run.silently(|plain_run| plain_run.solve_and_judge(&default.task));
                attempt.fallback = Some(default.task.clone());
            }
            attempts.push(attempt);
        }
        attempts
    }
}
