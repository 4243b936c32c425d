//! Reads the clock around a step, inside a worker.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A step is batched until it lasts this long, so that reading the clock is no part of its time.
const SHORTEST_BATCH: Duration = Duration::from_micros(10);
/// How long one worker repeats a step.
const BUDGET: Duration = Duration::from_millis(8);

/// Runs `work` with the stack starting at any of the 256 places that it can have in a page. At a few
/// of them a value straddles two pages, which can halve a loop's speed. If every worker started at
/// the same one, all samples would share that luck. The idea is that of bazhenov/tango.
pub fn at_random_depth<T>(work: &dyn Fn() -> T) -> T {
    descend::<16, T>(u8::MAX, RandomState::new().hash_one(()) as u8, work)
}

/// Goes down `frames` more frames. The last `wide` of them are 16 bytes larger than the others.
#[inline(never)]
fn descend<const BYTES: usize, T>(frames: u8, wide: u8, work: &dyn Fn() -> T) -> T {
    let padding = [0u8; BYTES];
    let result = match frames {
        0 => work(),
        _ if frames > wide => descend::<16, T>(frames - 1, wide, work),
        _ => descend::<32, T>(frames - 1, wide, work),
    };
    black_box(&padding);
    result
}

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

#[test]
fn the_stack_starts_all_over_a_page() {
    let place = || {
        let local = 0u8;
        black_box(&raw const local).addr() % 4096
    };
    let places = (0..=u8::MAX).map(|wide| descend::<16, _>(u8::MAX, wide, &place));
    assert_eq!(places.collect::<std::collections::BTreeSet<_>>().len(), 256);
}
