//! The ways for a part to give no answer without failing.

use std::fmt::{self, Display};

use anyhow::Result;

/// Stands in for the body of a part that is not written yet, and whose answer is a `u64`. A run
/// reports the part as `unsolved`, which is not a failure.
pub fn unsolved() -> Result<u64> {
    Err(NoAnswer::Unsolved.into())
}

/// Declines to answer, for this reason. An [`Alternative`](crate::Alternative) returns it when the
/// input does not suit it.
pub fn skip<T>(reason: impl Display) -> Result<T> {
    Err(NoAnswer::Skipped(reason.to_string()).into())
}

/// Stands in for part 2 of a day that has only one part.
pub fn absent() -> Result<String> {
    Err(NoAnswer::Absent.into())
}

/// A reason for giving no answer that is not a failure. It travels as an error, so that a part's
/// signature can be a plain `Result`.
#[derive(Debug)]
pub(crate) enum NoAnswer {
    /// The day has no such part.
    Absent,
    /// The part is not written yet.
    Unsolved,
    /// The algorithm declined, for this reason.
    Skipped(String),
}

impl Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("no such part"),
            Self::Unsolved => f.write_str("not solved yet"),
            Self::Skipped(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for NoAnswer {}
