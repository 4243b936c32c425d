//! The results of running one day on one input.

use anyhow::Error;
use harness::Part;
use harness::output::Failure;
use harness::solving::Request;

use super::attempt::Attempt;
use crate::timing::{Timing, Versus};

/// A day's results.
#[derive(Clone)]
pub struct DayRun {
    pub request: Request,
    pub parse: Option<Timing>,
    /// Why the day as a whole failed: its input, its parse or its recorded answers were of no use.
    pub error: Option<Failure>,
    /// The default algorithm's attempt at each part. Each holds the alternatives' attempts.
    pub parts: Vec<Attempt>,
    /// The most memory that the day's first plain run held, where the system tells.
    pub peak_bytes: Option<u64>,
    /// How the sum of the steps compares with the baseline's.
    pub versus: Option<Versus>,
    /// Why `--save` could not write the answers.
    pub save_error: Option<Failure>,
}

/// The result of one step, which no later step will change.
#[derive(Clone, Copy)]
pub enum StepResult<'a> {
    Parse(Timing),
    Part(&'a Attempt),
}

impl StepResult<'_> {
    pub fn name(self) -> String {
        match self {
            Self::Parse(_) => "parse".to_owned(),
            Self::Part(attempt) => attempt.task.to_string(),
        }
    }

    pub fn timing(self) -> Option<Timing> {
        match self {
            Self::Parse(timing) => Some(timing),
            Self::Part(attempt) => attempt.timing,
        }
    }
}

impl DayRun {
    /// A run that has no results yet.
    pub fn new(request: &Request) -> Self {
        Self {
            request: request.clone(),
            parse: None,
            error: None,
            parts: Vec::new(),
            peak_bytes: None,
            versus: None,
            save_error: None,
        }
    }

    /// A run that has failed as a whole.
    pub fn failed(request: &Request, error: &Error) -> Self {
        Self { error: Some(Failure::of(error)), ..Self::new(request) }
    }

    /// The default algorithm's attempt at `part`, if it has made one.
    pub fn part(&self, part: Part) -> Option<&Attempt> {
        self.parts.iter().find(|attempt| attempt.task.part == part)
    }

    /// The result of the parse, and then that of each part.
    pub fn steps(&self) -> impl Iterator<Item = StepResult<'_>> {
        let parse = self.parse.map(StepResult::Parse);
        parse.into_iter().chain(self.parts.iter().map(StepResult::Part))
    }

    /// Does anything make this run a failure?
    pub fn has_fault(&self) -> bool {
        let has_faulty_part = self.parts.iter().any(|attempt| !attempt.faults().is_empty());
        has_faulty_part || self.error.is_some() || self.save_error.is_some()
    }
}
