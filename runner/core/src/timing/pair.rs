//! A pair of times for the same step, one from each of two runs that are compared. Our own side
//! is the run that is reported, and the other side is the baseline or the default algorithm.

use std::time::Duration;

use super::sample::{LONG_STEP, Sample};

/// The same code can differ in time by this share between two executables, just through where it lies
/// in memory.
const SHORT_STEP_TOLERANCE: f64 = 0.15;
/// A long step differs less through where it lies, since it spreads over more code and data.
const LONG_STEP_TOLERANCE: f64 = 0.03;
/// A first run can differ by this much more, through which of its pages are loaded yet.
const FIRST_RUN_TOLERANCE: Duration = Duration::from_micros(20);

#[derive(Clone, Copy, Default)]
pub struct Pair {
    other_seconds: f64,
    own_seconds: f64,
    /// A difference of up to this much between the two says nothing about the code.
    tolerance_seconds: f64,
}

impl Pair {
    /// Pairs the two sides' repeats if both have them, and otherwise their first runs.
    pub fn new(other: Sample, own: Sample) -> Self {
        match (other.warm, own.warm) {
            (Some(other), Some(own)) => Self::from_times(other, own, Duration::ZERO),
            _ => Self::from_times(other.cold, own.cold, FIRST_RUN_TOLERANCE),
        }
    }

    /// Pairs two times. The tolerance is a share of the shorter one, plus `extra_tolerance`.
    fn from_times(other: Duration, own: Duration, extra_tolerance: Duration) -> Self {
        let shorter = other.min(own);
        let share = if shorter < LONG_STEP { SHORT_STEP_TOLERANCE } else { LONG_STEP_TOLERANCE };
        Self {
            other_seconds: nonzero_seconds(other),
            own_seconds: nonzero_seconds(own),
            tolerance_seconds: nonzero_seconds(shorter.mul_f64(share) + extra_tolerance),
        }
    }

    /// The pair for this step and the `next` one together.
    pub fn plus(self, next: Self) -> Self {
        Self {
            other_seconds: self.other_seconds + next.other_seconds,
            own_seconds: self.own_seconds + next.own_seconds,
            tolerance_seconds: self.tolerance_seconds + next.tolerance_seconds,
        }
    }

    /// The other side's time over our own, which is above 1 if our own side is faster.
    pub fn ratio(&self) -> f64 {
        self.other_seconds / self.own_seconds
    }

    /// The tolerance as a factor of the shorter time, such as 1.03.
    pub fn margin(&self) -> f64 {
        1.0 + self.tolerance_seconds / self.own_seconds.min(self.other_seconds)
    }
}

/// The time in seconds, but at least a nanosecond, so that it can be divided by.
fn nonzero_seconds(time: Duration) -> f64 {
    time.as_secs_f64().max(1e-9)
}
