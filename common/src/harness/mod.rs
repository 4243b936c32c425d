//! What runs a day, in its own binary and in the runner. A day needs none of it.

mod arguments;
mod check;
mod day_main;
pub(crate) mod entry;
mod errand;
mod guard;
mod input;
mod problem;
mod request;
mod terminal;

pub use crate::day::bare;
pub use crate::diagnostic::{describe, described, printable, reason};
pub use crate::progress::redirect_progress;
pub use crate::status::{StatusLine, wait};
pub use arguments::{day_arguments, shared_arguments};
pub use check::{check_examples, is_answered_example};
pub use errand::DayBinary;
pub use guard::stack::{with_deep_stack, with_deep_stacks};
pub use input::{Source, check_links, input_path, read_text, workspace_root};
pub use problem::{BadFlag, Outcome, Parsed, Problem, Question};
pub use request::Request;
pub use terminal::{exit_code, is_closed_pipe, note, run_command};
