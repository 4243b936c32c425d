//! Makes a [`Command`] from the arguments that clap has matched.

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use common::Entry;
use common::harness::trim_answer;

use super::arguments::value_of;
use super::day_finder::{DayFinder, usage_error};
use super::day_name::DayName;
use super::requests;
use crate::commands::{Command, Submission, Wanted};
use crate::puzzle::PuzzleId;
use crate::run::{Measurement, Options};
use crate::workspace::Workspace;

/// The days that the runner is asked to solve.
#[derive(Clone, Copy)]
pub enum Selection {
    Day(&'static Entry),
    Year(u16),
    All,
}

/// Reads one of the runner's commands that is named by a word, and not by a day or a year.
pub fn read_subcommand(name: &str, matches: &ArgMatches, finder: DayFinder) -> Result<Command> {
    match name {
        "all" => read_solve(Selection::All, matches, finder),
        "baseline" => Ok(Command::Baseline),
        "fetch" => read_fetch(matches, finder),
        "new" => read_new(matches, finder),
        "start" => read_start(matches, finder),
        "submit" => read_submit(matches, finder),
        _ => bail!("there is no command `{name}`"),
    }
}

pub fn read_solve(
    selection: Selection,
    matches: &ArgMatches,
    finder: DayFinder,
) -> Result<Command> {
    let finder = with_year_option(finder, matches);
    let requests = match selection {
        Selection::Day(entry) => requests::for_one_day(entry, matches)?,
        Selection::All => requests::for_many_days(finder, matches)?,
        Selection::Year(year) => {
            finder.check_year(year)?;
            requests::for_many_days(DayFinder { year: Some(year), ..finder }, matches)?
        }
    };
    let measurement = if is_set(matches, "versus") {
        Measurement::Versus
    } else if is_set(matches, "bench") {
        Measurement::Bench
    } else {
        Measurement::Once
    };
    let options = Options {
        timeout: value_of(matches, "timeout"),
        measurement,
        compare: is_set(matches, "compare"),
        save: is_set(matches, "save"),
    };
    Ok(Command::Solve {
        requests,
        format: value_of(matches, "format").unwrap_or_default(),
        options,
    })
}

fn read_new(matches: &ArgMatches, finder: DayFinder) -> Result<Command> {
    let name = value_of(matches, "DAY").context("no day")?;
    let puzzle = with_year_option(finder, matches).puzzle(&name)?;
    Ok(Command::New { puzzle, title: value_of(matches, "title") })
}

pub fn read_start(matches: &ArgMatches, finder: DayFinder) -> Result<Command> {
    let finder = with_year_option(finder, matches);
    let title = value_of(matches, "title");
    match value_of(matches, "DAY") {
        Some(DayName::Year(year)) => {
            ensure!(title.is_none(), usage_error("--title is for one day"));
            finder.check_year(year)?;
            Ok(Command::StartYear { year })
        }
        Some(name) => Ok(Command::StartDay { puzzle: finder.puzzle(&name)?, title }),
        None => Ok(Command::StartDay { puzzle: finder.todays_puzzle()?, title }),
    }
}

fn read_fetch(matches: &ArgMatches, finder: DayFinder) -> Result<Command> {
    let finder = with_year_option(finder, matches);
    let wanted = if is_set(matches, "answers") { Wanted::InputAndAnswers } else { Wanted::Input };
    let name = value_of(matches, "DAY").context("no day")?;
    let puzzle = match name {
        DayName::Year(year) => {
            finder.check_year(year)?;
            return Ok(Command::FetchYear { year, wanted });
        }
        // A crate that is not there has no year, and `fetch` does not guess one.
        DayName::Crate(_) => PuzzleId::of(finder.linked_day(&name)?),
        _ => finder.puzzle(&name)?,
    };
    Ok(Command::FetchDay { puzzle, wanted })
}

pub fn read_submit(matches: &ArgMatches, finder: DayFinder) -> Result<Command> {
    let name = match value_of(matches, "DAY") {
        Some(name) => name,
        None => day_of_current_folder()?,
    };
    let solution = with_year_option(finder, matches).solution(&name)?;
    let typed: Option<String> = value_of(matches, "answer");
    let submission = Submission {
        part: value_of(matches, "part"),
        answer: typed.map(|typed| trim_answer(&typed).to_owned()),
        waits: is_set(matches, "wait"),
    };
    Ok(Command::Submit { solution, submission })
}

fn day_of_current_folder() -> Result<DayName> {
    match Workspace::find().ok().and_then(|workspace| workspace.current_day()) {
        Some(day) => Ok(DayName::of_crate(day)),
        None => Err(usage_error("name a DAY, or run this in a day's folder")),
    }
}

fn with_year_option<'a>(finder: DayFinder<'a>, matches: &ArgMatches) -> DayFinder<'a> {
    DayFinder { year: value_of(matches, "year"), ..finder }
}

fn is_set(matches: &ArgMatches, flag: &str) -> bool {
    value_of(matches, flag) == Some(true)
}
