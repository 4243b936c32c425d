//! Runs each day in a worker, which is a child process. Whatever the day does to that process, the
//! runner lives to report it. This is the runner's half, and [`harness::worker`] is the other.
//!
//! Start with `plain_run.rs`, which has a [`Solution`]'s steps run by a `Process`.

mod crash;
mod display;
mod plain_run;
mod process;
mod program;
mod runner_end;
mod solution;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod terminal_modes;

pub use plain_run::PlainRun;
pub use program::Program;
pub use solution::Solution;
pub use system::streams_are_joined;
