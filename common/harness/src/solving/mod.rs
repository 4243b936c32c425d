//! Solves a day's input, and judges the answers.
//!
//! A [`Request`] reads its input and gives [`Problems`], which follow the `schedule`. Parsing one of
//! those gives a [`Parsed`], solving a part of that gives an [`Outcome`], and the `evidence` makes it
//! a [`Verdict`].

mod abort;
mod assertions;
mod evidence;
mod outcome;
mod parsed;
mod problem;
mod problems;
mod request;
mod schedule;
mod source;
mod stack;
mod verdict;

pub use crate::day::{Algorithm, Timed};
pub(crate) use abort::exit_on_abort;
pub use outcome::Outcome;
pub use parsed::Parsed;
pub(crate) use parsed::ParsedProblems;
pub use problem::{Problem, PuzzleInput};
pub use problems::{Contender, PartResult, Problems};
pub use request::Request;
pub use schedule::{Parts, Role, Turn};
pub use source::Source;
pub(crate) use stack::with_deep_stack_in_all_threads;
pub use verdict::{Judged, KnownAnswer, KnownFrom, Verdict};
