//! How a program starts, complains and ends.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::{ArgMatches, Command};

use super::problem::UsageError;
use crate::diagnostic::format_error;

const BAD_COMMAND_LINE: u8 = 2;

/// Parses the command line, calls `run`, and turns whatever happens into an exit code.
pub fn run_command(
    command: Command,
    run: impl FnOnce(&ArgMatches) -> Result<ExitCode>,
) -> ExitCode {
    exit_code(match command.try_get_matches() {
        Ok(arguments) => run(&arguments),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Error::new),
    })
}

/// Tells the user of an error, and gives the exit code for it.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        note(format_error(&error));
        if error.is::<UsageError>() { BAD_COMMAND_LINE.into() } else { ExitCode::FAILURE }
    })
}

/// Did the output's reader go away, as `head` does? That neither makes nor undoes a failure.
pub fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it cannot panic.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
