//! Turns a program's result into a message on standard error and an exit code.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::ArgMatches;
use clap::error::{ContextKind, ContextValue};

use super::diagnostic::format_error;

/// The exit code for a bad command line, which is the one that clap uses.
const USAGE_EXIT_CODE: u8 = 2;

/// A bad command line that clap cannot see, such as a value that a day's own flag turns down.
#[derive(Debug)]
pub struct UsageError(pub String);

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// Calls `run` if clap has `parsed` the command line, and turns whatever happens into an exit code.
pub fn run_command(
    parsed: Result<ArgMatches, clap::Error>,
    run: impl FnOnce(&ArgMatches) -> Result<ExitCode>,
) -> ExitCode {
    let result = match parsed {
        Ok(arguments) => run(&arguments),
        Err(mut usage) if usage.use_stderr() => {
            // clap's tip to write `-- --option` would have the option taken for a file or a day.
            if let Some(ContextValue::StyledStrs(mut tips)) = usage.remove(ContextKind::Suggested) {
                tips.retain(|tip| !tip.to_string().contains("'-- "));
                if !tips.is_empty() {
                    usage.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
                }
            }
            usage.exit()
        }
        // Clap reports `--help` as an error too. It is printed here so that a failed write counts.
        Err(help) => match help.print() {
            Ok(()) => Ok(ExitCode::SUCCESS),
            Err(error) => Err(error.into()),
        },
    };
    exit_code(result)
}

/// Gives the exit code for a program's result. If that is an error, this first tells the user.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_error(&error));
            if error.is::<UsageError>() { USAGE_EXIT_CODE.into() } else { ExitCode::FAILURE }
        }
    }
}

/// Does `error` say that the output's reader has gone away, as `head` does? That is not a failure.
pub fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it cannot panic.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
