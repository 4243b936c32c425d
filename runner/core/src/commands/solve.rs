//! `runner DAY` and `runner all`: runs each day in turn, and saves and reports what comes of it.

use std::process::ExitCode;

use anyhow::Result;
use common::Entry;
use common::harness::{Request, UsageError, format_error, note};

use super::baseline;
use crate::answers::save;
use crate::report::{Format, Printer};
use crate::run::{DayRun, LinkedDay, Measurement, Options};
use crate::worker::Program;

/// Runs each of `requests`, and prints a report. `days` are all the days that this runner links.
///
/// A day that fails does not stop the others, but makes the exit code a failure.
pub fn solve(
    requests: &[Request],
    format: Format,
    options: &Options,
    days: &[&Entry],
) -> Result<ExitCode> {
    if days.is_empty() {
        note("There are no days yet. Add one with `cargo start DAY`, as in `cargo start 2023/1`.");
    }
    if requests.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let baseline = match options.measurement {
        Measurement::Versus => Some(baseline::open(requests, options.timeout)?),
        Measurement::Once | Measurement::Bench => None,
    };
    let mut printer = Printer::new(format, options.measurement, requests);
    for request in requests {
        let mut run = DayRun::new(request);
        printer.print_progress(&run)?;
        match run_and_save(&mut run, options, baseline.as_ref(), days, &mut printer) {
            Ok(()) => {}
            // A bad value for one of the day's flags is the command line's fault, not the day's.
            Err(error) if error.is::<UsageError>() => return Err(error),
            Err(error) => run.error = Some(format_error(&error)),
        }
        printer.finish_day(run)?;
    }
    printer.finish()
}

/// Reads one day's input, runs the day, and saves its answers if `options` ask for that. The results
/// go in `run`, and are printed as they come.
fn run_and_save(
    run: &mut DayRun,
    options: &Options,
    baseline: Option<&Program>,
    days: &[&Entry],
    printer: &mut Printer,
) -> Result<()> {
    let day = LinkedDay::read(run.request, Program::current(options.timeout))?;
    day.run(options, baseline, run, |run| printer.print_progress(run))?;
    if options.save
        && let Err(error) = save(&day, run, days)
    {
        run.save_error = Some(format_error(&error));
    }
    Ok(())
}
