//! What came of solving a part.

use anyhow::{Error, Result, bail};

use super::exit::UsageError;
use crate::day::{NoAnswer, Part};
use crate::diagnostic::{format_error, preformatted_error};

/// What came of solving a part.
#[derive(Debug)]
pub enum Outcome {
    /// The part gave this answer, which has no white space at its end.
    Answer(String),
    /// The part is not written yet, or an alternative declined, for this reason.
    Unsolved(String),
    /// The day has no such part.
    Absent,
    /// The part returned an error, or panicked.
    Failed(Error),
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
                Some(NoAnswer::Absent) => Self::Absent,
                Some(reason) => Self::Unsolved(reason.to_string()),
                None => Self::Failed(error),
            },
        }
    }

    /// Gives the answer, or an error that says why `part` has none.
    pub fn into_answer(self, part: Part) -> Result<String> {
        match self {
            Self::Answer(answer) => Ok(answer),
            Self::Unsolved(_) => bail!("part {part} is unsolved"),
            Self::Absent => bail!("this day has no part {part}"),
            Self::Failed(error) => Err(error),
        }
    }

    /// Encodes the outcome for another process, as the name of its kind and then its text.
    ///
    /// The names must never change, because the runner also talks to builds of older commits.
    pub fn to_wire(&self) -> (&'static str, String) {
        match self {
            Self::Answer(answer) => ("answer", answer.clone()),
            Self::Unsolved(reason) => ("unsolved", reason.clone()),
            Self::Absent => ("absent", String::new()),
            Self::Failed(error) if error.is::<UsageError>() => ("flag", error.to_string()),
            Self::Failed(error) => ("failed", format_error(error)),
        }
    }

    /// Decodes an outcome that [`Self::to_wire`] encoded. An unknown `kind` counts as a failure.
    pub fn from_wire(kind: &str, text: &str) -> Self {
        match kind {
            "answer" => Self::Answer(text.into()),
            "unsolved" => Self::Unsolved(text.into()),
            "absent" => Self::Absent,
            "flag" => Self::Failed(UsageError(text.into()).into()),
            _ => Self::Failed(preformatted_error(text.into())),
        }
    }
}
