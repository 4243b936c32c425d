//! How errors, times and progress are shown to the user, and how a program exits.

mod diagnostic;
mod duration;
mod exit;
mod printable;
mod progress;
mod status_line;

pub use diagnostic::{Failure, error_at, format_error, locate};
pub use duration::{format_duration, format_seconds};
pub use exit::{UsageError, exit_code, is_closed_pipe, note, run_command};
pub use printable::{display_path, printable, printable_lines, quoted};
pub use progress::Progress;
pub(crate) use progress::redirect_progress;
pub use status_line::StatusLine;
