//! The `main` of a day's own binary.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Command, arg};

use super::arguments::{day_arguments, shared_arguments};
use super::check::answer_in_sentence;
use super::entry::Entry;
use super::errand;
use super::exit::{exit_code, is_closed_pipe, note, run_command};
use super::outcome::Outcome;
use super::parsed::Parsed;
use super::request::Request;
use crate::answer::is_same_answer;
use crate::day::Part;
use crate::diagnostic::format_error;
use crate::printable::printable;

/// How a day's binary shows its work.
struct Output {
    style: Style,
    /// Does the worked solution come before the answers?
    explains: bool,
}

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Only the answer is printed, for `--part`.
    AnswerOnly,
    /// The answer follows the number of its part.
    Labelled,
}

/// Serves `cargo submit` if that started this process, and otherwise does what the command line asks.
pub(super) fn main(entry: &Entry) -> ExitCode {
    if let Some(served) = errand::serve(entry) {
        return exit_code(served);
    }
    run_command(command_line(entry), |arguments| {
        let request = Request::from_day_arguments(entry, arguments);
        let style = if request.part.is_some() { Style::AnswerOnly } else { Style::Labelled };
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
            let outcome = parsed.solve(part);

            // A wrong answer must be reported even if printing it has failed.
            let printed = print_outcome(part, &outcome, output.style);
            if let Err(error) = check_outcome(outcome, expected) {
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

/// Prints a part's answer, or says that it is unsolved. It prints nothing for a part that failed.
fn print_outcome(part: Part, outcome: &Outcome, style: Style) -> Result<()> {
    let mut out = io::stdout();
    let written = match (outcome, style) {
        (Outcome::Answer(answer), Style::AnswerOnly) => writeln!(out, "{answer}"),
        (Outcome::Answer(drawing), _) if drawing.contains('\n') => {
            writeln!(out, "Part {part}:\n{drawing}")
        }
        (Outcome::Answer(answer), _) => writeln!(out, "Part {part}: {answer}"),
        (Outcome::Unsolved(_), Style::AnswerOnly) => {
            writeln!(io::stderr(), "Part {part} is unsolved.")
        }
        (Outcome::Unsolved(_), _) => writeln!(out, "Part {part}: unsolved"),
        (Outcome::Absent, Style::AnswerOnly) => bail!("this day has no part {part}"),
        (Outcome::Absent | Outcome::Failed(_), _) => Ok(()),
    };
    written.context("cannot write the answer")
}

/// Fails if the part failed, or if its answer is not the one that the example expects.
fn check_outcome(outcome: Outcome, expected: Option<&str>) -> Result<()> {
    match (outcome, expected) {
        (Outcome::Failed(error), _) => Err(error),
        (Outcome::Answer(answer), Some(expected)) if !is_same_answer(&answer, expected) => {
            let expected = answer_in_sentence(expected);
            let answer = answer_in_sentence(&answer);
            bail!("the example should give {expected}, not {answer}")
        }
        _ => Ok(()),
    }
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
