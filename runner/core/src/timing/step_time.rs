//! The time that is reported for one step.

use std::time::Duration;

use super::versus::Versus;

#[derive(Clone, Copy)]
pub struct Timing {
    /// The time of the step's only run, or the median of its samples.
    pub time: Duration,
    /// The shortest sample, if the step was sampled.
    pub minimum: Option<Duration>,
    pub samples: usize,
    /// How the step compares with another run's, if the two were sampled in turn.
    pub versus: Option<Versus>,
}

impl Timing {
    /// The timing of a step that was run once, and not sampled.
    pub fn once(time: Duration) -> Self {
        Self { time, minimum: None, samples: 1, versus: None }
    }

    /// The median and the minimum of `samples`, of which there must be at least one.
    pub fn from_samples(mut samples: Vec<Duration>) -> Self {
        samples.sort();
        let count = samples.len();
        let median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
        Self { time: median, minimum: Some(samples[0]), samples: count, versus: None }
    }
}

#[test]
fn the_median_and_the_minimum_ignore_an_outlier() {
    for (nanos, median) in [(&[900, 20, 10][..], 20), (&[900, 20, 10, 40], 30), (&[10], 10)] {
        let timing =
            Timing::from_samples(nanos.iter().copied().map(Duration::from_nanos).collect());
        assert_eq!(timing.time.as_nanos(), median);
        assert_eq!(timing.minimum, Some(Duration::from_nanos(10)));
        assert_eq!(timing.samples, nanos.len());
    }
}
