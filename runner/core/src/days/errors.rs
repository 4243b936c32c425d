//! The errors for a name that stands for no day, or for several.

use anyhow::Error;
use harness::output::{UsageError, printable};
use itertools::Itertools;

use super::Candidate;
use crate::puzzle::PuzzleId;
use crate::workspace::{DayCrate, RUNNER_MANIFEST, Workspace};

/// A candidate whose puzzle is known.
pub struct Found<'a> {
    pub day: &'a Candidate,
    pub puzzle: PuzzleId,
}

/// The error for a crate that the runner's manifest lacks, with what the player must do first.
pub fn not_listed(day: &DayCrate) -> Error {
    let advice = match Workspace::find().and_then(|workspace| workspace.check_name(day)) {
        Ok(()) => ". To take it in, run `cargo start` with its folder or its puzzle".to_owned(),
        Err(obstacle) => format!(", and {obstacle:#}"),
    };
    usage_error(format!("{} is not in {RUNNER_MANIFEST}{advice}", printable(&day.folder)))
}

/// The error for a name that matches no day. `wanted` is that name in words.
pub fn no_such_day(wanted: &str) -> Error {
    usage_error(format!("this workspace has no {}. `cargo start DAY` adds one", printable(wanted)))
}

/// The error for a name that matches several days. `wanted` is that name in words.
pub fn could_be_any(wanted: &str, days: &[Found]) -> Error {
    usage_error(format!("{wanted} could be any of these: {}", list_of(days)))
}

/// The error for a number that the default year lacks, while other years have it.
pub fn only_in_other_years(wanted: PuzzleId, others: &[Found]) -> Error {
    usage_error(format!(
        "this workspace has no {wanted}, but it has {}. Name the day with its year, or set AOC_YEAR \
         in .cargo/config.toml",
        list_of(others)
    ))
}

/// The error for a crate's name that no day has. `others` are the days with the same number.
pub fn only_under_other_names(name: &str, others: &[Found]) -> Error {
    if others.is_empty() {
        return no_such_day(name);
    }
    usage_error(format!(
        "this workspace has no {}, but it has {}",
        printable(name),
        list_of(others)
    ))
}

/// Lists days for a message, as in `2023/2 (day02), 2022/2 (day02_2022)`.
fn list_of(days: &[Found]) -> String {
    days.iter().map(|it| format!("{} ({})", it.puzzle.as_argument(), it.day.name())).join(", ")
}

/// An error that makes the command line a bad one, with exit code 2.
pub fn usage_error(message: impl Into<String>) -> Error {
    UsageError(message.into()).into()
}
