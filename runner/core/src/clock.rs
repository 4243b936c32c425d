//! The time of day, and waiting.

use std::time::{Duration, SystemTime};

/// How the runner reads the time and waits. Tests have a clock of their own, which never waits.
#[derive(Clone, Copy)]
pub struct Clock {
    /// Gives the time since 1970.
    pub now: fn() -> Duration,
    pub sleep: fn(Duration),
    /// How long a request to the site may take.
    pub request_limit: Duration,
}

impl Clock {
    pub const REAL: Self = Self {
        now: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        sleep: std::thread::sleep,
        request_limit: Duration::from_secs(15),
    };

    /// The time, in whole seconds since 1970.
    pub fn seconds(self) -> u64 {
        (self.now)().as_secs()
    }
}
