//! How long a step takes. A worker's stopwatch reads the clock, and this makes figures of that.

mod measure;
mod sample;
mod versus;

use std::time::Duration;

pub use measure::{Measured, measure};
pub use sample::{Plan, Role};
pub use versus::Versus;

#[derive(Clone, Copy)]
pub struct Timing {
    /// The one run, or the median of the samples.
    pub time: Duration,
    /// Known only if the step was sampled.
    pub minimum: Option<Duration>,
    pub samples: usize,
    pub versus: Option<Versus>,
}

impl Timing {
    pub fn once(time: Duration) -> Self {
        Self { time, minimum: None, samples: 1, versus: None }
    }

    pub fn of(mut samples: Vec<Duration>) -> Self {
        samples.sort();
        let count = samples.len();
        let median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
        Self { time: median, minimum: Some(samples[0]), samples: count, versus: None }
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
