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
mod updates;
mod worker;
mod workspace;

use std::process::ExitCode;

use harness::Entry;

#[doc(hidden)]
pub use clock::Clock;

/// The whole of the runner's `main`.
pub fn main(days: &[&'static Entry]) -> ExitCode {
    main_with_clock(days, Clock::REAL)
}

/// The whole of `cargo start`.
pub fn start() -> ExitCode {
    cli::cargo_start(Clock::REAL)
}

/// The whole of `cargo solve`.
pub fn solve() -> ExitCode {
    cli::cargo_solve(Clock::REAL)
}

/// The whole of `cargo submit`.
pub fn submit() -> ExitCode {
    cli::cargo_submit(Clock::REAL)
}

/// The whole of `cargo take-updates`.
pub fn take_updates() -> ExitCode {
    updates::cargo_take_updates()
}

/// [`main`] with another clock, for this crate's tests.
#[doc(hidden)]
pub fn main_with_clock(days: &[&'static Entry], clock: Clock) -> ExitCode {
    match harness::worker::serve(days) {
        Some(exit_code) => exit_code,
        None => cli::runner(days, clock),
    }
}
