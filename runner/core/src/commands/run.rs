//! Runs the days that were asked for, one at a time, and saves and reports what comes of each.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ArgMatches;
use common::harness::{Request, describe};

use super::baseline;
use crate::commands::save::save;
use crate::report::Report;
use crate::run::Run;
use crate::timing::measure::Method;
use crate::worker::Program;

pub fn run(requests: &[Request], arguments: &ArgMatches) -> Result<ExitCode> {
    let program = Program::current(own(arguments, "timeout"));
    let format = own(arguments, "format").context("no format")?;
    let baseline = own(arguments, "versus")
        .filter(|&versus: &bool| versus)
        .map(|_| baseline::beside(&program))
        .transpose()?;
    let is_sampled = arguments.get_flag("bench") || baseline.is_some();
    let lacking = baseline.as_ref().map_or(Ok(Vec::new()), |it| baseline::lacking(it, requests))?;
    let mut report = Report::new(format, is_sampled);
    for request in requests {
        let method = match &baseline {
            Some(baseline) if !lacking.contains(&request.entry.name) => Method::Versus(baseline),
            _ if is_sampled => Method::Bench,
            _ => Method::Once,
        };
        let run = Run { program: &program, method, compare: arguments.get_flag("compare") };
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
