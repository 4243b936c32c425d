//! The worker's half of the protocol by which the runner has a day solved in another process. The
//! runner, a baseline and a day's own binary can each be a worker.
//!
//! ```text
//! runner ── a job, then one order at a time ─────▶ worker
//!        ◀── messages, amid what the day prints ──
//! ```

mod flusher;
pub mod framing;
mod protocol;
mod serve;
mod session;
mod stack_offset;
mod step;
mod stopwatch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod worker_end;

pub use protocol::{Job, Message, Order, Purpose, Repeats, WORKER_ARGUMENT};
pub use serve::serve;
pub use step::{Step, StepKind, Task};
