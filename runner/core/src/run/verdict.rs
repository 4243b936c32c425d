//! Judges what an algorithm gave for a part. Every verdict is decided here.

use common::harness::{Outcome, format_error, is_same_answer, printable};

use crate::record::KnownAnswer;
use crate::timing::{Measured, Timing};
use crate::worker::{StepKind, Task, Timed};

/// What one algorithm gave for one part, with its verdict and its time.
pub struct Attempt {
    pub task: Task,
    /// This is empty if the task gave no answer.
    pub answer: String,
    pub verdict: Verdict,
    /// Only an answer that may be right has a time.
    pub timing: Option<Timing>,
    /// The default algorithm's task, if it was run in place of this one, which declined.
    pub fallback: Option<Task>,
    /// The alternatives' attempts at the same part, if this is the default algorithm's.
    pub alternatives: Vec<Attempt>,
}

#[derive(Clone)]
pub enum Verdict {
    /// The answer is the same as a known one.
    Correct,
    /// The answer differs from this known one.
    Wrong(KnownAnswer),
    /// There is an answer, but nothing to check it against.
    Unchecked,
    /// The part is not written yet, or an alternative has declined it.
    Unsolved { reason: String },
    /// The part gave an error, panicked, ended its worker or ran out of time.
    Failed { error: String },
}

impl Verdict {
    /// Judges `answer` by the first of the `known` answers that it can be compared with.
    fn for_answer(answer: &str, known: &[KnownAnswer]) -> Self {
        match known.iter().find(|known| known.can_judge(answer)) {
            None => Self::Unchecked,
            Some(known) if is_same_answer(answer, &known.answer) => Self::Correct,
            Some(known) => Self::Wrong(known.clone()),
        }
    }

    /// The word for this verdict in JSON and in the summary.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(_) => "wrong",
            Self::Unchecked => "unchecked",
            Self::Unsolved { .. } => "unsolved",
            Self::Failed { .. } => "failed",
        }
    }
}

impl Attempt {
    /// Gives the outcome of a task its verdict. Where the `known` answers differ, the first counts.
    pub fn judge(task: Task, outcome: Timed<Outcome>, known: &[KnownAnswer]) -> Self {
        let verdict = match &outcome.value {
            Outcome::Answer(answer) => Verdict::for_answer(answer, known),
            Outcome::Unsolved(reason) => Verdict::Unsolved { reason: reason.clone() },
            Outcome::Absent => Verdict::Unsolved { reason: "no such part".into() },
            Outcome::Failed(error) => Verdict::Failed { error: format_error(error) },
        };
        let answer = match outcome.value {
            Outcome::Answer(answer) => answer,
            _ => String::new(),
        };
        let mut attempt =
            Self { task, answer, verdict, timing: None, fallback: None, alternatives: Vec::new() };
        if attempt.may_be_right() {
            attempt.timing = Some(Timing::once(outcome.time));
        }
        attempt
    }

    /// Replaces the time of the single run by that of the samples. If a sample failed or gave another
    /// answer, the attempt has failed.
    pub fn apply_samples(&mut self, measured: &Measured) {
        let kind = StepKind::Part(self.task.part);
        self.timing = measured.timing_of(kind);
        if let Some(error) = measured.error_of(kind) {
            self.verdict = Verdict::Failed { error: format_error(error) };
        }
    }

    /// Is the verdict [`Verdict::Failed`]? A wrong answer does not count as that.
    pub fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed { .. })
    }

    /// Is there an answer, and one that is not known to be wrong?
    pub fn may_be_right(&self) -> bool {
        matches!(self.verdict, Verdict::Correct | Verdict::Unchecked)
    }

    /// A message that says what went wrong, if the attempt has failed or its answer is wrong.
    pub fn fault(&self) -> Option<String> {
        let task = &self.task;
        match &self.verdict {
            Verdict::Failed { error } => Some(format!("{task}: {error}")),
            Verdict::Wrong(known) => {
                let expected = printable(&known.answer);
                let found = printable(&self.answer);
                Some(format!("{task}: expected {expected}, found {found}{}", known.file_suffix()))
            }
            Verdict::Correct | Verdict::Unchecked | Verdict::Unsolved { .. } => None,
        }
    }
}
