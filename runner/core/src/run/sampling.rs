//! Chooses which of a day's steps are sampled, and which other run they are compared with.

use anyhow::Result;
use harness::output::note;
use harness::worker::{Purpose, Step, StepKind};

use super::attempt::Attempt;
use super::day_run::DayRun;
use super::loaded_day::LoadedDay;
use crate::timing::{Plan, PlannedStep, measure};
use crate::worker::{PlainRun, Solution};

/// What the error starts with when a step that has worked once fails in a sample.
const WHEN_RUN_AGAIN: &str = "when run again";

impl LoadedDay<'_> {
    /// Samples the parse and the default algorithm, in turn with the baseline if there is one. The
    /// figures replace those of the single run in `run`.
    pub(super) fn sample_default(
        &self,
        run: &mut DayRun,
        baseline: Option<&Solution>,
    ) -> Result<()> {
        let own = self.plan(&run.parts, WHEN_RUN_AGAIN);
        let other = baseline.and_then(|baseline| self.plan_for_baseline(baseline, &own));
        let measured = measure(own, other)?;
        run.parse = measured.timing_of(StepKind::Parse);
        for attempt in &mut run.parts {
            attempt.apply_samples(&measured);
        }
        // A step at fault is not in the sum, which then says nothing about the whole day.
        if !run.has_fault() {
            run.versus = measured.whole_day;
        }
        Ok(())
    }

    /// Samples the alternative that made `attempts`, and puts the figures in them. It runs in turn
    /// with the same alternative in the baseline if there is a baseline, and otherwise with the
    /// default algorithm, which made `defaults`.
    pub(super) fn sample_alternative(
        &self,
        attempts: &mut [Attempt],
        defaults: &[Attempt],
        baseline: Option<&Solution>,
    ) -> Result<()> {
        let own = self.plan(attempts, WHEN_RUN_AGAIN);
        let other = match baseline {
            Some(baseline) => self.plan_for_baseline(baseline, &own),
            None => Some(self.plan(defaults, "in the default")),
        };
        let measured = measure(own, other)?;
        for attempt in attempts {
            attempt.apply_samples(&measured);
        }
        Ok(())
    }

    /// Plans a repeat of the run that made `attempts`. Only an answer that may be right is timed. A
    /// part that has failed is not even run, since it may have hung.
    fn plan(&self, attempts: &[Attempt], error_prefix: &'static str) -> Plan<'_> {
        let mut steps = vec![PlannedStep { step: Step::Parse, answer: None }];
        for attempt in attempts.iter().filter(|attempt| !attempt.judged.has_failed()) {
            let answer = attempt.judged.plausible_answer().map(str::to_owned);
            steps.push(PlannedStep { step: Step::Solve(attempt.task.clone()), answer });
            if let Some(fallback) = attempt.fallback.clone() {
                steps.push(PlannedStep { step: Step::Solve(fallback), answer: None });
            }
        }
        Plan { solution: self.solution, problems: &self.problems, steps, error_prefix }
    }

    /// Tries the steps of `own` in the baseline, and plans those that work there. The user is told of
    /// each timed step that does not. Gives `None` if the baseline cannot even parse the input.
    fn plan_for_baseline<'a>(&'a self, baseline: &'a Solution, own: &Plan) -> Option<Plan<'a>> {
        let mut trial = PlainRun::new(baseline, &self.problems, Purpose::Sample);
        let mut steps = Vec::new();
        for planned in own.needed_steps() {
            let step = &planned.step;
            let Err(error) = try_step(&mut trial, step) else {
                steps.push(planned.clone());
                continue;
            };
            if planned.is_timed() {
                let name = &self.solution.day.name;
                note(format!("{name} {step}: not compared with the baseline: {error:#}"));
            }
            if *step == Step::Parse {
                return None;
            }
        }
        let error_prefix = "in the baseline";
        Some(Plan { solution: baseline, problems: &self.problems, steps, error_prefix })
    }
}

/// Runs a step to see whether it works. A task works if it gives any answer at all.
fn try_step(plain_run: &mut PlainRun, step: &Step) -> Result<()> {
    match step {
        Step::Parse => plain_run.parse().map(drop),
        Step::Solve(task) => plain_run.sample(task).value.into_answer(task.part).map(drop),
    }
}
