//! What the runner and a worker say to each other.

use nanoserde::{DeBin, SerBin};

use super::step::{Step, Task};
use crate::day::Description;
use crate::output::Failure;
use crate::solving::{Outcome, PuzzleInput, Timed};

/// The argument that makes an executable a worker. Its number is the protocol's version, so raise it
/// whenever a type here or inside these changes. An executable of another version then turns the
/// argument down, and ends.
pub const WORKER_ARGUMENT: &str = "--aoc-worker-v3";

/// The first thing that a worker is told.
#[derive(SerBin, DeBin)]
pub enum Job {
    /// Reply with [`Message::Days`].
    Describe,
    /// Reply with [`Message::Ready`], and then carry out orders for this day and input.
    Solve { day_name: String, input: PuzzleInput, purpose: Purpose },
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
    /// Time the latest step many times, each time after fresh runs of the steps before it.
    RepeatAfresh,
    /// Time a task that has been solved many times, always on the parse that the worker holds.
    RepeatInPlace(Task),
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
    Parsed(Timed<()>),
    ParseFailed(Failure),
    /// The input has parsed, but the user has given one of the day's flags a bad value.
    BadFlag(String),
    Solved(Timed<Outcome>),
    /// The median time of the repeats, unless one failed or gave another answer.
    Repeated(Option<Timed<()>>),
}
