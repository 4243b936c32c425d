//! A file for each command.

mod baseline;
mod fetch;
mod run;
mod save;
mod start;
mod submit;
mod year;

use std::process::ExitCode;

use anyhow::Result;
use common::Entry;

use crate::calendar::Clock;
use crate::cli::Command;

pub fn obey(command: Command, days: &[&Entry], clock: Clock) -> Result<ExitCode> {
    match command {
        Command::Run(requests, options) => return run::run(&requests, &options, days),
        Command::Submit(submission) => return submit::submit(&submission, days, clock),
        Command::Start { puzzle, title } => start::start(puzzle, title.as_deref(), clock)?,
        Command::StartYear(year) => start::start_year(year, clock)?,
        Command::New { puzzle, title } => start::new(puzzle, title.as_deref())?,
        Command::Fetch { puzzle, answers } => fetch::fetch(puzzle, answers, clock)?,
        Command::FetchYear { year, answers } => {
            year::each_day(year, clock, |puzzle| fetch::fetch(puzzle, answers, clock))?
        }
        Command::Baseline => baseline::keep()?,
    }
    Ok(ExitCode::SUCCESS)
}
