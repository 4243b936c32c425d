//! The results of running one day on one input.

use common::harness::Request;

use super::verdict::{Attempt, Verdict};
use crate::timing::{Timing, Versus};

/// A day's results so far. They are filled in as its steps finish.
pub struct DayRun<'a> {
    pub request: &'a Request<'a>,
    pub parse: Option<Timing>,
    /// Why the day as a whole failed: its input, its parse or its recorded answers were of no use.
    pub error: Option<String>,
    /// The default algorithm's attempt at each part. Each holds the alternatives' attempts.
    pub parts: Vec<Attempt>,
    /// The most memory that the day's first plain run held, where the system tells.
    pub peak_bytes: Option<u64>,
    /// How the sum of the steps compares with the baseline's.
    pub versus: Option<Versus>,
    /// Why `--save` could not write the answers.
    pub save_error: Option<String>,
    pub is_finished: bool,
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

    /// Has the default algorithm given another answer than one that is stored in a file?
    pub fn contradicts_stored_answer(&self) -> bool {
        self.parts.iter().any(|attempt| match &attempt.verdict {
            Verdict::Wrong(known) => known.file.is_some(),
            _ => false,
        })
    }

    /// A message for each thing that makes this run a failure. There are none if it is a success.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        faults.extend(self.parts.iter().filter_map(Attempt::fault));
        for default in &self.parts {
            faults.extend(default.alternatives.iter().filter_map(Attempt::fault));
        }
        if let Some(error) = &self.error {
            faults.push(error.clone());
        }
        if let Some(error) = &self.save_error {
            faults.push(error.clone());
        }
        faults
    }
}
