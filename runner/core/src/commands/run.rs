//! `runner DAY` and `runner all`: runs each day in turn, and saves and reports what comes of it.

use std::process::ExitCode;

use anyhow::Result;
use harness::output::{Failure, UsageError};

use super::baseline::Baseline;
use crate::answers::save;
use crate::days::DayFinder;
use crate::report::{Format, Printer};
use crate::run::{Assignment, DayRun, LoadedDay, Measurement, Options};

/// Runs each of `assignments`, and prints a report.
///
/// A day that fails does not stop the others, but makes the exit code a failure.
pub fn run(
    assignments: &[Assignment],
    format: Format,
    options: &Options,
    finder: &DayFinder,
) -> Result<ExitCode> {
    if assignments.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let baseline = match options.measurement {
        Measurement::Versus => Some(Baseline::open(assignments)?),
        Measurement::Once | Measurement::Bench => None,
    };
    let mut printer = Printer::new(format, options.measurement, assignments);
    for assignment in assignments {
        let run = run_and_print(assignment, options, baseline.as_ref(), finder, &mut printer)?;
        printer.add_to_footer(run);
    }
    printer.finish()
}

/// Runs one day, saves its answers if `options` ask for that, and prints its results as they come.
pub fn run_and_print(
    assignment: &Assignment,
    options: &Options,
    baseline: Option<&Baseline>,
    finder: &DayFinder,
    printer: &mut Printer,
) -> Result<DayRun> {
    let Assignment { solution, request } = assignment;
    printer.start_day(request)?;
    let baseline = baseline.and_then(|baseline| baseline.counterpart_of(solution));
    let result = LoadedDay::read(solution, request).and_then(|day| {
        let mut run =
            day.run(options, baseline.as_ref(), |step| printer.print_step(request, step))?;
        if options.save
            && let Err(error) = save(&day, &run, finder)
        {
            run.save_error = Some(Failure::of(&error));
        }
        Ok(run)
    });
    let run = match result {
        Ok(run) => run,
        // A bad value for one of the day's flags is the command line's fault, not the day's.
        Err(error) if error.is::<UsageError>() => return Err(error),
        Err(error) => DayRun::failed(request, &error),
    };
    printer.finish_day(&run)?;
    Ok(run)
}
