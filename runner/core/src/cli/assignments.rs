//! Which days and inputs a command line asks to have solved.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use harness::output::note;
use harness::solving::{Request, Source};

use super::arguments::value_of;
use crate::days::{DayFinder, usage_error};
use crate::run::Assignment;
use crate::worker::Solution;

/// An assignment for each `FILE`, or just one if there is none.
pub fn for_one_day(solution: &Solution, matches: &ArgMatches) -> Result<Vec<Assignment>> {
    let first = assign(solution, Request::from_day_arguments(&solution.day, matches), matches);
    let files: Vec<&PathBuf> = matches.get_many("FILE").into_iter().flatten().collect();
    if files.len() > 1 && files.iter().any(|file| file.as_os_str() == "-") {
        return Err(usage_error("standard input cannot be one of several inputs"));
    }
    let mut assignments = vec![first; files.len().max(1)];
    for (assignment, file) in assignments.iter_mut().zip(files).skip(1) {
        assignment.request.source = Source::File(file.clone());
    }
    Ok(assignments)
}

/// An assignment for each linked day that `--year`, `--only` and `--skip` leave, with the latest year
/// first. A day that has nothing to solve is passed over.
pub fn for_many_days(finder: &DayFinder, matches: &ArgMatches) -> Result<Vec<Assignment>> {
    finder.note_unlisted()?;
    let only = crates_listed_in("only", finder, matches)?;
    let skip = crates_listed_in("skip", finder, matches)?;
    let mut solutions: Vec<Solution> =
        finder.linked().map(|day| day.solution()).collect::<Result<_>>()?;
    if let Some(year) = finder.year {
        solutions.retain(|solution| solution.day.year == year);
        ensure!(!solutions.is_empty(), "there is no day of {year} here");
    }
    if solutions.is_empty() {
        note("There are no days yet. Add one with `cargo start DAY`, as in `cargo start 2023/1`.");
        return Ok(Vec::new());
    }
    if matches.contains_id("only") {
        solutions.retain(|solution| only.contains(&solution.day.name.as_str()));
    }
    solutions.retain(|solution| !skip.contains(&solution.day.name.as_str()));
    ensure!(!solutions.is_empty(), "--only and --skip leave no day to run");
    solutions.sort_by_key(|solution| (Reverse(solution.day.year), solution.day.day));

    let mut assignments = Vec::new();
    for solution in solutions {
        let request = Request::from_shared_arguments(&solution.day, matches);
        match request.check_has_work() {
            Ok(()) => assignments.push(assign(&solution, request, matches)),
            Err(reason) => note(format_args!("{} is passed over, as {reason}", solution.day.name)),
        }
    }
    Ok(assignments)
}

/// Pairs a day with its request, under any limit that `--timeout` sets.
fn assign(solution: &Solution, request: Request, matches: &ArgMatches) -> Assignment {
    let solution = Solution { timeout: value_of(matches, "timeout"), ..solution.clone() };
    Assignment { solution, request }
}

/// The names of the crates that the values of `option` stand for.
fn crates_listed_in<'a>(
    option: &str,
    finder: &'a DayFinder,
    matches: &ArgMatches,
) -> Result<Vec<&'a str>> {
    let mut crates = Vec::new();
    for argument in matches.get_many::<String>(option).into_iter().flatten() {
        let days = finder.days_in_list(&finder.read_name(argument)?)?;
        crates.extend(days.into_iter().map(|day| day.name()));
    }
    Ok(crates)
}
