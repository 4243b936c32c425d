#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod cli;
mod day;
mod diagnostic;
mod entry;
mod example;
mod input;
pub mod parse;
mod problem;
mod progress;
mod terminal;

pub use day::{Alternative, Day, Flag, Part, skip, unsolved};
pub use entry::Entry;
pub use example::Example;
pub use progress::Progress;

/// What the `runner` crate needs to run a day. A day needs none of it.
pub mod harness {
    pub use crate::cli::{day_arguments, shared_arguments};
    pub use crate::diagnostic::{describe, printable};
    pub use crate::input::{Source, input_path, read_text};
    pub use crate::problem::{BadFlag, Outcome, Parsed, Problem, Request};
    pub use crate::terminal::{is_closed_pipe, note, run_command};
}
