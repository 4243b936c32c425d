//! Prints results as they come, for people and for programs.

mod json;
mod markdown;
mod rows;
mod summary;
mod table;

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use common::harness::{Request, note};

use crate::run::DayRun;
use crate::store::HOW_TO_REPLACE_ANSWERS;
use crate::terminal::print_line;
use crate::worker::streams_are_joined;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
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
        Some(["table", "json", "markdown", "summary"][*self as usize].into())
    }
}

pub struct Report<'a> {
    format: Format,
    /// Are there a minimum and a count of samples beside each time?
    is_sampled: bool,
    /// Is this one day with several inputs?
    has_many_inputs: bool,
    finished: Vec<DayRun<'a>>,
    /// How many of the current day's lines and faults are out.
    lines_shown: usize,
    faults_shown: usize,
}

impl<'a> Report<'a> {
    pub fn new(format: Format, is_sampled: bool, requests: &[Request]) -> Self {
        let has_many_inputs = matches!(requests, [a, b, ..] if a.entry.name == b.entry.name);
        let finished = Vec::new();
        Self { format, is_sampled, has_many_inputs, finished, lines_shown: 0, faults_shown: 0 }
    }

    /// What tells this run from the others.
    fn name_of(&self, day: &DayRun) -> String {
        let Request { entry, source, .. } = day.request;
        if self.has_many_inputs { rows::input(source) } else { entry.name.to_owned() }
    }

    /// Prints what is new of a day that is running.
    pub fn show(&mut self, day: &DayRun) -> Result<()> {
        // Each gives all the lines that the day has so far. Those given before do not change.
        let lines = match self.format {
            Format::Table => table::day(day, self),
            Format::Json => json::day(day),
            Format::Markdown => markdown::day(day, self),
            Format::Summary => summary::day(day, self),
        };
        lines[self.lines_shown..].iter().try_for_each(print_line)?;
        self.lines_shown = lines.len();
        // The summary gives no reasons, and a report that goes to a file would fail in silence.
        let is_redirected = !io::stdout().is_terminal() && !streams_are_joined();
        if is_redirected || self.format == Format::Summary {
            for fault in day.faults().into_iter().skip(self.faults_shown) {
                self.faults_shown += 1;
                note(format_args!("{}: {fault}", self.name_of(day)));
            }
        }
        Ok(())
    }

    pub fn end(&mut self, mut day: DayRun<'a>) -> Result<()> {
        day.is_finished = true;
        self.show(&day)?;
        self.lines_shown = 0;
        self.faults_shown = 0;
        self.finished.push(day);
        Ok(())
    }

    /// Prints the total, and tells whether all went well.
    pub fn finish(self) -> Result<bool> {
        let foot = match self.format {
            Format::Table => table::foot(&self),
            Format::Json => Vec::new(),
            Format::Markdown => markdown::foot(&self),
            Format::Summary => summary::foot(&self),
        };
        foot.iter().try_for_each(print_line)?;
        if self.finished.iter().any(DayRun::contradicts_a_file) {
            note(format_args!("{HOW_TO_REPLACE_ANSWERS}."));
        }
        Ok(self.finished.iter().all(|day| day.faults().is_empty()))
    }
}
