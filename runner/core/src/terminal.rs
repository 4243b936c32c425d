//! The runner's standard output.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Error, Result};
use common::harness::note;

/// A closed pipe does not stop the command, which may have answers to store and an exit code to give.
pub fn print_line(line: impl Display) -> Result<()> {
    // This stream drops colours in a pipe, and under NO_COLOR.
    match anstream::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the report"),
    }
}

/// For an error that stops nothing.
pub fn warn(error: &Error) {
    note(format_args!("warning: {error:#}"));
}
