//! Prints results as they come, for people and for programs.

mod json;
mod markdown;
mod rows;
mod summary;
mod table;

use std::io::{self, IsTerminal};

use anyhow::Result;
use common::harness::{Request, note};

use crate::run::DayRun;
use crate::terminal::{print_line, streams_are_joined};

/// The first is the default.
pub const FORMATS: [Format; 4] = [table::FORMAT, json::FORMAT, markdown::FORMAT, summary::FORMAT];

#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// All the lines that a day has so far. Those that were given before do not change.
    day: fn(&DayRun, &Report) -> Vec<String>,
    foot: fn(&Report) -> Vec<String>,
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
        let lines = (self.format.day)(day, self);
        lines[self.lines_shown..].iter().try_for_each(print_line)?;
        self.lines_shown = lines.len();
        // The summary gives no reasons, and a report that goes to a file would fail in silence.
        let is_redirected = !io::stdout().is_terminal() && !streams_are_joined();
        if is_redirected || self.format.name == summary::FORMAT.name {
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
        (self.format.foot)(&self).iter().try_for_each(print_line)?;
        Ok(self.finished.iter().all(|day| day.faults().is_empty()))
    }
}
