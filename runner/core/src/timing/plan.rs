//! What to sample: the steps of a plain run, and which of them are timed.

use harness::Part;
use harness::solving::Problems;
use harness::worker::{Step, StepKind, Task};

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
pub enum PlannedStep {
    /// The parse, which is always timed.
    Parse,
    /// A task that is timed, and that must give `answer` in every sample.
    Timed { task: Task, answer: String },
    /// A task that is run only because a later one may need what it leaves behind.
    Untimed { task: Task },
}

impl PlannedStep {
    /// The step that a worker is to run.
    pub fn step(&self) -> Step {
        match self {
            Self::Parse => Step::Parse,
            Self::Timed { task, .. } | Self::Untimed { task } => Step::Solve(task.clone()),
        }
    }

    pub fn kind(&self) -> StepKind {
        self.step().kind()
    }

    pub fn is_timed(&self) -> bool {
        !matches!(self, Self::Untimed { .. })
    }
}

impl Plan<'_> {
    /// The steps up to the last one that is timed. Nothing needs the untimed ones after that.
    pub fn needed_steps(&self) -> &[PlannedStep] {
        let last_timed = self.steps.iter().rposition(PlannedStep::is_timed).unwrap_or(0);
        &self.steps[..=last_timed]
    }

    /// Takes every task for `part` out of the plan.
    pub(super) fn remove_part(&mut self, part: Part) {
        self.steps.retain(|planned| planned.kind() != StepKind::Part(part));
    }

    /// Stops timing each part that `other` does not time, since there is nothing to compare it with.
    pub(super) fn time_only_parts_timed_by(&mut self, other: &Plan) {
        for planned in &mut self.steps {
            if let PlannedStep::Timed { task, .. } = planned
                && !other.is_part_timed(task.part)
            {
                *planned = PlannedStep::Untimed { task: task.clone() };
            }
        }
    }

    fn is_part_timed(&self, part: Part) -> bool {
        let mut timed_steps = self.steps.iter().filter(|planned| planned.is_timed());
        timed_steps.any(|planned| planned.kind() == StepKind::Part(part))
    }
}
