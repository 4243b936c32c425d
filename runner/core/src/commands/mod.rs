//! From the command line to the command.

mod baseline;
mod fetch;
mod run;
mod save;
mod start;
mod submit;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use common::Entry;
use common::harness::{Request, day_arguments, exit_code, note, run_command};
use itertools::Itertools;

use crate::calendar::Puzzle;
use crate::cli::arguments as cli;
use crate::cli::day_name::{DayName, Naming};
use crate::clock::Clock;

pub fn runner(days: &[&'static Entry], clock: Clock) -> ExitCode {
    let naming = Naming { days, year: None, now: (clock.now)() };
    let day = match typed_day(naming) {
        Ok(day) => day,
        Err(error) => return exit_code(Err(error)),
    };
    let command = cli::runner().subcommands(day.map(|(typed, entry)| cli::one_day(typed, entry)));
    run_command(command, |arguments| {
        let (command, arguments) = arguments.subcommand().context("no command")?;
        if let Some((_, entry)) = day {
            return run::run(&[Request::from_day_arguments(entry, arguments)], arguments);
        }
        if command == "baseline" {
            return baseline::keep().map(|()| ExitCode::SUCCESS);
        }
        let naming = Naming { year: option(arguments, "year"), ..naming };
        let name = || option::<DayName>(arguments, "DAY").context("no day");
        match command {
            "all" => return all(naming, arguments),
            "submit" => {
                return submit::submit(naming.day(&name()?)?, option(arguments, "part"), clock);
            }
            "start" => start_with(arguments, clock)?,
            "new" => start::new(naming.puzzle(&name()?)?, option(arguments, "title"))?,
            _ => match name()? {
                name @ DayName::Crate(_) => fetch::fetch(Puzzle::of(naming.day(&name)?), clock)?,
                name => fetch::fetch(naming.puzzle(&name)?, clock)?,
            },
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// `cargo start`.
pub fn start_alone(clock: Clock) -> ExitCode {
    let command = cli::start().bin_name("cargo start");
    run_command(command, |arguments| start_with(arguments, clock).map(|()| ExitCode::SUCCESS))
}

fn start_with(arguments: &ArgMatches, clock: Clock) -> Result<()> {
    let naming = Naming { days: &[], year: option(arguments, "year"), now: (clock.now)() };
    start::start(option(arguments, "DAY"), naming, option(arguments, "title"), clock)
}

/// The day that the command line starts with, if it does, and how it is spelled. This comes before
/// clap, since the day decides which flags there are.
fn typed_day(naming: Naming) -> Result<Option<(&'static str, &'static Entry)>> {
    let words =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let Some(typed) = words.iter().find(|word| *word != "help") else { return Ok(None) };
    let Ok(name) = typed.parse() else { return Ok(None) };

    let year = words
        .iter()
        .flat_map(|word| word.splitn(2, '='))
        .skip_while(|&word| word != "--year")
        .nth(1);
    let has_own_year = |entry| day_arguments(entry).iter().any(|arg| arg.get_id() == "year");
    let entry = match naming.day_to_run(&name) {
        Ok(entry) if has_own_year(entry) => entry,
        _ => {
            Naming { year: year.and_then(|year| year.parse().ok()), ..naming }.day_to_run(&name)?
        }
    };
    Ok(Some((typed.clone().leak(), entry)))
}

fn all(naming: Naming, arguments: &ArgMatches) -> Result<ExitCode> {
    let listed = |flag| -> Result<Vec<&str>> {
        let names = arguments.get_many(flag).into_iter().flatten();
        names.map(|name| Ok(naming.day_to_run(name)?.name)).collect()
    };
    let (only, skip) = (listed("only")?, listed("skip")?);
    let mut days = naming.days.to_vec();
    if let Some(year) = naming.year {
        days.retain(|entry| entry.year == year);
        ensure!(!days.is_empty(), "there is no day of {year} here");
    }
    if days.is_empty() {
        note(
            "There are no days yet. Add one with `cargo start DAY`, such as `cargo start 2023/1`.",
        );
        return Ok(ExitCode::SUCCESS);
    }
    days.retain(|entry| {
        (only.is_empty() || only.contains(&entry.name)) && !skip.contains(&entry.name)
    });
    ensure!(!days.is_empty(), "--only and --skip leave no day to run");
    days.sort_by_key(|entry| (std::cmp::Reverse(entry.year), entry.day));
    let requests = days.iter().map(|entry| Request::from_shared_arguments(entry, arguments));
    run::run(&requests.collect_vec(), arguments)
}

fn option<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.get_one(name).cloned()
}
