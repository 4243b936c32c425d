//! A pair of times for the same step, one from each of two runs that are compared. Our own side
//! is the run that is reported, and the other side is the baseline or the default algorithm.

use std::time::Duration;

use super::sample::{LONG_STEP, Sample, median};

/// The same code can differ in time by this share between two executables, just through where it lies
/// in memory.
const SHORT_STEP_TOLERANCE: f64 = 0.15;
/// A long step differs less through where it lies, since it spreads over more code and data.
const LONG_STEP_TOLERANCE: f64 = 0.03;
/// A first run can differ by this much more, through which of its pages are loaded yet.
const FIRST_RUN_TOLERANCE: Duration = Duration::from_micros(20);
/// First runs are too noisy to contradict the repeats by less than this.
const CONTRADICTION_TOLERANCE: Duration = Duration::from_micros(1);
/// One side's code may take this much longer than the other's to load, with no cache behind that.
const LOADING_ALLOWANCE: Duration = Duration::from_micros(2);

/// What the two sides have given in one round.
pub struct Sides<T = Sample> {
    pub other: T,
    pub own: T,
}

/// Work that one side saves is saved in its first run too. Any more that its repeats seem to save is
/// work that they skip. The first runs contradict the repeats if that is over half of the saving, or
/// if it is longer than the repeat itself, which would then give twice the true ratio or more.
pub fn do_first_runs_contradict_repeats(rounds: &[Sides]) -> bool {
    if rounds.is_empty() {
        return false;
    }
    let typical = |side: fn(&Sides) -> Sample| Sample {
        cold: median(rounds.iter().map(|round| side(round).cold)),
        warm: Some(median(rounds.iter().map(|round| side(round).time()))),
    };
    let mut sides = [typical(|round| round.other), typical(|round| round.own)];
    sides.sort_by_key(|side| side.time());
    let [quick, slow] = sides;
    let saving = slow.time() - quick.time();
    let skipped = (quick.cold + saving).saturating_sub(slow.cold);
    let limit = (saving / 2).min(quick.time() + LOADING_ALLOWANCE);
    saving / 2 > CONTRADICTION_TOLERANCE && skipped > limit + CONTRADICTION_TOLERANCE
}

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
            _ => Self::of_first_runs(other, own),
        }
    }

    pub fn of_first_runs(other: Sample, own: Sample) -> Self {
        Self::from_times(other.cold, own.cold, FIRST_RUN_TOLERANCE)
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
