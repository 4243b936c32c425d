//! Times many repeats of a short step, inside a worker.

use std::time::{Duration, Instant};

/// Repeats are timed in batches of at least this length, so that reading the clock is a negligible
/// part of their time.
const SHORTEST_BATCH: Duration = Duration::from_micros(10);
/// How long one worker goes on repeating a step.
const REPEAT_BUDGET: Duration = Duration::from_millis(8);

/// Repeats a step for [`REPEAT_BUDGET`], and gives its median time. `time_batch` runs the step as many
/// times as it is told, and gives their time in all. If it gives `None`, so does this.
pub fn time_repeats(time_batch: impl Fn(usize) -> Option<Duration>) -> Option<Duration> {
    let started = Instant::now();
    median_of_batches(|| started.elapsed(), time_batch)
}

/// Times batches until `elapsed` reaches [`REPEAT_BUDGET`], and gives the median time of one repeat.
/// `time_batch` is told how many repeats to run. After a batch that is too short to time well, that
/// number doubles and the times so far are dropped.
fn median_of_batches(
    elapsed: impl Fn() -> Duration,
    mut time_batch: impl FnMut(usize) -> Option<Duration>,
) -> Option<Duration> {
    let mut size = 1;
    let mut times = Vec::new();
    loop {
        let batch_time = time_batch(size)?;
        times.push(batch_time / size as u32);
        if elapsed() >= REPEAT_BUDGET {
            times.sort();
            return Some(times[times.len() / 2]);
        }
        if batch_time < SHORTEST_BATCH {
            size *= 2;
            times.clear();
        }
    }
}

#[test]
fn batches_grow_until_the_clocks_own_time_is_lost_in_them() {
    let step_time = Duration::from_nanos(36);
    let clock_time = Duration::from_nanos(50);
    let elapsed = std::cell::Cell::new(Duration::ZERO);
    let time_batch = |size| {
        let time = step_time * size as u32 + clock_time;
        elapsed.set(elapsed.get() + time);
        Some(time)
    };
    assert_eq!(median_of_batches(|| elapsed.get(), time_batch), Some(step_time));
}
