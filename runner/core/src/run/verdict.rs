//! What came of running a day. Every verdict is decided here.

use std::time::Duration;

use common::harness::{Outcome, Request, format_error, printable, trim_answer};

use crate::store::KnownAnswer;
use crate::timing::{Measured, Timing, Versus};
use crate::worker::{Step, Task};

/// It grows as the day's steps finish.
pub struct DayRun<'a> {
    pub request: &'a Request<'a>,
    pub parse: Option<Timing>,
    /// Why the input or its recorded answers could not be used.
    pub error: Option<String>,
    /// By the default algorithm.
    pub parts: Vec<Attempt>,
    pub peak_bytes: Option<u64>,
    /// The sum of the steps, against the baseline's.
    pub versus: Option<Versus>,
    pub save_error: Option<String>,
    pub is_finished: bool,
}

/// One algorithm's go at one part.
pub struct Attempt {
    pub task: Task,
    /// Empty if there is none.
    pub answer: String,
    pub verdict: Verdict,
    /// Only an answer that may be right has a time.
    pub timing: Option<Timing>,
    /// What was run in place of an alternative that declined.
    pub stand_in: Option<Task>,
    /// Of the default's. Each is judged against the known answer, or else against this one.
    pub alternatives: Vec<Attempt>,
}

#[derive(Clone)]
pub enum Verdict {
    Correct,
    Wrong(KnownAnswer),
    Unchecked,
    Unsolved { reason: String },
    Failed(String),
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(_) => "wrong",
            Self::Unchecked => "unchecked",
            Self::Unsolved { .. } => "unsolved",
            Self::Failed(_) => "failed",
        }
    }
}

impl Attempt {
    pub fn judge(task: Task, (outcome, time): (Outcome, Duration), known: &[KnownAnswer]) -> Self {
        let (answer, verdict) = match outcome {
            Outcome::Absent => (String::new(), Verdict::Unsolved { reason: "no such part".into() }),
            Outcome::Unsolved(reason) => (String::new(), Verdict::Unsolved { reason }),
            Outcome::Failed(error) => (String::new(), Verdict::Failed(format_error(&error))),
            Outcome::Answer(answer) => match known.iter().find(|it| it.can_judge(&answer)) {
                None => (answer, Verdict::Unchecked),
                Some(known) if trim_answer(&answer) == trim_answer(&known.answer) => {
                    (answer, Verdict::Correct)
                }
                Some(known) => (answer, Verdict::Wrong(known.clone())),
            },
        };
        let alternatives = Vec::new();
        let attempt = Self { task, answer, verdict, timing: None, stand_in: None, alternatives };
        Self { timing: attempt.may_be_right().then(|| Timing::once(time)), ..attempt }
    }

    /// An answer that could not be given again has failed.
    pub fn take_samples(&mut self, measured: &Measured) {
        let part = self.task.part;
        self.timing = measured.timings.iter().find(|it| it.0 == Some(part)).map(|it| it.1);
        if let Some((_, error)) = measured.failures.iter().find(|it| it.0 == part) {
            self.verdict = Verdict::Failed(format_error(error));
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed(_))
    }

    pub fn may_be_right(&self) -> bool {
        matches!(self.verdict, Verdict::Correct | Verdict::Unchecked)
    }

    pub fn fault(&self) -> Option<String> {
        let step = Step::Solve(self.task.clone());
        match &self.verdict {
            Verdict::Failed(error) => Some(format!("{step}: {error}")),
            Verdict::Wrong(known) => {
                let [wanted, found] = [&known.answer, &self.answer].map(|it| printable(it));
                Some(format!("{step}: expected {wanted}, found {found}{}", known.origin()))
            }
            _ => None,
        }
    }
}

impl<'a> DayRun<'a> {
    pub fn new(request: &'a Request) -> Self {
        Self {
            request,
            parse: None,
            error: None,
            parts: Vec::new(),
            peak_bytes: None,
            versus: None,
            save_error: None,
            is_finished: false,
        }
    }

    pub fn contradicts_a_file(&self) -> bool {
        self.parts.iter().any(|it| matches!(&it.verdict, Verdict::Wrong(it) if it.file.is_some()))
    }

    /// Everything that makes this run a failure.
    pub fn faults(&self) -> Vec<String> {
        let alternatives = self.parts.iter().flat_map(|default| &default.alternatives);
        let faults = self.parts.iter().chain(alternatives).filter_map(Attempt::fault);
        faults.chain(self.error.clone()).chain(self.save_error.clone()).collect()
    }
}
