//! The formats that `--format` chooses from.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use harness::solving::Request;

use super::results::Results;
use super::rows::Row;
use super::{json, markdown, summary, table};
use crate::run::{DayRun, Measurement};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Table,
    Json,
    Markdown,
    Summary,
}

impl Format {
    /// The lines that come before all others.
    pub(super) fn header_lines(self, measurement: Measurement) -> Vec<String> {
        match self {
            Self::Table => table::header_lines(measurement),
            Self::Json => Vec::new(),
            Self::Markdown => markdown::header_lines(measurement),
            Self::Summary => summary::header_lines(),
        }
    }

    /// The lines for a day that is about to be run.
    pub(super) fn opening_lines(self, request: &Request) -> Vec<String> {
        match self {
            Self::Table => vec![table::title_line(request)],
            Self::Json | Self::Markdown | Self::Summary => Vec::new(),
        }
    }

    /// The lines for one row of a day that is running.
    pub(super) fn row_lines(self, row: &Row, request: &Request, results: &Results) -> Vec<String> {
        match self {
            Self::Table => table::row_lines(row),
            Self::Markdown => vec![markdown::row_line(row, request, results.measurement)],
            Self::Json | Self::Summary => Vec::new(),
        }
    }

    /// The lines for a day that has finished, and that follows the `earlier` ones.
    pub(super) fn closing_lines(self, run: &DayRun, earlier: &Results) -> Vec<String> {
        match self {
            Self::Table => table::closing_lines(run, earlier.measurement),
            Self::Json => vec![json::day_line(run)],
            Self::Markdown => Vec::new(),
            Self::Summary => summary::day_lines(run, earlier),
        }
    }

    /// The lines that follow the last day.
    pub(super) fn footer_lines(self, results: &Results) -> Vec<String> {
        match self {
            Self::Table => table::footer_lines(results),
            Self::Json => Vec::new(),
            Self::Markdown => markdown::footer_lines(results),
            Self::Summary => summary::footer_lines(results),
        }
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Table, Self::Json, Self::Markdown, Self::Summary]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Json => "json",
            Self::Markdown => "markdown",
            Self::Summary => "summary",
        }))
    }
}
