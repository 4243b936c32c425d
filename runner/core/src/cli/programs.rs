//! The two programs: the runner, and the one for the commands that link no day.

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use harness::output::{exit_code, run_command};
use harness::{Entry, day_arguments};

use super::arguments::{self, value_of};
use super::assignments::for_one_day;
use super::cargo_solve::build_and_solve;
use super::dispatch::{dispatch, run_days};
use crate::clock::Clock;
use crate::days::{Candidate, DayFinder, DayName, OtherYear, usage_error};
use crate::worker::Solution;
use crate::workspace::RUNNER_MANIFEST;

/// The runner, which links `days`. Tests give it a clock of their own.
#[doc(hidden)]
pub fn runner(days: &[&Entry], clock: Clock) -> ExitCode {
    match harness::worker::serve(days) {
        Some(exit_code) => exit_code,
        None => exit_code(DayFinder::new(days, clock).and_then(run_runner)),
    }
}

/// The whole of the `main` behind `cargo start`, `cargo solve` and `cargo submit`. Its first argument
/// names the command.
pub fn commands() -> ExitCode {
    exit_code(DayFinder::new(&[], Clock::REAL).and_then(run_without_days))
}

fn run_without_days(mut finder: DayFinder) -> Result<ExitCode> {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let definition = match words.first().and_then(|word| word.to_str()) {
        Some("solve") => return build_and_solve(words, &finder),
        Some("start") => arguments::start().bin_name("cargo start"),
        Some("submit") => arguments::submit().bin_name("cargo submit"),
        _ => return Err(usage_error("expected `start`, `solve` or `submit`")),
    };
    let name = definition.get_name().to_owned();
    Ok(run_command(arguments::parse_without_days(definition, &words), |matches| {
        finder.year = value_of(matches, "year");
        dispatch(&name, matches, &finder)
    }))
}

fn run_runner(mut finder: DayFinder) -> Result<ExitCode> {
    let words: Vec<String> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    // clap knows a command only by its name, and there may be hundreds of days. So a day or a year
    // is added as a command only when the command line starts with it.
    let first_word: &str =
        words.iter().find(|word| *word != "help").cloned().unwrap_or_default().leak();
    let mut definition = arguments::runner();
    let mut year = None;
    let mut day = None;
    match finder.read_name(first_word) {
        Ok(DayName::Year(number)) => {
            definition = definition.subcommand(arguments::many_days(first_word));
            year = Some(number);
        }
        Ok(name) => {
            let solution = day.insert(solution_named(&name, &words, &mut finder)?);
            definition = definition.subcommand(arguments::one_day(first_word, &solution.day));
        }
        Err(_) => {}
    }
    Ok(run_command(definition.try_get_matches(), |matches| {
        let (name, matches) = matches.subcommand().context("no command")?;
        finder.year = value_of(matches, "year");
        if let Some(solution) = day {
            return run_days(&for_one_day(&solution, matches)?, matches, &finder);
        }
        let Some(year) = year else { return dispatch(name, matches, &finder) };
        finder.check_year(year)?;
        finder.year = Some(year);
        dispatch("all", matches, &finder)
    }))
}

/// The day that `name` means. This is found out before clap sees the `words` of the command line,
/// since a day decides which flags there are.
fn solution_named(name: &DayName, words: &[String], finder: &mut DayFinder) -> Result<Solution> {
    // If the day has a flag named `--year`, that flag is not the runner's.
    let has_own_year = linked_solution(name, finder).is_ok_and(|solution| {
        day_arguments(&solution.day).iter().any(|argument| argument.get_id() == "year")
    });
    if !has_own_year {
        finder.year = year_option(words);
    }
    linked_solution(name, finder)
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
