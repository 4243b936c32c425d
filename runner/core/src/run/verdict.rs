//! What came of running a day.

use common::harness::{Outcome, Request, Source, bare, describe, printable};
use common::{Entry, Part};

use crate::timing::Timing;

/// It grows as the day's steps finish.
pub struct DayRun<'a> {
    pub entry: &'a Entry,
    pub source: &'a Source,
    /// The time of the parse, or why the input or its recorded answers could not be used.
    pub parse: Result<Timing, String>,
    pub parts: Vec<PartRun>,
    pub save_error: Option<String>,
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

pub enum Verdict {
    Correct,
    Wrong(Expected),
    Unchecked,
    Unsolved { reason: String },
    Failed { error: String },
}

#[derive(Clone)]
pub struct Expected {
    pub answer: String,
    /// The `.answers` file, if that is where the answer is from.
    pub file: Option<String>,
}

impl Expected {
    /// Words to put after a mismatch.
    pub fn origin(&self) -> String {
        self.file.as_ref().map(|file| format!(" ({file})")).unwrap_or_default()
    }
}

impl Attempt {
    /// `None` if the day has no such part.
    pub fn judge(outcome: Outcome, expected: Option<&Expected>) -> Option<Self> {
        let (answer, verdict) = match (outcome, expected) {
            (Outcome::Absent, _) => return None,
            (Outcome::Unsolved(reason), _) => (String::new(), Verdict::Unsolved { reason }),
            (Outcome::Failed(error), _) => {
                (String::new(), Verdict::Failed { error: describe(&error) })
            }
            (Outcome::Answer(answer), None) => (answer, Verdict::Unchecked),
            (Outcome::Answer(answer), Some(known)) if bare(&answer) == bare(&known.answer) => {
                (answer, Verdict::Correct)
            }
            (Outcome::Answer(answer), Some(known)) => (answer, Verdict::Wrong(known.clone())),
        };
        Some(Self { answer, verdict, timing: None })
    }

    pub fn may_be_right(&self) -> bool {
        matches!(self.verdict, Verdict::Correct | Verdict::Unchecked)
    }

    fn fault(&self) -> Option<String> {
        match &self.verdict {
            Verdict::Failed { error } => Some(error.clone()),
            Verdict::Wrong(expected) => {
                let (wanted, found) = (printable(&expected.answer), printable(&self.answer));
                Some(format!("expected {wanted}, found {found}{}", expected.origin()))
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
    pub fn new(request: &'a Request, parse: Result<Timing, String>) -> Self {
        let Request { entry, source, .. } = request;
        Self { entry, source, parse, parts: Vec::new(), save_error: None }
    }

    /// Everything that makes this run a failure.
    pub fn faults(&self) -> Vec<String> {
        let parts = self.parts.iter().flat_map(PartRun::faults);
        self.parse.clone().err().into_iter().chain(parts).chain(self.save_error.clone()).collect()
    }
}
