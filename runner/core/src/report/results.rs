//! The days of a report that have finished, and the names that the report calls them by.

use common::Entry;
use common::harness::{Request, Source};

use crate::files::display_path;
use crate::run::{DayRun, Measurement};

/// What a format needs to know besides the day that is running.
pub struct Results<'a> {
    pub measurement: Measurement,
    pub scope: Scope,
    pub finished: Vec<DayRun<'a>>,
}

/// What a report's runs differ in.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Each run is of another day.
    Days,
    /// Each run is of the same day, on another input.
    Inputs,
}

impl Results<'_> {
    /// The results of a report on `requests`, before any of them has been run.
    pub fn new(measurement: Measurement, requests: &[Request]) -> Self {
        let scope = match requests {
            [first, second, ..] if first.entry.name == second.entry.name => Scope::Inputs,
            _ => Scope::Days,
        };
        Self { measurement, scope, finished: Vec::new() }
    }

    /// The name that tells `run` from the report's other runs, which is its day's or its input's.
    pub fn name_of(&self, run: &DayRun) -> String {
        match self.scope {
            Scope::Days => run.request.entry.name.to_owned(),
            Scope::Inputs => input_name(&run.request.source),
        }
    }
}

/// A day's full name, such as `2020 day15: Rambunctious Recitation`.
pub fn day_title(entry: &Entry) -> String {
    format!("{} {}: {}", entry.year, entry.name, entry.title)
}

/// What a report for people calls an input.
pub fn input_name(source: &Source) -> String {
    match source {
        Source::Example => "example".to_owned(),
        Source::Stdin => "standard input".to_owned(),
        Source::File(path) => display_path(path),
    }
}
