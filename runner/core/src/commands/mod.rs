//! The commands. Each has a file, which calls the other folders in order, and prints.

mod baseline;
mod command;
mod countdown;
mod fetch;
mod next_step;
mod run;
mod solve;
mod start;
mod submit;
mod year;

pub use command::Command;
pub use fetch::Wanted;
pub use submit::Submission;
