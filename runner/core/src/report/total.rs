//! Adds up the times of days.

use std::time::Duration;

use harness::solving::Verdict;
use harness::worker::Step;

use super::rows::first_run_remark;
use crate::run::DayRun;
use crate::timing::Timing;

/// One of the steps that make up a day's total.
pub struct TimedStep {
    pub step: Step,
    pub timing: Timing,
}

/// The parse and each part by the default algorithm, as far as they have a time.
pub fn timed_steps(run: &DayRun) -> Vec<TimedStep> {
    let mut steps = Vec::from_iter(run.parse.map(|timing| TimedStep { step: Step::Parse, timing }));
    for attempt in &run.parts {
        if let Some(timing) = attempt.timing {
            steps.push(TimedStep { step: Step::Solve(attempt.task.clone()), timing });
        }
    }
    steps
}

/// The time of some days' parses and default algorithms together.
pub struct Total {
    pub time: Duration,
    /// The sum of the same steps' first runs.
    pub first: Duration,
    /// How many steps add nothing to the time, because they failed or were wrong.
    steps_left_out: usize,
}

impl Total {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a DayRun>) -> Self {
        let mut total = Self { time: Duration::ZERO, first: Duration::ZERO, steps_left_out: 0 };
        for run in runs {
            for step in timed_steps(run) {
                total.time += step.timing.time;
                total.first += step.timing.first;
            }
            for attempt in &run.parts {
                if let Verdict::Wrong(_) | Verdict::RuledOut { .. } | Verdict::Failed(_) =
                    attempt.judged.verdict
                {
                    total.steps_left_out += 1;
                }
            }
            if run.error.is_some() {
                total.steps_left_out += 1;
            }
        }
        total
    }

    /// Does the total leave out a step, and so make the days look quicker than they are?
    pub fn is_incomplete(&self) -> bool {
        self.steps_left_out > 0
    }

    /// The time of the first runs in words, if that is far longer than the total.
    pub fn first_run_remark(&self) -> Option<String> {
        first_run_remark(self.first, self.time)
    }

    /// What the reader must know in order not to be misled by the total.
    pub fn remarks(&self) -> Vec<String> {
        self.warning().into_iter().chain(self.first_run_remark()).collect()
    }

    /// The words to put beside the total if it is incomplete.
    fn warning(&self) -> Option<String> {
        match self.steps_left_out {
            0 => None,
            1 => Some("leaves out 1 failed or wrong step".to_owned()),
            count => Some(format!("leaves out {count} failed or wrong steps")),
        }
    }
}
