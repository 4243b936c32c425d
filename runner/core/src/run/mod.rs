//! Takes one day through its steps: has each one run, judges it, and has it timed.
//!
//! Start with `steps.rs`, which fills in a [`DayRun`] for a [`LinkedDay`].

mod day_run;
mod linked_day;
mod options;
mod sampling;
mod steps;
mod verdict;

pub use day_run::DayRun;
pub use linked_day::LinkedDay;
pub use options::{Measurement, Options};
pub use verdict::{Attempt, Verdict};
