//! Each day runs in a worker: a child process of the runner's own executable. Whatever the day does
//! to that process, the runner lives to report it.
//!
//! ```text
//! session, process ── a job, then one order at a time ──▶ serve
//!            watch ◀── messages, amid what the day prints ──┘
//! ```

mod orders;
mod process;
mod serve;
mod session;
mod stopwatch;
mod watch;
mod wire;

pub use process::Program;
pub use serve::{is_worker, serve};
pub use session::Session;
pub use watch::Watch;
pub use wire::Step;
