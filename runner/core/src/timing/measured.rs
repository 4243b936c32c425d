//! Turns rounds of samples into the figures for each step of a run.

use anyhow::Error;
use harness::worker::StepKind;

use super::pair::Pair;
use super::sample::{Sample, StepFailure, StepSample};
use super::step_time::Timing;
use super::versus::Versus;

/// The samples from one worker of the run that is measured, and from one of the run that it is
/// compared with.
pub struct Round {
    pub own: Vec<StepSample>,
    /// This is empty if the run is sampled alone.
    pub other: Vec<StepSample>,
}

impl Round {
    /// Both sides' times for one step, if both sides have timed it.
    fn pair(&self, kind: StepKind) -> Option<Pair> {
        let other = find_sample(&self.other, kind)?;
        let own = find_sample(&self.own, kind)?;
        Some(Pair::new(other, own))
    }

    /// Both sides' times for all of our own steps together, if the other side has timed them all.
    fn pair_of_totals(&self) -> Option<Pair> {
        let mut total = Pair::default();
        for step in &self.own {
            total = total.plus(self.pair(step.kind)?);
        }
        Some(total)
    }
}

fn find_sample(samples: &[StepSample], kind: StepKind) -> Option<Sample> {
    samples.iter().find(|step| step.kind == kind).map(|step| step.sample)
}

/// What came of sampling a run.
pub struct Measured {
    steps: Vec<StepTiming>,
    failures: Vec<StepFailure>,
    /// How the sum of the steps compares with the other run's, if that run has timed them all.
    pub whole_day: Option<Versus>,
}

struct StepTiming {
    kind: StepKind,
    timing: Timing,
}

impl Measured {
    /// Works out the figures from `rounds`. There must be at least one, and all of the same steps.
    pub(super) fn from_rounds(rounds: &[Round]) -> Self {
        let mut steps = Vec::new();
        for &StepSample { kind, .. } in &rounds[0].own {
            let samples = rounds.iter().filter_map(|round| find_sample(&round.own, kind));
            let pairs: Vec<Pair> = rounds.iter().filter_map(|round| round.pair(kind)).collect();
            let mut timing = Timing::from_samples(samples.map(Sample::time).collect());
            timing.versus = Versus::from_pairs(&pairs);
            steps.push(StepTiming { kind, timing });
        }
        let totals: Vec<Pair> = rounds.iter().filter_map(Round::pair_of_totals).collect();
        Self { steps, failures: Vec::new(), whole_day: Versus::from_pairs(&totals) }
    }

    /// Adds the parts that failed in earlier rounds, and so were left out of these figures.
    pub(super) fn with_failures(self, failures: Vec<StepFailure>) -> Self {
        Self { failures, ..self }
    }

    /// Is the ratio of every paired step known well enough to stop sampling?
    pub(super) fn are_all_intervals_narrow(&self) -> bool {
        self.steps.iter().filter_map(|step| step.timing.versus).all(Versus::is_narrow)
    }

    /// The figures for a step, unless it failed or was not timed.
    pub fn timing_of(&self, kind: StepKind) -> Option<Timing> {
        self.steps.iter().find(|step| step.kind == kind).map(|step| step.timing)
    }

    /// Why a step failed when it was sampled, if it did.
    pub fn error_of(&self, kind: StepKind) -> Option<&Error> {
        self.failures.iter().find(|failure| failure.kind == kind).map(|failure| &failure.error)
    }
}
