//! Makes a [`Command`] from the arguments that clap has matched.

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use harness::record::trim_answer;

use super::arguments::value_of;
use super::assignments;
use crate::commands::{Command, Submission, Wanted};
use crate::days::{DayFinder, DayName, OtherYear, usage_error};
use crate::puzzle::PuzzleId;
use crate::run::{Measurement, Options};
use crate::worker::Solution;

/// The days that the runner is asked to solve.
pub enum Selection {
    Day(Box<Solution>),
    Year(u16),
    All,
}

/// Reads one of the runner's commands that is named by a word, and not by a day or a year.
pub fn read_subcommand(name: &str, matches: &ArgMatches, finder: &DayFinder) -> Result<Command> {
    match name {
        "all" => read_run(&Selection::All, matches, finder),
        "baseline" => Ok(Command::Baseline),
        "fetch" => read_fetch(matches, finder),
        "new" => read_new(matches, finder),
        "start" => read_start(matches, finder),
        "submit" => read_submit(matches, finder),
        _ => bail!("there is no command `{name}`"),
    }
}

pub fn read_run(
    selection: &Selection,
    matches: &ArgMatches,
    finder: &DayFinder,
) -> Result<Command> {
    let assignments = match selection {
        Selection::Day(solution) => assignments::for_one_day(solution, matches)?,
        Selection::Year(_) | Selection::All => assignments::for_many_days(finder, matches)?,
    };
    Ok(Command::Run {
        assignments,
        format: value_of(matches, "format").unwrap_or_default(),
        options: read_options(matches),
    })
}

pub fn read_solve(solution: &Solution, matches: &ArgMatches) -> Result<Command> {
    Ok(Command::Solve {
        assignments: assignments::for_one_day(solution, matches)?,
        format: value_of(matches, "format").unwrap_or_default(),
        options: read_options(matches),
    })
}

fn read_options(matches: &ArgMatches) -> Options {
    let measurement = if is_set(matches, "versus") {
        Measurement::Versus
    } else if is_set(matches, "bench") {
        Measurement::Bench
    } else {
        Measurement::Once
    };
    Options { measurement, compare: is_set(matches, "compare"), save: is_set(matches, "save") }
}

fn read_new(matches: &ArgMatches, finder: &DayFinder) -> Result<Command> {
    let puzzle = finder.puzzle(&day_name(matches, finder)?.context("no day")?)?;
    Ok(Command::New { puzzle, title: value_of(matches, "title") })
}

pub fn read_start(matches: &ArgMatches, finder: &DayFinder) -> Result<Command> {
    let title = value_of(matches, "title");
    let puzzle = match day_name(matches, finder)? {
        Some(DayName::Year(year)) => {
            ensure!(title.is_none(), usage_error("--title is for one day"));
            finder.check_year(year)?;
            return Ok(Command::StartYear { year });
        }
        Some(name) => finder.puzzle(&name)?,
        None => PuzzleId::of_today(finder.clock.seconds()).ok_or_else(|| {
            usage_error("no puzzle unlocks today, so name a day, as in `cargo start 2023/5`")
        })?,
    };
    Ok(Command::StartDay { puzzle, title })
}

fn read_fetch(matches: &ArgMatches, finder: &DayFinder) -> Result<Command> {
    let wanted = if is_set(matches, "answers") { Wanted::InputAndAnswers } else { Wanted::Input };
    let name = day_name(matches, finder)?.context("no day")?;
    let puzzle = match name {
        DayName::Year(year) => {
            finder.check_year(year)?;
            return Ok(Command::FetchYear { year, wanted });
        }
        // A crate that is not there has no year, and `fetch` does not guess one.
        DayName::Crate(_) => finder.day(&name, OtherYear::IsSuggested)?.puzzle()?,
        _ => finder.puzzle(&name)?,
    };
    Ok(Command::FetchDay { puzzle, wanted })
}

pub fn read_submit(matches: &ArgMatches, finder: &DayFinder) -> Result<Command> {
    let day = finder.current_day(day_name(matches, finder)?, OtherYear::IsSuggested)?;
    let typed: Option<String> = value_of(matches, "answer");
    let submission = Submission {
        part: value_of(matches, "part"),
        answer: typed.map(|typed| trim_answer(&typed).to_owned()),
        waits: is_set(matches, "wait"),
    };
    Ok(Command::Submit { day: Box::new(day.clone()), submission })
}

/// What the argument `DAY` names, if it is given.
fn day_name(matches: &ArgMatches, finder: &DayFinder) -> Result<Option<DayName>> {
    let argument: Option<String> = value_of(matches, "DAY");
    argument.map(|argument| finder.read_name(&argument)).transpose()
}

fn is_set(matches: &ArgMatches, flag: &str) -> bool {
    value_of(matches, flag) == Some(true)
}
