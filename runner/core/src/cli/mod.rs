//! From the command line to a call of a command. Nothing else looks at the arguments.

mod arguments;
mod day_name;

use std::cmp::Reverse;
use std::env::args_os;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Command};
use common::Entry;
use common::harness::{Request, Source, day_arguments, exit_code, note, run_command};
use itertools::Itertools;

use crate::calendar::{Clock, PuzzleId};
use crate::commands::solve::solve;
use crate::commands::submit::{Submission, submit};
use crate::commands::{baseline, fetch, start, year};
use crate::run::{Measurement, Options};
use day_name::{DayFinder, DayName, usage_error};

pub fn runner(days: &[&'static Entry], clock: Clock) -> ExitCode {
    let finder = DayFinder { days, year: None, clock };
    let (named, day) = match leading_name(finder) {
        Ok(leading) => leading,
        Err(error) => return exit_code(Err(error)),
    };
    run_command(arguments::runner().subcommands(named), |arguments| {
        let (word, arguments) = arguments.subcommand().context("no command")?;
        let finder = DayFinder { year: option(arguments, "year"), ..finder };
        let requests = match (day, word.parse()) {
            (Some(entry), _) => one_day(entry, arguments)?,
            (None, Ok(DayName::Year(year))) => {
                many_days(DayFinder { year: Some(finder.year(year)?), ..finder }, arguments)?
            }
            _ if word == "all" => many_days(finder, arguments)?,
            _ => return obey(word, arguments, finder),
        };
        let format = option(arguments, "format").unwrap_or_default();
        solve(&requests, format, &options(arguments), days)
    })
}

/// `cargo start` or `cargo submit`, which link no day.
pub fn alias(word: &str, clock: Clock) -> ExitCode {
    let command = if word == "start" { arguments::start() } else { arguments::submit() };
    run_command(command.bin_name(format!("cargo {word}")), |arguments| {
        obey(word, arguments, DayFinder { days: &[], year: option(arguments, "year"), clock })
    })
}

/// Every command but those that run days and report on them.
fn obey(word: &str, arguments: &ArgMatches, finder: DayFinder) -> Result<ExitCode> {
    let title: Option<String> = option(arguments, "title");
    let title = title.as_deref();
    let answers = option(arguments, "answers") == Some(true);
    let clock = finder.clock;
    match (word, option::<DayName>(arguments, "DAY")) {
        ("baseline", _) => baseline::keep()?,
        ("new", Some(name)) => start::new(finder.puzzle(&name)?, title)?,
        ("start", None) => start::start(finder.today()?, title, clock)?,
        ("start", Some(DayName::Year(year))) => {
            ensure!(title.is_none(), usage_error("--title is for one day"));
            year::start(finder.year(year)?, clock)?
        }
        ("start", Some(name)) => start::start(finder.puzzle(&name)?, title, clock)?,
        ("fetch", Some(DayName::Year(year))) => year::fetch(finder.year(year)?, answers, clock)?,
        // A crate that is not there has no year, and `fetch` does not guess one.
        ("fetch", Some(name @ DayName::Crate(_))) => {
            fetch::fetch(PuzzleId::of(finder.day(&name)?), answers, clock)?
        }
        ("fetch", Some(name)) => fetch::fetch(finder.puzzle(&name)?, answers, clock)?,
        ("submit", name) => {
            let author = finder.author(&name.map_or_else(day_name::here, Ok)?)?;
            let part = option(arguments, "part");
            let answer = option(arguments, "answer");
            return submit(&Submission { author, part, answer }, clock);
        }
        _ => bail!("there is no command `{word}`"),
    }
    Ok(ExitCode::SUCCESS)
}

/// The command for the day or year that the command line starts with, if it does, and that day. This
/// comes before clap, since a day decides which flags there are.
fn leading_name(finder: DayFinder) -> Result<(Option<Command>, Option<&'static Entry>)> {
    let words = args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let typed: &str = words.iter().find(|word| *word != "help").cloned().unwrap_or_default().leak();
    let name = match typed.parse() {
        Ok(DayName::Year(_)) => return Ok((Some(arguments::many_days(typed)), None)),
        Ok(name) => name,
        Err(_) => return Ok((None, None)),
    };
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    let year = pieces.find(|&piece| piece == "--year").and_then(|_| pieces.next()?.parse().ok());
    let entry = match finder.day_to_run(&name) {
        // If the day has a flag named `--year`, that flag is not the runner's.
        Ok(entry) if day_arguments(entry).iter().any(|arg| arg.get_id() == "year") => entry,
        _ => DayFinder { year, ..finder }.day_to_run(&name)?,
    };
    Ok((Some(arguments::one_day(typed, entry)), Some(entry)))
}

/// A request for each file.
fn one_day(entry: &'static Entry, arguments: &ArgMatches) -> Result<Vec<Request<'static>>> {
    let first = Request::from_day_arguments(entry, arguments);
    let files = arguments.get_many::<PathBuf>("FILE").into_iter().flatten().collect_vec();
    if files.len() > 1 && files.iter().any(|file| file.as_os_str() == "-") {
        return Err(usage_error("standard input cannot be one of several inputs"));
    }
    let mut requests = vec![first.clone(); files.len().max(1)];
    for (request, file) in requests.iter_mut().zip(files).skip(1) {
        request.source = Source::File(file.clone());
    }
    Ok(requests)
}

/// The latest year comes first. A day that has nothing to solve is passed over.
fn many_days(finder: DayFinder, arguments: &ArgMatches) -> Result<Vec<Request<'static>>> {
    let listed = |flag| -> Result<Vec<&str>> {
        let names = arguments.get_many(flag).into_iter().flatten();
        names.map(|name| finder.listed_days(name)).flatten_ok().map_ok(|entry| entry.name).collect()
    };
    let only = listed("only")?;
    let skip = listed("skip")?;
    let mut days = finder.days.to_vec();
    if let Some(year) = finder.year {
        days.retain(|entry| entry.year == year);
        ensure!(!days.is_empty(), "there is no day of {year} here");
    }
    days.retain(|entry| !arguments.contains_id("only") || only.contains(&entry.name));
    days.retain(|entry| !skip.contains(&entry.name));
    ensure!(!days.is_empty() || finder.days.is_empty(), "--only and --skip leave no day to run");
    days.sort_by_key(|entry| (Reverse(entry.year), entry.day));
    let mut requests = Vec::new();
    for entry in days {
        let request = Request::from_shared_arguments(entry, arguments);
        match request.check_text() {
            Ok(()) => requests.push(request),
            Err(reason) => note(format_args!("{} is passed over, as {reason}", entry.name)),
        }
    }
    Ok(requests)
}

fn options(arguments: &ArgMatches) -> Options {
    let is_set = |name| option(arguments, name) == Some(true);
    Options {
        timeout: option(arguments, "timeout"),
        measurement: if is_set("versus") {
            Measurement::Versus
        } else if is_set("bench") {
            Measurement::Bench
        } else {
            Measurement::Once
        },
        compare: is_set("compare"),
        save: is_set("save"),
    }
}

/// `None` also if the command has no such option, or a day's own flag has taken its name.
fn option<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.try_get_one(name).ok()?.cloned()
}
