//! Reads the clock around a step, inside a worker.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A step is batched until it lasts this long, so that reading the clock is no part of its time.
const SHORTEST_BATCH: Duration = Duration::from_micros(10);
/// How long one worker repeats a step.
const BUDGET: Duration = Duration::from_millis(8);

pub fn once<T>(step: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    let result = black_box(step());
    (result, started.elapsed())
}

/// The median time of `step`, each time on something that `prepare` has just made. `None` if that
/// fails, or if any result is not right.
pub fn repeat<P, R>(
    prepare: impl Fn() -> Option<P>,
    step: impl Fn(&P) -> R,
    is_right: impl Fn(&R) -> bool,
) -> Option<Duration> {
    let (started, mut batch, mut times) = (Instant::now(), 1, Vec::new());
    loop {
        let prepared: Vec<P> = (0..batch).map(|_| prepare()).collect::<Option<_>>()?;
        let mut results = Vec::with_capacity(prepared.len());
        let ((), time) = once(|| results.extend(prepared.iter().map(&step)));
        if !results.iter().all(&is_right) {
            return None;
        }
        times.push(time / batch);
        if started.elapsed() >= BUDGET {
            times.sort();
            return Some(times[times.len() / 2]);
        }
        if time < SHORTEST_BATCH {
            batch *= 2;
            times.clear();
        }
    }
}
