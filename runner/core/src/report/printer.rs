//! Prints a report's lines as soon as they are known, and repeats its failures on standard error.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use harness::output::note;
use harness::solving::{Request, Verdict};

use super::format::Format;
use super::results::Results;
use super::rows::{Row, error_rows, step_rows};
use crate::run::{Assignment, DayRun, Measurement, StepResult};
use crate::terminal::print_line;
use crate::worker::streams_are_joined;

const HOW_TO_SETTLE_A_CHANGE: &str = "Nobody has confirmed a saved answer. If the new one is \
    right, submit it, or delete the old one from its file and save again.";

/// Prints one report. For each day in turn, it is told of the start, of each step and of the end.
pub struct Printer {
    format: Format,
    results: Results,
    /// The header, until it is printed. It waits for the first line, so that a command which is
    /// turned down prints nothing.
    header: Vec<String>,
    has_fault: bool,
}

impl Printer {
    pub fn new(format: Format, measurement: Measurement, assignments: &[Assignment]) -> Self {
        let results = Results::new(measurement, assignments.iter().map(|it| &it.request));
        Self { format, results, header: format.header_lines(measurement), has_fault: false }
    }

    pub fn start_day(&mut self, request: &Request) -> Result<()> {
        self.print(self.format.opening_lines(request))
    }

    pub fn print_step(&mut self, request: &Request, step: StepResult) -> Result<()> {
        self.print_rows(request, &step_rows(step))?;
        if let StepResult::Part(attempt) = step {
            self.repeat_faults(request, attempt.faults());
        }
        Ok(())
    }

    /// Prints what a day has besides its steps.
    pub fn finish_day(&mut self, run: &DayRun) -> Result<()> {
        self.has_fault |= run.has_fault();
        self.print_rows(&run.request, &error_rows(run))?;
        self.print(self.format.closing_lines(run, &self.results))?;
        let errors = run.error.iter().chain(&run.save_error);
        self.repeat_faults(&run.request, errors.map(|error| error.report()).collect());
        Ok(())
    }

    /// Makes a finished day count in the totals.
    pub fn add_to_footer(&mut self, run: DayRun) {
        self.results.finished.push(run);
    }

    /// Prints the footer, and gives the exit code, which is a failure if any day has a fault.
    pub fn finish(mut self) -> Result<ExitCode> {
        if !self.results.finished.is_empty() {
            self.print(self.format.footer_lines(&self.results))?;
        }
        let mut attempts = self.results.finished.iter().flat_map(|run| &run.parts);
        if attempts.any(|attempt| matches!(attempt.judged.verdict, Verdict::Changed(_))) {
            note(HOW_TO_SETTLE_A_CHANGE);
        }
        Ok(if self.has_fault { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn print_rows(&mut self, request: &Request, rows: &[Row]) -> Result<()> {
        for row in rows {
            self.print(self.format.row_lines(row, request, &self.results))?;
        }
        Ok(())
    }

    fn print(&mut self, lines: Vec<String>) -> Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        for line in self.header.drain(..).chain(lines) {
            print_line(line)?;
        }
        Ok(())
    }

    /// Repeats faults on standard error if the user would not see them otherwise. That is so if the
    /// report is redirected, or if it is the summary, which gives no reasons.
    fn repeat_faults(&self, request: &Request, faults: Vec<String>) {
        let is_redirected = !io::stdout().is_terminal() && !streams_are_joined();
        if is_redirected || self.format == Format::Summary {
            for fault in faults {
                note(format_args!("{}: {fault}", self.results.name_of(request)));
            }
        }
    }
}
