//! `runner DAY` and `runner all`: runs each day in turn, and saves and reports what comes of it.

use std::process::ExitCode;

use anyhow::Result;
use common::Entry;
use common::harness::{Request, UsageError, format_error, note};

use super::baseline;
use crate::answers::save;
use crate::report::{Format, Report};
use crate::run::{DayRun, LinkedDay, Options};
use crate::worker::Program;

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
    let baseline = options.versus.then(|| baseline::open(requests, options.timeout)).transpose()?;
    let mut report = Report::new(format, options.is_sampled, requests);
    for request in requests {
        let mut run = DayRun::new(request);
        report.show(&run)?;
        let result = LinkedDay::read(request, Program::current(options.timeout)).and_then(|day| {
            day.run(options, baseline.as_ref(), &mut run, |run| report.show(run))?;
            if options.save {
                run.save_error = save(&day, &run, days).err().as_ref().map(format_error);
            }
            Ok(())
        });
        match result {
            Err(error) if error.is::<UsageError>() => return Err(error),
            result => run.error = result.err().as_ref().map(format_error),
        }
        report.end(run)?;
    }
    Ok(if report.finish()? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
