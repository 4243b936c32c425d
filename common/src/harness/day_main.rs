//! The `main` of a day's own binary.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Command, arg};

use super::arguments::{day_arguments, shared_arguments};
use super::entry::Entry;
use super::exit::{exit_code, is_closed_pipe, note, run_command};
use super::parsed::Parsed;
use super::query_server;
use super::request::Request;
use super::solved_part::{SolvedPart, Style};
use crate::diagnostic::format_error;
use crate::printable::printable;

/// What a day's binary prints.
struct Output {
    style: Style,
    /// Does the worked solution come before the answers?
    explains: bool,
}

/// Serves `cargo submit` if that started this process, and otherwise does what the command line asks.
pub(super) fn main(entry: &Entry) -> ExitCode {
    if let Some(served) = query_server::serve(entry) {
        return exit_code(served);
    }
    run_command(command_line(entry), |arguments| {
        let request = Request::from_day_arguments(entry, arguments);
        let style = Style::for_request(&request);
        solve_and_print(&request, &Output { style, explains: arguments.get_flag("explain") })
    })
}

/// Defines the arguments and the help of the day's binary.
fn command_line(entry: &Entry) -> Command {
    let title = printable(entry.title);
    Command::new(entry.name)
        .about(format!("Advent of Code {}, day {}: {title}", entry.year, entry.day))
        .after_help("With no FILE and no input of your own, the example is solved.")
        .args(shared_arguments())
        .arg(arg!(--explain "Show the worked solution before the answers").hide(!entry.explains))
        .args(day_arguments(entry))
}

/// Solves the requested parts, and prints each answer as soon as it is known. A part that fails or
/// is wrong makes the exit code a failure, but does not stop the next part.
fn solve_and_print(request: &Request, output: &Output) -> Result<ExitCode> {
    let mut exit_code = ExitCode::SUCCESS;
    for problem in request.problems()? {
        let parsed = problem.parse()?;
        if output.explains {
            print_explanation(&parsed).context("cannot write the explanation")?;
        }
        for &part in &problem.parts {
            let expected = if request.changes(part) { None } else { problem.declared(part) };
            let started = Instant::now();
            let outcome = parsed.solve(part);
            let solved = SolvedPart { part, outcome, time: started.elapsed(), expected };

            // A wrong answer must be reported even if printing it has failed.
            let printed = solved.print(output.style);
            if let Err(error) = solved.check() {
                note(format_error(&error.context(format!("part {part}"))));
                exit_code = ExitCode::FAILURE;
            }
            match printed {
                Ok(()) => {}
                Err(error) if is_closed_pipe(&error) => return Ok(exit_code),
                Err(error) => return Err(error),
            }
        }
    }
    Ok(exit_code)
}

/// Prints the day's worked solution, and a blank line after it.
fn print_explanation(parsed: &Parsed) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let explained = parsed.explain(&mut out);
    // A broken pipe inside the day's code counts as a failure. If the cause is that our reader has
    // gone away, these two writes fail as well, and their harmless error is returned instead.
    writeln!(out)?;
    out.flush()?;
    explained
}
