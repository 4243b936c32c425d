#![doc = include_str!("../README.md")]

mod answers;
mod calendar;
mod cli;
mod commands;
mod files;
mod json;
mod report;
mod run;
mod site;
mod store;
mod terminal;
mod timing;
mod worker;
mod workspace;

use std::process::ExitCode;

use common::Entry;

#[doc(hidden)]
pub use calendar::Clock;

/// The whole of the runner's `main`.
pub fn main(days: &[&'static Entry]) -> ExitCode {
    main_with_clock(days, Clock::REAL)
}

/// The whole of `cargo start`.
pub fn start() -> ExitCode {
    cli::alias("start", Clock::REAL)
}

/// The whole of `cargo submit`.
pub fn submit() -> ExitCode {
    cli::alias("submit", Clock::REAL)
}

/// For this crate's tests.
#[doc(hidden)]
pub fn main_with_clock(days: &[&'static Entry], clock: Clock) -> ExitCode {
    worker::serve(days).unwrap_or_else(|| cli::runner(days, clock))
}
