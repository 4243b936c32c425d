//! Prints a report's lines as soon as they are known, and repeats its failures on standard error.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use common::harness::{Request, note};

use super::format::Format;
use super::results::Results;
use crate::record::HOW_TO_REPLACE_ANSWERS;
use crate::run::{DayRun, Measurement};
use crate::terminal::print_line;
use crate::worker::streams_are_joined;

/// Prints one report, a day at a time.
pub struct Printer<'a> {
    format: Format,
    results: Results<'a>,
    /// How many of the current day's lines have been printed.
    lines_printed: usize,
    /// How many of the current day's faults have been repeated on standard error.
    faults_printed: usize,
}

impl<'a> Printer<'a> {
    pub fn new(format: Format, measurement: Measurement, requests: &[Request]) -> Self {
        let results = Results::new(measurement, requests);
        Self { format, results, lines_printed: 0, faults_printed: 0 }
    }

    /// Prints those of a running day's results that have not been printed yet.
    pub fn print_progress(&mut self, run: &DayRun) -> Result<()> {
        let lines = self.format.day_lines(run, &self.results);
        for line in &lines[self.lines_printed..] {
            print_line(line)?;
        }
        self.lines_printed = lines.len();

        if self.repeats_faults() {
            for fault in run.faults().iter().skip(self.faults_printed) {
                note(format_args!("{}: {fault}", self.results.name_of(run)));
                self.faults_printed += 1;
            }
        }
        Ok(())
    }

    /// Prints the rest of a day's results, and keeps them for the footer.
    pub fn finish_day(&mut self, mut run: DayRun<'a>) -> Result<()> {
        run.is_finished = true;
        self.print_progress(&run)?;
        self.lines_printed = 0;
        self.faults_printed = 0;
        self.results.finished.push(run);
        Ok(())
    }

    /// Prints the footer, and gives the exit code, which is a failure if any day has a fault.
    pub fn finish(self) -> Result<ExitCode> {
        for line in self.format.footer_lines(&self.results) {
            print_line(line)?;
        }
        let runs = &self.results.finished;
        if runs.iter().any(DayRun::contradicts_stored_answer) {
            note(format_args!("{HOW_TO_REPLACE_ANSWERS}."));
        }
        let is_success = runs.iter().all(|run| run.faults().is_empty());
        Ok(if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Must faults be repeated on standard error? They must if the user would not see them otherwise,
    /// because the report is redirected, or because it is the summary, which gives no reasons.
    fn repeats_faults(&self) -> bool {
        let is_redirected = !io::stdout().is_terminal() && !streams_are_joined();
        is_redirected || self.format == Format::Summary
    }
}
