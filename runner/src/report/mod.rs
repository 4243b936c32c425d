//! Prints results, for people and for programs.

mod json;
mod markdown;
mod rows;
mod table;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use common::harness::{is_closed_pipe, note};

use crate::run::DayRun;

#[derive(Clone, Copy)]
pub enum Format {
    Table,
    Json,
    Markdown,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Table, Self::Json, Self::Markdown]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Json => "json",
            Self::Markdown => "markdown",
        }))
    }
}

pub fn print(days: &[DayRun], format: Format) -> Result<()> {
    // A report that goes to a file or a program would otherwise fail in silence.
    if !io::stdout().is_terminal() {
        for day in days {
            day.faults().iter().for_each(|fault| note(format_args!("{}: {fault}", day.entry.name)));
        }
    }
    let lines = match format {
        Format::Table => table::lines(days),
        Format::Json => days.iter().map(json::line).collect(),
        Format::Markdown => markdown::lines(days),
    };
    // This stream drops the table's colours in a pipe, and under NO_COLOR.
    match writeln!(anstream::stdout(), "{}", lines.join("\n")).context("cannot write the report") {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written,
    }
}
