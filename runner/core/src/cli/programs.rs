//! The three programs that have a command line: the runner, `cargo start` and `cargo submit`.

use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result};
use common::Entry;
use common::harness::{day_arguments, exit_code, run_command};

use super::arguments;
use super::day_finder::DayFinder;
use super::day_name::DayName;
use super::read_command::{Selection, read_solve, read_start, read_subcommand, read_submit};
use crate::clock::Clock;

/// The runner, which links `days`.
pub fn runner(days: &[&'static Entry], clock: Clock) -> ExitCode {
    let finder = DayFinder { days, year: None, clock };
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    // clap knows a command only by its name, and there may be hundreds of days. So a day or a year
    // is added as a command only when the command line starts with it.
    let first_word: &str =
        words.iter().find(|word| *word != "help").cloned().unwrap_or_default().leak();
    let selection = match selection_named(first_word, &words, finder) {
        Ok(selection) => selection,
        Err(error) => return exit_code(Err(error)),
    };
    let definition = match selection {
        Some(Selection::Day(entry)) => {
            arguments::runner().subcommand(arguments::one_day(first_word, entry))
        }
        Some(Selection::Year(_)) => {
            arguments::runner().subcommand(arguments::many_days(first_word))
        }
        Some(Selection::All) | None => arguments::runner(),
    };
    run_command(definition, |matches| {
        let (name, matches) = matches.subcommand().context("no command")?;
        let command = match selection {
            Some(selection) => read_solve(selection, matches, finder)?,
            None => read_subcommand(name, matches, finder)?,
        };
        command.dispatch(days, clock)
    })
}

pub fn cargo_start(clock: Clock) -> ExitCode {
    let finder = DayFinder { days: &[], year: None, clock };
    run_command(arguments::start().bin_name("cargo start"), |matches| {
        read_start(matches, finder)?.dispatch(&[], clock)
    })
}

pub fn cargo_submit(clock: Clock) -> ExitCode {
    let finder = DayFinder { days: &[], year: None, clock };
    run_command(arguments::submit().bin_name("cargo submit"), |matches| {
        read_submit(matches, finder)?.dispatch(&[], clock)
    })
}

/// The day or the year that the command line's first word names, if it names one. This is found out
/// before clap sees the `words`, since a day decides which flags there are.
fn selection_named(
    first_word: &str,
    words: &[String],
    finder: DayFinder,
) -> Result<Option<Selection>> {
    let name = match DayName::from_argument(first_word) {
        Ok(DayName::Year(year)) => return Ok(Some(Selection::Year(year))),
        Ok(name) => name,
        Err(_) => return Ok(None),
    };
    // If the day has a flag named `--year`, that flag is not the runner's.
    if let Ok(entry) = finder.day_to_run(&name)
        && day_arguments(entry).iter().any(|argument| argument.get_id() == "year")
    {
        return Ok(Some(Selection::Day(entry)));
    }
    let finder = DayFinder { year: year_option(words), ..finder };
    Ok(Some(Selection::Day(finder.day_to_run(&name)?)))
}

/// The value of `--year 2022` or `--year=2022` among the words of a command line.
fn year_option(words: &[String]) -> Option<u16> {
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    pieces.find(|&piece| piece == "--year")?;
    pieces.next()?.parse().ok()
}
