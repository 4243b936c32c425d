//! The `main` of a day's own binary.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use clap::{ArgMatches, Command, arg};

use super::arguments::{day_arguments, shared_arguments};
use super::solved_part::{Style, print_part};
use crate::day::{Description, Entry};
use crate::output::{exit_code, format_error, is_closed_pipe, note, printable, run_command};
use crate::solving::{
    Parsed, ParsedProblems, Request, exit_on_abort, with_deep_stack_in_all_threads,
};
use crate::worker;

impl Entry {
    /// Runs the day's command line. A day's `main` is only a call of this.
    pub fn main(&self) -> ExitCode {
        if let Some(exit_code) = worker::serve(&[self]) {
            return exit_code;
        }
        exit_on_abort();
        with_deep_stack_in_all_threads(|| match Description::of(self) {
            Ok(day) => run_command(command_line(self, &day).try_get_matches(), |arguments| {
                solve_and_print(self, &Request::from_day_arguments(&day, arguments), arguments)
            }),
            Err(error) => exit_code(Err(error)),
        })
    }
}

/// Defines the arguments and the help of the day's binary.
fn command_line(entry: &Entry, day: &Description) -> Command {
    let title = printable(entry.title);
    Command::new(entry.name)
        .about(format!("Advent of Code {}, day {}: {title}", entry.year, entry.day))
        .after_help("With no FILE and no input of your own, the example is solved.")
        .args(shared_arguments())
        .arg(arg!(--explain "Show the worked solution before the answers").hide(!entry.explains))
        .args(day_arguments(day))
}

/// Solves the requested parts, and prints each answer as soon as it is judged. A part that fails or
/// is wrong makes the exit code a failure, but does not stop the next part.
fn solve_and_print(entry: &Entry, request: &Request, arguments: &ArgMatches) -> Result<ExitCode> {
    let style = Style::for_request(request);
    let problems = request.problems()?;
    let mut parsed_problems = ParsedProblems::new(entry, &problems);
    for index in problems.all_shown() {
        let parsed =
            parsed_problems.get(index).map_err(|error| problems.list[index].name_in(error))?;
        if arguments.get_flag("explain") {
            print_explanation(parsed).context("cannot write the explanation")?;
        }
    }
    let mut exit_code = ExitCode::SUCCESS;
    for result in parsed_problems.solve() {
        let part = result.part;
        // A wrong answer must be reported even if printing it has failed.
        let printed = print_part(&result, style);
        let caution = problems.caution_on_statics(&result);
        if let Some(fault) = result.decisive().fault() {
            note(format_error(&Error::new(fault).context(format!("part {part}"))) + caution);
            exit_code = ExitCode::FAILURE;
        }
        match printed {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => break,
            Err(error) => return Err(error),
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
