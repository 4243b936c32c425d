//! A day's own binary.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow, bail};
use clap::{Command, arg};

use super::check::set_off;
use super::entry::Entry;
use super::errand;
use super::problem::{Outcome, Parsed};
use super::request::{Request, day_arguments, shared_arguments};
use super::terminal::{exit_code, is_closed_pipe, note, run_command};
use crate::day::{Part, trim_answer};
use crate::diagnostic::{format_error, printable};

pub(crate) fn main(entry: &Entry) -> ExitCode {
    if let Some(served) = errand::serve(entry) {
        return exit_code(served);
    }
    let title = printable(entry.title);
    let command = Command::new(entry.name)
        .about(format!("Advent of Code {}, day {}: {title}", entry.year, entry.day))
        .after_help("With no FILE and no input of your own, the example is solved.")
        .args(shared_arguments())
        .arg(arg!(--explain "Show the worked solution before the answers").hide(!entry.explains))
        .args(day_arguments(entry));
    run_command(command, |arguments| {
        solve(&Request::from_day_arguments(entry, arguments), arguments.get_flag("explain"))
    })
}

fn solve(request: &Request, wants_explanation: bool) -> Result<ExitCode> {
    let is_bare = request.part.is_some();
    let mut exit_code = ExitCode::SUCCESS;
    for problem in request.problems()? {
        let parsed = problem.parse()?;
        if wants_explanation {
            explain(&parsed).context("cannot write the explanation")?;
        }
        for &part in &problem.parts {
            let outcome = parsed.solve(part);
            let written = print(part, &outcome, is_bare);
            let expected = problem.declared(part).filter(|_| !request.changes(part));
            if let Some(fault) = fault(outcome, expected) {
                note(format_error(&fault.context(format!("part {part}"))));
                exit_code = ExitCode::FAILURE;
            }
            match written {
                Err(error) if is_closed_pipe(&error) => return Ok(exit_code),
                written => written?,
            }
        }
    }
    Ok(exit_code)
}

fn print(part: Part, outcome: &Outcome, is_bare: bool) -> Result<()> {
    let mut out = io::stdout();
    let written = match outcome {
        Outcome::Answer(answer) if is_bare => writeln!(out, "{answer}"),
        Outcome::Answer(lines) if lines.contains('\n') => writeln!(out, "Part {part}:\n{lines}"),
        Outcome::Answer(answer) => writeln!(out, "Part {part}: {answer}"),
        Outcome::Unsolved(_) if is_bare => writeln!(io::stderr(), "Part {part} is unsolved."),
        Outcome::Unsolved(_) => writeln!(out, "Part {part}: unsolved"),
        Outcome::Absent if is_bare => bail!("this day has no part {part}"),
        Outcome::Absent | Outcome::Failed(_) => Ok(()),
    };
    written.context("cannot write the answer")
}

/// The part's error, or what to say of an answer that is not the example's.
fn fault(outcome: Outcome, expected: Option<&str>) -> Option<Error> {
    match (outcome, expected) {
        (Outcome::Failed(error), _) => Some(error),
        (Outcome::Answer(answer), Some(expected))
            if trim_answer(&answer) != trim_answer(expected) =>
        {
            Some(anyhow!("the example should give {}, not {}", set_off(expected), set_off(&answer)))
        }
        _ => None,
    }
}

fn explain(parsed: &Parsed) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    let explained = parsed.explain(&mut out);
    // If the reader has gone away, these writes of our own find that out.
    writeln!(out)?;
    out.flush()?;
    explained
}
