#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[cfg(unix)]
mod abort;
mod arguments;
mod check;
mod cli;
mod day;
mod diagnostic;
mod entry;
mod entry_methods;
mod example;
mod grid;
mod input;
mod panics;
pub mod parse;
mod part;
mod point;
mod problem;
mod progress;
mod request;
mod stack;
mod status;
mod terminal;

pub use day::{Alternative, Day, Flag, skip, unsolved};
pub use entry::{__entry, __parse, Entry};
pub use example::Example;
pub use grid::Grid;
pub use part::Part;
pub use point::Point;
pub use progress::Progress;

/// What the runner needs to run a day. A day needs none of it.
pub mod harness {
    pub use crate::arguments::{day_arguments, shared_arguments};
    pub use crate::check::check_examples;
    pub use crate::diagnostic::{describe, described, printable};
    pub use crate::example::bare;
    pub use crate::input::{Source, input_path, read_text};
    pub use crate::problem::{BadFlag, Outcome, Parsed, Problem, Question};
    pub use crate::progress::redirect_progress;
    pub use crate::request::Request;
    pub use crate::stack::with_deep_stack;
    pub use crate::status::{StatusLine, wait};
    pub use crate::terminal::{exit_code, is_closed_pipe, note, run_command};
}
