//! What came of solving a part, before it is judged.

use std::time::Duration;

use anyhow::{Result, bail};
use nanoserde::{DeBin, SerBin};

use crate::day::{NoAnswer, Part, Timed};
use crate::output::Failure;

/// What came of solving a part.
#[derive(Debug, SerBin, DeBin)]
pub enum Outcome {
    /// The part gave this answer, which has no white space at its end.
    Answer(String),
    /// The part is not written yet, or an alternative declined, for this reason.
    Unsolved(String),
    /// The part returned `None`.
    GaveNone,
    /// The part returned an error, or panicked.
    Failed(Failure),
}

impl Outcome {
    /// Sorts what a part returned into an answer, a failure, or a reason for having no answer.
    pub(super) fn from_result(result: Result<String>) -> Self {
        match result {
            Ok(mut answer) => {
                answer.truncate(answer.trim_end().len());
                Self::Answer(answer)
            }
            Err(error) => match error.downcast_ref::<NoAnswer>() {
                Some(NoAnswer::GaveNone) => Self::GaveNone,
                Some(reason) => Self::Unsolved(reason.to_string()),
                None => Self::Failed(Failure::of(&error)),
            },
        }
    }

    /// Gives the answer, or an error that says why `part` has none.
    pub fn into_answer(self, part: Part) -> Result<String> {
        match self {
            Self::Answer(answer) => Ok(answer),
            Self::Unsolved(_) | Self::GaveNone => bail!("part {part} is unsolved"),
            Self::Failed(failure) => Err(failure.into()),
        }
    }
}

impl Timed<Outcome> {
    /// The outcome of a part that could not be run to its end.
    pub fn failed(error: &anyhow::Error) -> Self {
        Self { value: Outcome::Failed(Failure::of(error)), time: Duration::ZERO }
    }
}
