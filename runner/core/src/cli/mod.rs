//! From the command line to a [`Command`](crate::commands::Command). Nothing else looks at the
//! arguments.

mod arguments;
mod day_finder;
mod day_name;
mod programs;
mod read_command;
mod requests;

pub use programs::{cargo_start, cargo_submit, runner};
