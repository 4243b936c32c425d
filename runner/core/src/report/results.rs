//! The days of a report that have finished, and the names that the report calls them by.

use harness::Description;
use harness::output::display_path;
use harness::solving::{Request, Source};

use crate::run::{DayRun, Measurement};

/// What a format needs to know besides the day that is running.
pub struct Results {
    pub measurement: Measurement,
    pub scope: Scope,
    pub finished: Vec<DayRun>,
}

/// What a report's runs differ in.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Each run is of another day.
    Days,
    /// Each run is of the same day, on another input.
    Inputs,
}

impl Results {
    /// The results of a report on `requests`, before any of them has been run.
    pub fn new<'a>(
        measurement: Measurement,
        mut requests: impl Iterator<Item = &'a Request>,
    ) -> Self {
        let scope = match (requests.next(), requests.next()) {
            (Some(first), Some(second)) if first.day.name == second.day.name => Scope::Inputs,
            _ => Scope::Days,
        };
        Self { measurement, scope, finished: Vec::new() }
    }

    /// The name that tells a run from the report's other runs, which is its day's or its input's.
    pub fn name_of(&self, request: &Request) -> String {
        match self.scope {
            Scope::Days => request.day.name.clone(),
            Scope::Inputs => input_name(&request.source),
        }
    }
}

/// A day's full name, such as `2020 day15: Rambunctious Recitation`.
pub fn day_title(day: &Description) -> String {
    format!("{} {}: {}", day.year, day.name, day.title)
}

/// What a report for people calls an input.
pub fn input_name(source: &Source) -> String {
    match source {
        Source::Examples => "example".to_owned(),
        Source::Stdin => "standard input".to_owned(),
        Source::File(path) => display_path(path),
    }
}
