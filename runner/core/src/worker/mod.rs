//! Each day runs in a worker: a child process of the runner's own executable. Whatever the day does
//! to that process, the runner lives to report it.
//!
//! ```text
//! plain_run, process ── a job, then one order at a time ──▶ serve, stopwatch
//!            display ◀── messages, amid what the day prints ──┘
//! ```

mod display;
mod pipes;
mod plain_run;
mod process;
mod serve;
mod stopwatch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod wire;

pub use plain_run::PlainRun;
pub use process::Program;
pub use serve::serve;
pub use system::streams_are_joined;
pub use wire::{Order, Step, Task};
