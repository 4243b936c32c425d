#![doc = include_str!("../README.md")]

mod baseline;
mod batch;
mod calendar;
mod cli;
mod clock;
mod dispatch;
mod files;
mod known;
mod measure;
mod naming;
mod report;
mod results;
mod run;
mod sample;
mod save;
mod say;
mod site;
mod start;
mod store;
mod timing;
mod versus;
mod worker;
mod workspace;

use std::process::ExitCode;

use common::Entry;

#[doc(hidden)]
pub use clock::Clock;

/// The whole of the runner's `main`.
pub fn main(days: &[&'static Entry]) -> ExitCode {
    main_with_clock(days, Clock::REAL)
}

/// The whole of `cargo start`.
pub fn start() -> ExitCode {
    dispatch::start_alone(Clock::REAL)
}

/// For this crate's tests.
#[doc(hidden)]
pub fn main_with_clock(days: &[&'static Entry], clock: Clock) -> ExitCode {
    if worker::is_worker() { worker::serve(days) } else { dispatch::runner(days, clock) }
}
