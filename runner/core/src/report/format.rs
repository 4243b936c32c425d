//! The formats that `--format` chooses from.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::results::Results;
use super::{json, markdown, summary, table};
use crate::run::DayRun;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Table,
    Json,
    Markdown,
    Summary,
}

impl Format {
    /// All the lines that `run` has so far, when it follows the `earlier` days. A line that has been
    /// given once never changes, so that it can be printed while the day still runs.
    pub(super) fn day_lines(self, run: &DayRun, earlier: &Results) -> Vec<String> {
        match self {
            Self::Table => table::day_lines(run, earlier),
            Self::Json => json::day_lines(run),
            Self::Markdown => markdown::day_lines(run, earlier),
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
