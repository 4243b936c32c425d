//! The commands. Each has a file, which calls the other folders in order, and prints.

pub mod baseline;
mod countdown;
pub mod fetch;
pub mod many_days;
mod next_step;
pub mod run;
pub mod solve;
pub mod start;
pub mod submission;
pub mod submit;
