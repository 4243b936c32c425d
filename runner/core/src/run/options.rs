//! The options that say how days are run.

pub struct Options {
    pub measurement: Measurement,
    /// Are the day's alternative algorithms run too, as under `--compare`?
    pub compare: bool,
    /// Are new answers recorded, as under `--save`?
    pub save: bool,
}

/// How the steps are timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measurement {
    /// Each step is timed by its only run.
    Once,
    /// Each step is sampled, as under `--bench`.
    Bench,
    /// Each step is sampled in turn with the baseline's, as under `--versus`.
    Versus,
}

impl Measurement {
    /// Is each step run many times, so that it has a median, a minimum and a count of samples?
    pub fn is_sampled(self) -> bool {
        self != Self::Once
    }
}
