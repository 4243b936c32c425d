//! Prints results as they come, for people and for programs.

mod json;
mod markdown;
mod rows;
mod summary;
mod table;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use common::harness::{Request, is_closed_pipe, note};

use crate::run::verdict::DayRun;
use rows::{rows, total};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Table,
    Json,
    Markdown,
    Summary,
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

/// For each day: [`Self::begin`], [`Self::steps`] as they finish, and [`Self::end`].
pub struct Report<'a> {
    format: Format,
    /// Are there a minimum and a count of samples beside each time?
    is_sampled: bool,
    /// Do failures go to standard error too?
    repeats_faults: bool,
    finished: Vec<DayRun<'a>>,
    /// How many of the current day's rows and faults are out.
    rows_shown: usize,
    faults_shown: usize,
}

impl<'a> Report<'a> {
    pub fn new(format: Format, is_sampled: bool) -> Self {
        // The summary gives no reasons, and a report that goes to a file would fail in silence.
        let repeats_faults = format == Format::Summary || is_redirected();
        Self {
            format,
            is_sampled,
            repeats_faults,
            finished: Vec::new(),
            rows_shown: 0,
            faults_shown: 0,
        }
    }

    pub fn begin(&mut self, request: &Request) -> Result<()> {
        (self.rows_shown, self.faults_shown) = (0, 0);
        match self.format {
            Format::Table => {
                print(table::heading(request, self.is_sampled && self.finished.is_empty()))
            }
            Format::Summary
                if self
                    .finished
                    .last()
                    .is_some_and(|last| last.entry.year != request.entry.year) =>
            {
                print(summary::year_total(&self.finished))
            }
            _ => Ok(()),
        }
    }

    pub fn steps(&mut self, day: &DayRun) -> Result<()> {
        for row in rows(day).into_iter().skip(self.rows_shown) {
            let is_first = self.rows_shown == 0;
            self.rows_shown += 1;
            match self.format {
                Format::Table => print(table::row(&row))?,
                Format::Markdown => {
                    if is_first && self.finished.is_empty() {
                        print(markdown::head(self.is_sampled))?;
                    }
                    print([markdown::row(is_first.then_some(day), &row, self.is_sampled)])?;
                }
                Format::Json | Format::Summary => {}
            }
        }
        if self.repeats_faults {
            for fault in day.faults().into_iter().skip(self.faults_shown) {
                self.faults_shown += 1;
                note(format_args!("{}: {fault}", day.entry.name));
            }
        }
        Ok(())
    }

    pub fn end(&mut self, day: DayRun<'a>) -> Result<()> {
        self.steps(&day)?;
        match self.format {
            Format::Table => print([String::new()])?,
            Format::Json => print([json::line(&day)])?,
            Format::Markdown => {}
            Format::Summary => {
                print(self.finished.is_empty().then(|| summary::HEAD.to_owned()))?;
                print([summary::row(&day)])?;
            }
        }
        self.finished.push(day);
        Ok(())
    }

    /// Prints the total, and tells whether all went well.
    pub fn finish(self) -> Result<bool> {
        let days = &self.finished;
        match self.format {
            Format::Table => print(table::foot(days))?,
            Format::Markdown => print([markdown::foot(total(days), self.is_sampled)])?,
            Format::Summary => {
                print(summary::year_total(days).into_iter().chain(summary::footnote(days)))?
            }
            Format::Json => {}
        }
        Ok(days.iter().all(|day| day.faults().is_empty()))
    }
}

/// Does standard output go neither to a terminal, nor to the same place as standard error?
fn is_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::fd::{AsFd, BorrowedFd};
        use std::os::unix::fs::MetadataExt;
        let place = |stream: BorrowedFd| {
            let file = std::fs::File::from(stream.try_clone_to_owned().ok()?).metadata().ok()?;
            Some((file.dev(), file.ino()))
        };
        if place(io::stdout().as_fd()) == place(io::stderr().as_fd()) {
            return false;
        }
    }
    !io::stdout().is_terminal()
}

/// A closed pipe does not stop the run, which may have answers to save and an exit code to give.
fn print(lines: impl IntoIterator<Item = String>) -> Result<()> {
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    // This stream drops the table's colours in a pipe, and under NO_COLOR.
    match anstream::stdout().write_all(text.as_bytes()).context("cannot write the report") {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written,
    }
}
