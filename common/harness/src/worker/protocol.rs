//! What the runner and a worker say to each other.

use nanoserde::{DeBin, SerBin};

use super::step::Step;
use crate::day::Description;
use crate::output::Failure;
use crate::solving::{Outcome, PuzzleInput};

/// The argument that makes an executable a worker. Its number is the protocol's version, so raise it
/// whenever a type here or inside these changes. An executable of another version then turns the
/// argument down, and ends.
pub const WORKER_ARGUMENT: &str = "--aoc-worker-v4";

/// The first thing that a worker is told.
#[derive(SerBin, DeBin)]
pub enum Job {
    /// Reply with [`Message::Days`].
    Describe,
    /// Reply with [`Message::Ready`], and then carry out orders for this day and input.
    Solve { day_name: String, checkout: Option<String>, input: PuzzleInput, purpose: Purpose },
}

/// What a worker's steps are run for.
#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Purpose {
    Answers,
    /// They are one sample among many, so the stack starts at a random place.
    Sample,
}

/// What the runner tells a worker to do with its input. Each order gets one reply.
#[derive(SerBin, DeBin)]
pub enum Order {
    /// Run a step once, and time it.
    Run(Step),
    /// Time many repeats of a step that has been run.
    Repeat(Step, Repeats),
}

/// What each repeat of a step works on.
#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Repeats {
    /// Fresh runs of the steps before it.
    Afresh,
    /// The parse that its first run used.
    InPlace,
}

/// What a worker tells the runner.
#[derive(SerBin, DeBin)]
pub enum Message {
    /// These are all the days that the executable has.
    Days(Vec<Description>),
    /// The worker has taken its input, and waits for orders.
    Ready,
    /// The day's progress bar now looks like this, or is gone. The reply is still to come.
    Progress(Option<String>),
    /// The parse has taken this many nanoseconds.
    Parsed(u64),
    ParseFailed(Failure),
    /// The input has parsed, but the user has given one of the day's flags a bad value.
    BadFlag(String),
    /// This is what has come of the task, in this many nanoseconds.
    Solved(Outcome, u64),
    /// The median of the repeats in nanoseconds, unless one failed or gave another answer.
    Repeated(Option<u64>),
}
