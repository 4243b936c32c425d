#![doc = include_str!("../README.md")]

mod answers;
mod calendar;
mod cli;
mod clock;
mod commands;
mod days;
mod environment;
mod files;
mod puzzle;
mod record;
mod report;
mod run;
mod site;
mod terminal;
mod timing;
mod worker;
mod workspace;

use std::process::ExitCode;

use harness::Entry;

pub use cli::{commands, runner};
#[doc(hidden)]
pub use clock::Clock;

/// The whole of the runner's `main`.
pub fn main(days: &[&'static Entry]) -> ExitCode {
    runner(days, Clock::REAL)
}
