//! From the command line to a [`Command`](crate::commands::Command). Nothing else looks at the
//! arguments.

mod arguments;
mod assignments;
mod cargo_solve;
mod programs;
mod read_command;

pub use cargo_solve::cargo_solve;
pub use programs::{cargo_start, cargo_submit, runner};
