//! Adds up the times of days.

use std::time::Duration;

use super::rows::{Row, rows};
use crate::run::{Attempt, DayRun};

/// The time of some days' parses and default algorithms together.
pub struct Total {
    pub time: Duration,
    /// How many steps add nothing to the time, because they failed or were wrong.
    steps_left_out: usize,
}

impl Total {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a DayRun<'a>>) -> Self {
        let mut total = Self { time: Duration::ZERO, steps_left_out: 0 };
        for run in runs {
            total.time += rows(run).iter().map(Row::time_in_total).sum::<Duration>();
            total.steps_left_out += run.parts.iter().filter_map(Attempt::fault).count();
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

    /// The words to put beside the total if it is incomplete.
    pub fn warning(&self) -> Option<String> {
        match self.steps_left_out {
            0 => None,
            1 => Some("leaves out 1 failed or wrong step".to_owned()),
            count => Some(format!("leaves out {count} failed or wrong steps")),
        }
    }
}
