//! What runs a day, in its own binary and in the runner. A day needs none of it.

mod check;
mod day_main;
pub(crate) mod entry;
mod errand;
mod input;
mod limits;
mod panics;
mod problem;
mod released;
mod request;
mod terminal;

pub use crate::day::{is_same_answer, trim_answer};
pub use crate::diagnostic::{format_cause, format_error, preformatted_error, printable};
pub use crate::duration::{format_duration, format_seconds};
pub use crate::progress::{StatusLine, redirect_progress};
pub use check::{check_examples, is_answered_example};
pub use errand::DayBinary;
pub use input::{Source, check_links, input_path, read_text, workspace_root};
pub use limits::{with_deep_stack, with_deep_stack_in_all_threads};
pub use problem::{Outcome, Parsed, Problem, PuzzleInput, UsageError};
#[doc(hidden)]
pub use released::*;
pub use request::{Request, day_arguments, shared_arguments};
pub use terminal::{exit_code, is_closed_pipe, note, run_command};
