//! The ways for a part to give no answer without failing.

use std::fmt::{self, Display};

use anyhow::{Result, bail};

/// Stands in for the body of a part that is not written yet, whatever the type of its answer. A run
/// reports the part as `unsolved`, which is not a failure. In `parse`, it leaves both parts unsolved.
///
/// It takes the part's input only so that the compiler does not warn that the input is unused.
///
/// ```
/// fn part2(input: &[&str]) -> anyhow::Result<usize> {
///     common::not_solved_yet(input)
/// }
///
/// assert_eq!(part2(&[]).unwrap_err().to_string(), "not solved yet");
/// ```
pub fn not_solved_yet<T>(_input: impl Sized) -> Result<T> {
    Err(NoAnswer::Unsolved.into())
}

/// Stands in for the body of a part that is not written yet, and whose answer is a `u64`. It suits
/// a part that returns `Result<impl Display>`, where [`not_solved_yet`] could not infer a type.
pub fn unsolved() -> Result<u64> {
    Err(NoAnswer::Unsolved.into())
}

/// Declines to answer, for this reason. An [`Alternative`](crate::Alternative) returns it when the
/// input does not suit it.
pub fn skip<T>(reason: impl Display) -> Result<T> {
    Err(NoAnswer::Skipped(reason.to_string()).into())
}

/// Stands in for part 2 of a day that has only one part.
pub fn absent<T>() -> Result<T> {
    bail!("no such part")
}

/// A reason for giving no answer that is not a failure. It travels as an error, so that a part's
/// signature can be a plain `Result`.
#[derive(Clone, Debug)]
pub(crate) enum NoAnswer {
    /// The part is not written yet.
    Unsolved,
    /// The function returned `None`. That fails an example with an answer, and is otherwise unsolved.
    GaveNone,
    /// The algorithm declined, for this reason.
    Skipped(String),
}

impl Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolved | Self::GaveNone => f.write_str("not solved yet"),
            Self::Skipped(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for NoAnswer {}
