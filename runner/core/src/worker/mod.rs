//! Runs each day in a worker, which is a child process of the runner's own executable. Whatever the
//! day does to that process, the runner lives to report it.
//!
//! ```text
//! runner ── a job, then one order at a time ─────▶ worker
//!        ◀── messages, amid what the day prints ──
//! ```
//!
//! | Side | Files, from the top down |
//! |---|---|
//! | The runner | `plain_run`, `program`, `process`, `runner_end`, `crash`, `display`, `terminal_modes` |
//! | The worker | `serve`, `session`, `worker_end`, `flusher`, `stopwatch`, `stack_offset` |
//! | Both | `step`, `job`, `wire`, `framing`, and `unix` or `windows` |

mod crash;
mod display;
mod flusher;
mod framing;
mod job;
mod plain_run;
mod process;
mod program;
mod runner_end;
mod serve;
mod session;
mod stack_offset;
mod step;
mod stopwatch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod terminal_modes;
mod wire;
mod worker_end;

pub use plain_run::PlainRun;
pub use process::has_day;
pub use program::Program;
pub use serve::serve;
pub use step::{Step, StepKind, Task};
pub use stopwatch::Timed;
pub use system::streams_are_joined;
