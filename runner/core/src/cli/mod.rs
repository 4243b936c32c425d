//! From the command line to a call of a command. Nothing else looks at the arguments.

mod arguments;
mod day_name;

use std::cmp::Reverse;
use std::env::args_os;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use common::Entry;
use common::harness::{Request, Source, day_arguments, exit_code, note, run_command};
use itertools::Itertools;

use crate::answers::Author;
use crate::calendar::{Clock, PuzzleId};
use crate::commands::solve::{Options, solve};
use crate::commands::submit::{Submission, submit};
use crate::commands::{baseline, fetch, start, year};
use day_name::{DayFinder, DayName, mistake};

pub fn runner(days: &[&'static Entry], clock: Clock) -> ExitCode {
    let finder = DayFinder { days, year: None, clock };
    let leading = match leading_name(finder) {
        Ok(leading) => leading,
        Err(error) => return exit_code(Err(error)),
    };
    let named = leading.map(|(typed, leading)| match leading {
        Leading::Day(entry) => arguments::one_day(typed, entry),
        Leading::Year(_) => arguments::many_days(typed),
    });
    run_command(arguments::runner().subcommands(named), |arguments| {
        let (word, arguments) = arguments.subcommand().context("no command")?;
        let finder = DayFinder { year: option(arguments, "year"), ..finder };
        let requests = match (leading, word) {
            (Some((_, Leading::Day(entry))), _) => one_day(entry, arguments)?,
            (Some((_, Leading::Year(year))), _) => {
                many_days(DayFinder { year: Some(finder.year(year)?), ..finder }, arguments)?
            }
            (None, "all") => many_days(finder, arguments)?,
            (None, "submit") => {
                let entry = finder.day(&finder.named_or_here(option(arguments, "DAY"))?)?;
                return send(Author::linked(entry, days), arguments, clock);
            }
            (None, _) => return chore(word, arguments, finder).map(|()| ExitCode::SUCCESS),
        };
        solve(&requests, &options(arguments)?, days)
    })
}

pub fn cargo_start(clock: Clock) -> ExitCode {
    run_command(arguments::start().bin_name("cargo start"), |arguments| {
        let finder = DayFinder { days: &[], year: option(arguments, "year"), clock };
        chore("start", arguments, finder).map(|()| ExitCode::SUCCESS)
    })
}

pub fn cargo_submit(clock: Clock) -> ExitCode {
    run_command(arguments::submit().bin_name("cargo submit"), |arguments| {
        let finder = DayFinder { days: &[], year: option(arguments, "year"), clock };
        let author = finder.unbuilt_day(&finder.named_or_here(option(arguments, "DAY"))?)?;
        send(author, arguments, clock)
    })
}

fn send(author: Author, arguments: &ArgMatches, clock: Clock) -> Result<ExitCode> {
    let part = option(arguments, "part");
    submit(&Submission { author, part, answer: option(arguments, "answer") }, clock)
}

/// The commands that solve nothing.
fn chore(word: &str, arguments: &ArgMatches, finder: DayFinder) -> Result<()> {
    let title: Option<String> = option(arguments, "title");
    let title = title.as_deref();
    let answers = option(arguments, "answers") == Some(true);
    let clock = finder.clock;
    match (word, option::<DayName>(arguments, "DAY")) {
        ("baseline", _) => baseline::keep(),
        ("new", Some(name)) => start::new(finder.puzzle(&name)?, title),
        ("start", None) => start::start(finder.today()?, title, clock),
        ("start", Some(DayName::Year(_))) if title.is_some() => {
            Err(mistake("--title is for one day"))
        }
        ("start", Some(DayName::Year(year))) => year::start(finder.year(year)?, clock),
        ("start", Some(name)) => start::start(finder.puzzle(&name)?, title, clock),
        ("fetch", Some(DayName::Year(year))) => year::fetch(finder.year(year)?, answers, clock),
        // A crate that is not there has no year, and `fetch` does not guess one.
        ("fetch", Some(name @ DayName::Crate(_))) => {
            fetch::fetch(PuzzleId::of(finder.day(&name)?), answers, clock)
        }
        ("fetch", Some(name)) => fetch::fetch(finder.puzzle(&name)?, answers, clock),
        _ => bail!("there is no command `{word}`"),
    }
}

#[derive(Clone, Copy)]
enum Leading {
    Day(&'static Entry),
    Year(u16),
}

/// The day or year that the command line starts with, if it does, and how it is spelled. This comes
/// before clap, since a day decides which flags there are.
fn leading_name(finder: DayFinder) -> Result<Option<(&'static str, Leading)>> {
    let words = args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let Some(typed) = words.iter().find(|word| *word != "help") else { return Ok(None) };
    let Ok(name) = typed.parse() else { return Ok(None) };
    let typed: &str = typed.clone().leak();
    if let DayName::Year(year) = name {
        return Ok(Some((typed, Leading::Year(year))));
    }

    // If the day has a flag named `--year`, that flag is not the runner's.
    let has_own_year = |day: &&Entry| day_arguments(day).iter().any(|arg| arg.get_id() == "year");
    if let Some(entry) = finder.day_to_run(&name).ok().filter(has_own_year) {
        return Ok(Some((typed, Leading::Day(entry))));
    }
    let mut pieces = words.iter().flat_map(|word| word.splitn(2, '='));
    let year = pieces.find(|&piece| piece == "--year").and_then(|_| pieces.next()?.parse().ok());
    Ok(Some((typed, Leading::Day(DayFinder { year, ..finder }.day_to_run(&name)?))))
}

/// A request for each file.
fn one_day(entry: &'static Entry, arguments: &ArgMatches) -> Result<Vec<Request<'static>>> {
    let first = Request::from_day_arguments(entry, arguments);
    let files = arguments.get_many::<PathBuf>("FILE").into_iter().flatten().collect_vec();
    if files.len() > 1 && files.iter().any(|file| file.as_os_str() == "-") {
        return Err(mistake("standard input cannot be one of several inputs"));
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

fn options(arguments: &ArgMatches) -> Result<Options> {
    let is_set = |name| option(arguments, name) == Some(true);
    Ok(Options {
        format: option(arguments, "format").context("no format")?,
        timeout: option(arguments, "timeout"),
        bench: is_set("bench"),
        versus: is_set("versus"),
        compare: is_set("compare"),
        save: is_set("save"),
    })
}

/// `None` also if the command has no such option, or a day's own flag has taken its name.
fn option<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.try_get_one(name).ok()?.cloned()
}
