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
    let started = Instant::now();
    median_of_batches(
        || started.elapsed(),
        |size| {
            let prepared: Vec<P> = (0..size).map(|_| prepare()).collect::<Option<_>>()?;
            let mut results = Vec::with_capacity(prepared.len());
            let ((), time) = once(|| results.extend(prepared.iter().map(&step)));
            results.iter().all(&is_right).then_some(time)
        },
    )
}

fn median_of_batches(
    elapsed: impl Fn() -> Duration,
    mut batch: impl FnMut(u32) -> Option<Duration>,
) -> Option<Duration> {
    let mut size = 1;
    let mut times = Vec::new();
    loop {
        let time = batch(size)?;
        times.push(time / size);
        if elapsed() >= BUDGET {
            times.sort();
            return Some(times[times.len() / 2]);
        }
        if time < SHORTEST_BATCH {
            size *= 2;
            times.clear();
        }
    }
}

#[test]
fn batches_grow_until_the_clocks_own_time_is_lost_in_them() {
    let elapsed = std::cell::Cell::new(Duration::ZERO);
    let batch = |size| {
        let time = Duration::from_nanos(36) * size + Duration::from_nanos(50);
        elapsed.set(elapsed.get() + time);
        Some(time)
    };
    assert_eq!(median_of_batches(|| elapsed.get(), batch), Some(Duration::from_nanos(36)));
}
