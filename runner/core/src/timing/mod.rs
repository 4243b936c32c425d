//! Finds out how long a day's steps take. A plain run is sampled until there are enough samples,
//! either alone or in turn with another run. `timing.md` describes the method.
//!
//! ```text
//! plan ─▶ sample ─▶ rounds ─▶ measured ─┬▶ step_time
//!                                       └▶ pair ─▶ versus
//! ```

mod measured;
mod pair;
mod plan;
mod rounds;
mod sample;
mod step_time;
mod versus;

pub use measured::Measured;
pub use plan::{Plan, PlannedStep};
pub use rounds::measure;
#[cfg(test)]
pub use sample::Sample;
pub use step_time::{Timing, is_far_longer};
pub use versus::{Change, Versus};
