//! Runs the days that were asked for, one at a time, and saves and reports what comes of each.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ArgMatches;
use common::harness::{Request, describe};

use crate::report::Report;
use crate::run::{Method, Run};
use crate::save::save;
use crate::worker::Program;

pub fn run(requests: &[Request], arguments: &ArgMatches) -> Result<ExitCode> {
    let program = Program::current(own(arguments, "timeout"))?;
    let method = if arguments.get_flag("bench") { Method::Bench } else { Method::Once };
    let format = own(arguments, "format").context("no format")?;
    let mut report = Report::new(format, !matches!(method, Method::Once));
    let run = Run { program, method, compare: arguments.get_flag("compare") };
    for request in requests {
        report.begin(request)?;
        let mut day = run.day(request, |day| report.steps(day))?;
        if arguments.get_flag("save") && day.parse.is_ok() {
            day.save_error = save(request, &day.parts).err().as_ref().map(describe);
        }
        report.end(day)?;
    }
    Ok(if report.finish()? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// One of the runner's options. A day's flag that has taken its name holds text, and does not count.
fn own<T: Copy + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> Option<T> {
    arguments.try_get_one(name).ok()?.copied()
}
