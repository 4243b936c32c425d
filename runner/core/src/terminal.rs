//! Printing results and warnings.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Error, Result};
use harness::output::{is_closed_pipe, note};

/// Writes a line to standard output. A closed pipe is no error, since the command may still have
/// answers to store and an exit code to give.
pub fn print_line(line: impl Display) -> Result<()> {
    // This stream drops colours in a pipe, and under NO_COLOR.
    let written = anstream::stdout().write_all(format!("{line}\n").as_bytes());
    match written.context("cannot write the report") {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written,
    }
}

/// Tells the user of an error that the command can go on after.
pub fn warn(error: &Error) {
    note(format_args!("warning: {error:#}"));
}
