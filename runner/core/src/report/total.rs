//! Adds up the times of days.

use std::time::Duration;

use harness::solving::Verdict;

use super::rows::first_run_remark;
use crate::run::{DayRun, StepResult};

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
            for timing in run.steps().filter_map(StepResult::timing) {
                total.time += timing.time;
                total.first += timing.first;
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
        let warning = match self.steps_left_out {
            0 => None,
            1 => Some("leaves out 1 failed or wrong step".to_owned()),
            count => Some(format!("leaves out {count} failed or wrong steps")),
        };
        warning.into_iter().chain(self.first_run_remark()).collect()
    }
}
