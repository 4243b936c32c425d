//! What one algorithm gave for one part.

use harness::solving::Judged;
use harness::worker::{StepKind, Task};

use crate::timing::{Measured, Timing};

/// What one algorithm gave for one part, with its verdict and its time.
#[derive(Clone)]
pub struct Attempt {
    pub task: Task,
    pub judged: Judged,
    /// Only an answer that may be right has a time.
    pub timing: Option<Timing>,
    /// The default algorithm's task, if it was run in place of this one, which declined.
    pub fallback: Option<Task>,
    /// The alternatives' attempts at the same part, if this is the default algorithm's.
    pub alternatives: Vec<Attempt>,
}

impl Attempt {
    pub fn new(task: Task, judged: Judged) -> Self {
        let timing = judged.plausible_answer().map(|_| Timing::once(judged.time));
        Self { task, judged, timing, fallback: None, alternatives: Vec::new() }
    }

    /// Replaces the time of the single run by that of the samples. If a sample failed or gave another
    /// answer, the attempt has failed.
    pub fn apply_samples(&mut self, measured: &Measured) {
        let kind = StepKind::Part(self.task.part);
        self.timing = measured.timing_of(kind);
        if let Some(Err(error)) = measured.steps.get(&kind) {
            self.judged.fail(error);
        }
    }

    /// A message for each thing that went wrong, with this attempt or with its alternatives.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if let Some(fault) = self.judged.fault() {
            faults.push(format!("{}: {}", self.task, fault.report()));
        }
        faults.extend(self.alternatives.iter().flat_map(Self::faults));
        faults
    }
}
