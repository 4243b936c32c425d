//! What came of running a day. [`Attempt::judge`] decides every verdict.

use common::Part;
use common::harness::{Outcome, Request, bare, describe, printable};

use crate::store::KnownAnswer;
use crate::timing::Timing;

/// It grows as the day's steps finish.
pub struct DayRun<'a> {
    pub request: &'a Request<'a>,
    pub parse: Option<Timing>,
    /// Why the input or its recorded answers could not be used.
    pub error: Option<String>,
    pub parts: Vec<PartRun>,
    pub save_error: Option<String>,
    pub is_finished: bool,
}

pub struct PartRun {
    pub part: Part,
    pub default: Attempt,
    /// Each is judged against the known answer, or else against the default's.
    pub alternatives: Vec<(String, Attempt)>,
}

/// One algorithm's go at one part.
pub struct Attempt {
    /// Empty if there is none.
    pub answer: String,
    pub verdict: Verdict,
    /// Only an answer that may be right has a time.
    pub timing: Option<Timing>,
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
    /// `None` if the day has no such part.
    pub fn judge(outcome: Outcome, known: Option<KnownAnswer>) -> Option<Self> {
        let (answer, verdict) = match (outcome, known) {
            (Outcome::Absent, _) => return None,
            (Outcome::Unsolved(reason), _) => (String::new(), Verdict::Unsolved { reason }),
            (Outcome::Failed(error), _) => (String::new(), Verdict::Failed(describe(&error))),
            (Outcome::Answer(answer), None) => (answer, Verdict::Unchecked),
            (Outcome::Answer(answer), Some(known)) if bare(&answer) == bare(&known.answer) => {
                (answer, Verdict::Correct)
            }
            (Outcome::Answer(answer), Some(known)) => (answer, Verdict::Wrong(known)),
        };
        Some(Self { answer, verdict, timing: None })
    }

    pub fn may_be_right(&self) -> bool {
        matches!(self.verdict, Verdict::Correct | Verdict::Unchecked)
    }

    fn fault(&self) -> Option<String> {
        match &self.verdict {
            Verdict::Failed(error) => Some(error.clone()),
            Verdict::Wrong(expected) => {
                let wanted = printable(&expected.answer);
                Some(format!(
                    "expected {wanted}, found {}{}",
                    printable(&self.answer),
                    expected.origin()
                ))
            }
            _ => None,
        }
    }
}

impl PartRun {
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let own = self.default.fault().map(|fault| format!("part {}: {fault}", self.part));
        own.into_iter().chain(self.alternatives.iter().filter_map(|(name, attempt)| {
            Some(format!("part {} by {name}: {}", self.part, attempt.fault()?))
        }))
    }
}

impl<'a> DayRun<'a> {
    pub fn new(request: &'a Request) -> Self {
        let parts = Vec::new();
        Self { request, parse: None, error: None, parts, save_error: None, is_finished: false }
    }

    /// Everything that makes this run a failure.
    pub fn faults(&self) -> Vec<String> {
        let parts = self.parts.iter().flat_map(PartRun::faults);
        self.error.clone().into_iter().chain(parts).chain(self.save_error.clone()).collect()
    }
}
