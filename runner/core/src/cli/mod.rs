//! From the command line to a [`Command`]. Nothing else looks at the arguments.

mod arguments;
mod day_name;

use std::cmp::Reverse;
use std::env::args_os;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use common::harness::{Request, Source, day_arguments, exit_code, note, run_command};
use common::{Entry, Part};
use itertools::Itertools;

use crate::calendar::PuzzleId;
use crate::report::{FORMATS, Format};
use day_name::{DayFinder, DayName, mistake};

pub enum Command {
    Run(Vec<Request<'static>>, RunOptions),
    Start { puzzle: PuzzleId, title: Option<String> },
    StartYear(u16),
    New { puzzle: PuzzleId, title: Option<String> },
    Fetch { puzzle: PuzzleId, answers: bool },
    FetchYear { year: u16, answers: bool },
    Submit(Submission),
    Baseline,
}

pub struct Submission {
    pub entry: &'static Entry,
    pub part: Option<Part>,
    /// What the user has typed, in place of what the day would give.
    pub answer: Option<String>,
}

pub struct RunOptions {
    pub format: Format,
    pub timeout: Option<Duration>,
    pub bench: bool,
    pub versus: bool,
    pub compare: bool,
    pub save: bool,
}

type Obey<'a> = &'a dyn Fn(Command) -> Result<ExitCode>;

/// Reads the runner's command line, and has `obey` carry it out.
pub fn runner(days: &[&'static Entry], now: u64, obey: Obey) -> ExitCode {
    let finder = DayFinder { days, year: None, now };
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
        obey(match leading {
            Some((_, Leading::Day(entry))) => one_day(entry, arguments)?,
            Some((_, Leading::Year(year))) => {
                many_days(DayFinder { year: Some(finder.year(year)?), ..finder }, arguments)?
            }
            None => command(word, arguments, finder)?,
        })
    })
}

/// The same for `cargo start`.
pub fn start(now: u64, obey: Obey) -> ExitCode {
    run_command(arguments::start().bin_name("cargo start"), |arguments| {
        let finder = DayFinder { days: &[], year: option(arguments, "year"), now };
        obey(command("start", arguments, finder)?)
    })
}

fn command(word: &str, arguments: &ArgMatches, finder: DayFinder) -> Result<Command> {
    let title = option(arguments, "title");
    let answers = option(arguments, "answers") == Some(true);
    Ok(match (word, option::<DayName>(arguments, "DAY")) {
        ("all", _) => many_days(finder, arguments)?,
        ("start", None) => Command::Start { puzzle: finder.today()?, title },
        ("start", Some(DayName::Year(_))) if title.is_some() => {
            return Err(mistake("--title is for one day"));
        }
        ("start", Some(DayName::Year(year))) => Command::StartYear(finder.year(year)?),
        ("start", Some(name)) => Command::Start { puzzle: finder.puzzle(&name)?, title },
        ("new", Some(name)) => Command::New { puzzle: finder.puzzle(&name)?, title },
        ("fetch", Some(DayName::Year(year))) => {
            Command::FetchYear { year: finder.year(year)?, answers }
        }
        // A crate that is not there has no year, and `fetch` does not guess one.
        ("fetch", Some(it @ DayName::Crate(_))) => {
            Command::Fetch { puzzle: PuzzleId::of(finder.day(&it)?), answers }
        }
        ("fetch", Some(name)) => Command::Fetch { puzzle: finder.puzzle(&name)?, answers },
        ("submit", name) => {
            let entry = finder.day(&name.map_or_else(|| finder.here(), Ok)?)?;
            let part = option(arguments, "part");
            Command::Submit(Submission { entry, part, answer: option(arguments, "answer") })
        }
        _ => Command::Baseline,
    })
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
fn one_day(entry: &'static Entry, arguments: &ArgMatches) -> Result<Command> {
    let first = Request::from_day_arguments(entry, arguments);
    let files = arguments.get_many::<PathBuf>("FILE").into_iter().flatten().collect_vec();
    if files.len() > 1 && files.iter().any(|file| file.as_os_str() == "-") {
        return Err(mistake("standard input cannot be one of several inputs"));
    }
    let mut requests = vec![first.clone(); files.len().max(1)];
    for (request, file) in requests.iter_mut().zip(files).skip(1) {
        request.source = Source::File(file.clone());
    }
    Ok(Command::Run(requests, run_options(arguments)))
}

/// The latest year comes first. A day that has nothing to solve is passed over.
fn many_days(finder: DayFinder, arguments: &ArgMatches) -> Result<Command> {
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
    Ok(Command::Run(requests, run_options(arguments)))
}

fn run_options(arguments: &ArgMatches) -> RunOptions {
    let is_set = |name| option(arguments, name) == Some(true);
    let name: String = option(arguments, "format").unwrap_or_default();
    RunOptions {
        format: FORMATS.into_iter().find(|format| format.name == name).unwrap_or(FORMATS[0]),
        timeout: option(arguments, "timeout"),
        bench: is_set("bench"),
        versus: is_set("versus"),
        compare: is_set("compare"),
        save: is_set("save"),
    }
}

/// `None` also if the command has no such option, or a day's own flag has taken its name.
fn option<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.try_get_one(name).ok()?.cloned()
}
