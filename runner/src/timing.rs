//! How long a step takes.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A sample lasts at least this long, so that reading the clock is no part of it.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(50);
/// A step is sampled for this long, and until it has [`FEWEST_SAMPLES`]…
const BUDGET: Duration = Duration::from_millis(200);
const FEWEST_SAMPLES: usize = 5;
/// …but no sample is begun after this long.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Timing {
    /// The one run, or the median under `--bench`.
    pub time: Duration,
    /// Known only under `--bench`.
    pub minimum: Option<Duration>,
    pub samples: usize,
}

impl Timing {
    pub fn once<T>(step: impl FnOnce() -> T) -> (T, Self) {
        let started = Instant::now();
        let result = black_box(step());
        (result, Self { time: started.elapsed(), minimum: None, samples: 1 })
    }

    /// Repeats a step that has already been run once, which is its warm-up.
    pub fn bench<T>(step: impl Fn() -> T) -> Self {
        let mut batch = 1;
        let mut samples = Vec::new();
        let started = Instant::now();
        loop {
            let ((), Self { time, .. }) = Self::once(|| {
                (0..batch).for_each(|_| drop(black_box(black_box(&step)())));
            });
            if time < SHORTEST_SAMPLE {
                batch *= 2;
                samples.clear();
                continue;
            }
            samples.push(time / batch);
            let enough = if samples.len() < FEWEST_SAMPLES { PATIENCE } else { BUDGET };
            if started.elapsed() >= enough {
                return Self::of(samples);
            }
        }
    }

    fn of(mut samples: Vec<Duration>) -> Self {
        samples.sort();
        let count = samples.len();
        let median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
        Self { time: median, minimum: Some(samples[0]), samples: count }
    }

    /// The timing of two steps, one after the other.
    pub fn then(self, next: Self) -> Self {
        Self {
            time: self.time + next.time,
            minimum: self.minimum.zip(next.minimum).map(|(first, second)| first + second),
            samples: self.samples.min(next.samples),
        }
    }
}

#[test]
fn the_median_and_the_minimum_ignore_an_outlier() {
    for (nanos, median) in [(&[900, 20, 10][..], 20), (&[900, 20, 10, 40], 30), (&[10], 10)] {
        let timing = Timing::of(nanos.iter().copied().map(Duration::from_nanos).collect());
        assert_eq!(timing.time.as_nanos(), median);
        assert_eq!((timing.minimum.unwrap().as_nanos(), timing.samples), (10, nanos.len()));
    }
}
