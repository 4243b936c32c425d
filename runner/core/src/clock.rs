//! The time of day and waiting, in one place, so that tests need not wait.

use std::time::{Duration, SystemTime};

#[derive(Clone, Copy)]
pub struct Clock {
    /// Seconds since 1970, in UTC.
    pub now: fn() -> u64,
    pub sleep: fn(Duration),
    /// How long a request to the site may take.
    pub request_limit: Duration,
}

impl Clock {
    pub const REAL: Self = Self {
        now: || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs()),
        sleep: std::thread::sleep,
        request_limit: Duration::from_secs(15),
    };
}
