//! Which days and inputs a command line asks to have solved.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use common::Entry;
use common::harness::{Request, Source, note};

use super::day_finder::{DayFinder, usage_error};

/// A request for each `FILE`, or just one if there is none.
pub fn for_one_day(entry: &'static Entry, matches: &ArgMatches) -> Result<Vec<Request<'static>>> {
    let first = Request::from_day_arguments(entry, matches);
    let files: Vec<&PathBuf> = matches.get_many("FILE").into_iter().flatten().collect();
    if files.len() > 1 && files.iter().any(|file| file.as_os_str() == "-") {
        return Err(usage_error("standard input cannot be one of several inputs"));
    }
    let mut requests = vec![first.clone()];
    for file in files.into_iter().skip(1) {
        let mut request = first.clone();
        request.source = Source::File(file.clone());
        requests.push(request);
    }
    Ok(requests)
}

/// A request for each day that `--year`, `--only` and `--skip` leave, with the latest year first. A
/// day that has nothing to solve is passed over.
pub fn for_many_days(finder: DayFinder, matches: &ArgMatches) -> Result<Vec<Request<'static>>> {
    let only = crates_listed_in("only", finder, matches)?;
    let skip = crates_listed_in("skip", finder, matches)?;
    let mut days = finder.days.to_vec();
    if let Some(year) = finder.year {
        days.retain(|entry| entry.year == year);
        ensure!(!days.is_empty(), "there is no day of {year} here");
    }
    if matches.contains_id("only") {
        days.retain(|entry| only.contains(&entry.name));
    }
    days.retain(|entry| !skip.contains(&entry.name));
    ensure!(!days.is_empty() || finder.days.is_empty(), "--only and --skip leave no day to run");
    days.sort_by_key(|entry| (Reverse(entry.year), entry.day));

    let mut requests = Vec::new();
    for entry in days {
        let request = Request::from_shared_arguments(entry, matches);
        match request.check_text() {
            Ok(()) => requests.push(request),
            Err(reason) => note(format_args!("{} is passed over, as {reason}", entry.name)),
        }
    }
    Ok(requests)
}

/// The names of the crates that the values of `option` stand for.
fn crates_listed_in(
    option: &str,
    finder: DayFinder,
    matches: &ArgMatches,
) -> Result<Vec<&'static str>> {
    let mut crates = Vec::new();
    for name in matches.get_many(option).into_iter().flatten() {
        crates.extend(finder.days_in_list(name)?.iter().map(|entry| entry.name));
    }
    Ok(crates)
}
