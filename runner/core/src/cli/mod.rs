//! From the command line to the call of a command. Nothing else looks at the arguments.

mod arguments;
mod assignments;
mod cargo_solve;
mod dispatch;
mod programs;

pub use programs::{commands, runner};
