//! Takes one day through its steps: has each one run, judged and timed.
//!
//! Start with `steps.rs`, which makes a [`DayRun`] from a [`LoadedDay`].

mod attempt;
mod day_run;
mod loaded_day;
mod options;
mod sampling;
mod steps;

pub use attempt::Attempt;
pub use day_run::{DayRun, StepResult};
pub use loaded_day::{Assignment, LoadedDay};
pub use options::{Measurement, Options};
