//! The code that runs a day, both in its own binary and in the runner. A day needs none of it.
//!
//! A command line becomes a [`Request`], which reads the input and gives [`Problem`]s. Parsing a
//! problem gives a [`Parsed`], and solving one of its parts gives an [`Outcome`].

mod abort;
mod arguments;
mod assertions;
mod check;
mod clean;
mod day_main;
pub(crate) mod entry;
mod exit;
mod outcome;
mod panics;
mod parsed;
mod paths;
mod problem;
mod query;
mod query_client;
mod query_server;
mod read;
mod released;
mod request;
mod solved_part;
mod source;
mod stack;

pub use crate::answer::{is_same_answer, trim_answer};
pub use crate::diagnostic::{format_cause, format_error, preformatted_error};
pub use crate::duration::{format_duration, format_seconds};
pub use crate::printable::printable;
pub use crate::progress::redirect_progress;
pub use crate::status_line::StatusLine;
pub use arguments::{day_arguments, shared_arguments};
pub use check::{check_examples, is_answered_example};
pub use exit::{UsageError, exit_code, is_closed_pipe, note, run_command};
pub use outcome::Outcome;
pub use parsed::Parsed;
pub use paths::{input_path, workspace_root};
pub use problem::{Problem, PuzzleInput};
pub use query_client::DayExecutable;
pub use read::{check_links, read_text};
#[doc(hidden)]
pub use released::*;
pub use request::Request;
pub use source::Source;
pub use stack::{with_deep_stack, with_deep_stack_in_all_threads};
