//! What a day implements.

mod example;
pub mod functions;
mod solver;

use std::fmt::{self, Display};
use std::io::Write;

use anyhow::Result;

pub use example::{Example, is_same_answer, trim_answer};
pub(crate) use solver::Solver;

const UNSOLVED: &str = "not solved yet";
const NO_EXPLANATION: &str = "This day has no explanation.";

/// One half of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// One puzzle, implemented on its parsed input. Both parts share one parse.
///
/// `'a` is the life of the input's text, for a puzzle that keeps slices of it.
pub trait Day<'a>: Sized {
    /// The year of the event.
    const YEAR: u16;
    /// The day of December.
    const DAY: u8;
    /// The puzzle's title.
    const TITLE: &'static str;
    /// The examples from the puzzle's text, with their answers.
    const EXAMPLES: &'static [Example];
    /// Set this in a day that writes [`explain`](Self::explain), so that `--help` lists `--explain`.
    const EXPLAINS: bool = false;

    /// Parses text that is not blank, has `\n` between its lines, and has none after the last.
    fn parse(input: &'a str) -> Result<Self>;

    /// The answer to part 1, or [`unsolved`].
    fn part1(&self) -> Result<impl Display>;

    /// The answer to part 2, or [`unsolved`]. The last day of a year leaves this out.
    fn part2(&self) -> Result<impl Display> {
        Err::<u8, _>(NoAnswer::Absent.into())
    }

    /// The day's own command-line flags.
    fn flags() -> Vec<Flag<Self>> {
        Vec::new()
    }

    /// Other algorithms, which `runner --compare` holds against the default.
    fn alternatives() -> Vec<Alternative<Self>> {
        Vec::new()
    }

    /// Writes the worked solution that `--explain` shows.
    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        Ok(writeln!(out, "{NO_EXPLANATION}")?)
    }
}

/// A `--name VALUE` flag that changes a constant of the puzzle, after it is parsed.
pub struct Flag<D> {
    pub(crate) info: FlagInfo,
    pub(crate) set: Setter<D>,
}

type Setter<D> = fn(&mut D, &str) -> Result<()>;

/// What a command line needs of a [`Flag`].
pub(crate) struct FlagInfo {
    pub name: &'static str,
    pub help: &'static str,
    pub only: Option<Part>,
}

impl<D> Flag<D> {
    /// A flag whose value `set` stores in the puzzle. An error from `set` is a bad command line.
    pub fn new(name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo { name, help, only: None }, set }
    }

    /// A flag that changes only `part`, so the other part's answer is still checked.
    pub fn for_part(part: Part, name: &'static str, help: &'static str, set: Setter<D>) -> Self {
        Self { info: FlagInfo { name, help, only: Some(part) }, set }
    }
}

/// Another way to reach the same answers.
pub struct Alternative<D> {
    pub(crate) name: &'static str,
    pub(crate) solve: fn(&D, Part) -> Result<String>,
}

impl<D> Alternative<D> {
    /// An algorithm that answers either part, or declines with [`skip`].
    pub fn new(name: &'static str, solve: fn(&D, Part) -> Result<String>) -> Self {
        Self { name, solve }
    }
}

/// The body of a part that is not written yet. It is reported as `unsolved`, and is no failure.
pub fn unsolved() -> Result<u64> {
    skip(UNSOLVED)
}

/// What an [`Alternative`] returns when it does not suit the input.
pub fn skip<T>(reason: impl Display) -> Result<T> {
    Err(NoAnswer::Skipped(reason.to_string()).into())
}

/// Reasons for giving no answer that are not failures. They travel as errors, so that a part's
/// signature stays a plain `Result`.
#[derive(Debug)]
pub(crate) enum NoAnswer {
    Absent,
    Skipped(String),
}

impl Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Skipped(reason) = self { reason } else { "no such part" })
    }
}

impl std::error::Error for NoAnswer {}
