//! Calls a command with the arguments that clap has matched.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use harness::record::trim_answer;

use super::arguments::value_of;
use super::assignments::for_many_days;
use crate::commands::fetch::{self, Wanted};
use crate::commands::submission::Submission;
use crate::commands::{baseline, many_days, run, start, submit};
use crate::days::{DayFinder, DayName, OtherYear, usage_error};
use crate::puzzle::PuzzleId;
use crate::report::Format;
use crate::run::{Assignment, Measurement, Options};
use crate::workspace::NewDay;

/// Carries out a command that is named by a word, and not by a day or a year.
pub fn dispatch(name: &str, matches: &ArgMatches, finder: &DayFinder) -> Result<ExitCode> {
    match name {
        "all" => return run_days(&for_many_days(finder, matches)?, matches, finder),
        "submit" => return submit(matches, finder),
        "baseline" => baseline::keep()?,
        "fetch" => fetch(matches, finder)?,
        "new" => new(matches, finder)?,
        "start" => start(matches, finder)?,
        _ => bail!("there is no command `{name}`"),
    }
    Ok(ExitCode::SUCCESS)
}

pub fn run_days(days: &[Assignment], matches: &ArgMatches, finder: &DayFinder) -> Result<ExitCode> {
    run::run(days, read_format(matches), &read_options(matches), finder)
}

pub fn read_format(matches: &ArgMatches) -> Format {
    value_of(matches, "format").unwrap_or_default()
}

pub fn read_options(matches: &ArgMatches) -> Options {
    let measurement = if is_set(matches, "versus") {
        Measurement::Versus
    } else if is_set(matches, "bench") {
        Measurement::Bench
    } else {
        Measurement::Once
    };
    Options { measurement, compare: is_set(matches, "compare"), save: is_set(matches, "save") }
}

fn new(matches: &ArgMatches, finder: &DayFinder) -> Result<()> {
    let name = day_name(matches, finder)?.context("no day")?;
    start::new(new_day(name, value_of(matches, "title"), finder)?, finder.clock)
}

fn start(matches: &ArgMatches, finder: &DayFinder) -> Result<()> {
    let title: Option<String> = value_of(matches, "title");
    let name = match day_name(matches, finder)? {
        Some(DayName::Year(year)) => {
            ensure!(title.is_none(), usage_error("--title is for one day"));
            finder.check_year(year)?;
            return many_days::start_year(year, finder.clock);
        }
        Some(name) => name,
        None => DayName::Puzzle(PuzzleId::of_today(finder.clock.seconds()).ok_or_else(|| {
            usage_error("no puzzle unlocks today, so name a day, as in `cargo start 2023/5`")
        })?),
    };
    start::start(new_day(name, title, finder)?, finder.clock)
}

/// An unlisted crate that the user has named is the one to take in, wherever it lies.
fn new_day(name: DayName, title: Option<String>, finder: &DayFinder) -> Result<NewDay> {
    let puzzle = finder.puzzle(&name)?;
    let day_crate = if let DayName::Unlisted(day) = name { Some(day) } else { None };
    Ok(NewDay { puzzle, day_crate, title })
}

fn fetch(matches: &ArgMatches, finder: &DayFinder) -> Result<()> {
    let wanted = if is_set(matches, "answers") { Wanted::InputAndAnswers } else { Wanted::Input };
    if value_of::<String>(matches, "DAY").is_some_and(|word| word == "all") {
        return many_days::fetch_all(finder, wanted);
    }
    let name = day_name(matches, finder)?.context("no day")?;
    let puzzle = match name {
        DayName::Year(year) => {
            finder.check_year(year)?;
            return many_days::fetch_year(year, wanted, finder.clock);
        }
        // A crate that is not there has no year, and `fetch` does not guess one.
        DayName::Crate(_) => finder.day(&name, OtherYear::IsSuggested)?.puzzle()?,
        _ => finder.puzzle(&name)?,
    };
    fetch::fetch(puzzle, wanted, finder.clock)
}

fn submit(matches: &ArgMatches, finder: &DayFinder) -> Result<ExitCode> {
    let day = finder.named_or_current_day(day_name(matches, finder)?, OtherYear::IsSuggested)?;
    let typed: Option<String> = value_of(matches, "answer");
    let submission = Submission {
        part: value_of(matches, "part"),
        answer: typed.map(|typed| trim_answer(&typed).to_owned()),
        waits: is_set(matches, "wait"),
    };
    finder.run_as_current(day, || submit::submit(day, &submission, finder))
}

/// What the argument `DAY` names, if it is given.
fn day_name(matches: &ArgMatches, finder: &DayFinder) -> Result<Option<DayName>> {
    let argument: Option<String> = value_of(matches, "DAY");
    argument.map(|argument| finder.read_name(&argument)).transpose()
}

fn is_set(matches: &ArgMatches, flag: &str) -> bool {
    value_of(matches, flag) == Some(true)
}
