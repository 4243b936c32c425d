//! What to sample: the steps of a plain run, and which of them are timed.

use harness::solving::Problems;
use harness::worker::Step;

use crate::worker::Solution;

/// A plain run that has been done once, and is to be sampled.
pub struct Plan<'a> {
    pub solution: &'a Solution,
    pub problems: &'a Problems,
    /// The steps in the order of the run, starting with the parse.
    pub steps: Vec<PlannedStep>,
    /// The words that tell the user which run an error is from, such as `in the baseline`.
    pub error_prefix: &'static str,
}

#[derive(Clone)]
pub struct PlannedStep {
    pub step: Step,
    /// What a task must give in every sample. One with no answer is not timed, and is run only because
    /// a later one may need what it leaves behind.
    pub answer: Option<String>,
}

impl PlannedStep {
    pub fn is_timed(&self) -> bool {
        self.step == Step::Parse || self.answer.is_some()
    }
}

impl Plan<'_> {
    /// The steps up to the last one that is timed. Nothing needs the untimed ones after that.
    pub fn needed_steps(&self) -> &[PlannedStep] {
        let last_timed = self.steps.iter().rposition(PlannedStep::is_timed).unwrap_or(0);
        &self.steps[..=last_timed]
    }

    /// Stops timing each part that `other` does not time, since there is nothing to compare it with.
    pub(super) fn time_only_parts_timed_by(&mut self, other: &Plan) {
        for planned in &mut self.steps {
            let kind = planned.step.kind();
            if !other.steps.iter().any(|it| it.is_timed() && it.step.kind() == kind) {
                planned.answer = None;
            }
        }
    }
}
