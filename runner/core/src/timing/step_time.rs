//! The time that is reported for one step.

use std::time::Duration;

use super::sample::{Sample, median};
use super::versus::Versus;

/// A first run is far longer than its repeats if it takes this many times as long, and
/// [`FAR_LONGER_EXTRA`] more.
const FAR_LONGER_FACTOR: u32 = 4;
const FAR_LONGER_EXTRA: Duration = Duration::from_micros(1);

#[derive(Clone, Copy)]
pub struct Timing {
    /// The time of the step's only run, or the median of its samples.
    pub time: Duration,
    /// The time of the step's only run, or the median of its first runs in each worker.
    pub first: Duration,
    /// The shortest sample, if the step was sampled.
    pub minimum: Option<Duration>,
    pub samples: usize,
    /// How the step compares with another run's, if the two were sampled in turn.
    pub versus: Option<Versus>,
}

impl Timing {
    /// The timing of a step that was run once, and not sampled.
    pub fn once(time: Duration) -> Self {
        Self { time, first: time, minimum: None, samples: 1, versus: None }
    }

    /// The figures for `samples`, of which there must be at least one.
    pub fn from_samples(samples: &[Sample]) -> Self {
        let times = || samples.iter().map(|sample| sample.time());
        Self {
            time: median(times()),
            first: median(samples.iter().map(|sample| sample.cold)),
            minimum: times().min(),
            samples: samples.len(),
            versus: None,
        }
    }
}

/// Is a first run so much longer than its repeats that the repeats' time alone would mislead?
pub fn is_far_longer(first: Duration, repeats: Duration) -> bool {
    first > FAR_LONGER_FACTOR * repeats + FAR_LONGER_EXTRA
}

#[test]
fn the_medians_and_the_minimum_ignore_an_outlier() {
    for (nanos, median) in [(&[900, 20, 10][..], 20), (&[900, 20, 10, 40], 30), (&[10], 10)] {
        let sample = |&nanos| {
            let warm = Duration::from_nanos(nanos);
            Sample { cold: 3 * warm, warm: Some(warm) }
        };
        let timing = Timing::from_samples(&nanos.iter().map(sample).collect::<Vec<_>>());
        assert_eq!([timing.time, timing.first].map(|time| time.as_nanos()), [median, 3 * median]);
        assert_eq!(timing.minimum, Some(Duration::from_nanos(10)));
        assert_eq!(timing.samples, nanos.len());
    }
}
