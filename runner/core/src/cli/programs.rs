//! The command lines of the runner, of `cargo start` and of `cargo submit`.

use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use harness::output::{exit_code, run_command};
use harness::{Entry, day_arguments};

use super::arguments::{self, value_of};
use super::read_command::{Selection, read_run, read_start, read_subcommand, read_submit};
use crate::clock::Clock;
use crate::commands::Command;
use crate::days::{Candidate, DayFinder, DayName, OtherYear, usage_error};
use crate::worker::Solution;
use crate::workspace::RUNNER_MANIFEST;

/// The runner, which links `days`.
pub fn runner(days: &[&Entry], clock: Clock) -> ExitCode {
    exit_code(DayFinder::new(days, clock).and_then(run_runner))
}

pub fn cargo_start(clock: Clock) -> ExitCode {
    without_days(arguments::start().bin_name("cargo start"), read_start, clock)
}

pub fn cargo_submit(clock: Clock) -> ExitCode {
    without_days(arguments::submit().bin_name("cargo submit"), read_submit, clock)
}

/// Runs a program that links no day. `read` makes its command from the arguments in `definition`.
fn without_days(
    definition: clap::Command,
    read: fn(&ArgMatches, &DayFinder) -> Result<Command>,
    clock: Clock,
) -> ExitCode {
    run_command(definition, env::args_os(), |matches| {
        let mut finder = DayFinder::new(&[], clock)?;
        finder.year = value_of(matches, "year");
        read(matches, &finder)?.dispatch(&finder)
    })
}

fn run_runner(mut finder: DayFinder) -> Result<ExitCode> {
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    // clap knows a command only by its name, and there may be hundreds of days. So a day or a year
    // is added as a command only when the command line starts with it.
    let first_word: &str =
        words.iter().find(|word| *word != "help").cloned().unwrap_or_default().leak();
    let selection = selection_named(first_word, &words, &mut finder)?;
    let definition = match &selection {
        Some(Selection::Day(solution)) => {
            arguments::runner().subcommand(arguments::one_day(first_word, &solution.day))
        }
        Some(Selection::Year(_)) => {
            arguments::runner().subcommand(arguments::many_days(first_word))
        }
        Some(Selection::All) | None => arguments::runner(),
    };
    Ok(run_command(definition, env::args_os(), |matches| {
        let (name, matches) = matches.subcommand().context("no command")?;
        finder.year = value_of(matches, "year");
        if let Some(Selection::Year(year)) = selection {
            finder.check_year(year)?;
            finder.year = Some(year);
        }
        let command = match &selection {
            Some(selection) => read_run(selection, matches, &finder)?,
            None => read_subcommand(name, matches, &finder)?,
        };
        command.dispatch(&finder)
    }))
}

/// The day or the year that the command line's first word names, if it names one. This is found out
/// before clap sees the `words`, since a day decides which flags there are.
fn selection_named(
    first_word: &str,
    words: &[String],
    finder: &mut DayFinder,
) -> Result<Option<Selection>> {
    let name = match finder.read_name(first_word) {
        Ok(DayName::Year(year)) => return Ok(Some(Selection::Year(year))),
        Ok(name) => name,
        Err(_) => return Ok(None),
    };
    // If the day has a flag named `--year`, that flag is not the runner's.
    let has_own_year = linked_solution(&name, finder).is_ok_and(|solution| {
        day_arguments(&solution.day).iter().any(|argument| argument.get_id() == "year")
    });
    if !has_own_year {
        finder.year = year_option(words);
    }
    Ok(Some(Selection::Day(Box::new(linked_solution(&name, finder)?))))
}

/// The day that a name means, which must be one that the runner links.
fn linked_solution(name: &DayName, finder: &DayFinder) -> Result<Solution> {
    let day = finder.day(name, OtherYear::IsTaken)?;
    let name = day.name();
    let is_parked = format!("{name} is parked. Take `optional` off its line in {RUNNER_MANIFEST}");
    ensure!(matches!(day, Candidate::Linked { .. }), usage_error(is_parked));
    day.solution()
}

/// The value of `--year 2022` or `--year=2022` among the words of a command line.
fn year_option(words: &[String]) -> Option<u16> {
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    pieces.find(|&piece| piece == "--year")?;
    pieces.next()?.parse().ok()
}
