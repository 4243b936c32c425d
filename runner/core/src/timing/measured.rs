//! Turns rounds of samples into the figures for each step of a run.

use std::collections::HashMap;

use anyhow::Result;
use harness::worker::StepKind;

use super::pair::{Pair, Sides, do_first_runs_contradict_repeats};
use super::sample::{Sample, Samples};
use super::step_time::Timing;
use super::versus::{Change, Versus};

/// The samples from one worker on each side. The other side has none if the run is sampled alone.
pub type Round = Sides<Samples>;

/// What came of sampling a run.
pub struct Measured {
    /// The figures for each step that was timed, or why it has failed in a sample.
    pub steps: HashMap<StepKind, Result<Timing>>,
    /// How the sum of the steps compares with the other run's, if that run has timed them all.
    pub whole_day: Option<Versus>,
}

impl Measured {
    /// Works out the figures from `rounds`. There must be at least one, and all of the same steps.
    pub(super) fn from_rounds(rounds: &[Round]) -> Self {
        let mut steps = HashMap::new();
        let mut totals = vec![Pair::default(); rounds.len()];
        for kind in rounds[0].own.keys() {
            let samples: Vec<Sample> = rounds.iter().map(|round| round.own[kind]).collect();
            let sides = |it: &Round| Some(Sides { other: *it.other.get(kind)?, own: it.own[kind] });
            let pairs = pair_up(&rounds.iter().filter_map(sides).collect::<Vec<_>>());
            let versus = Versus::from_pairs(&pairs);
            steps.insert(*kind, Ok(Timing { versus, ..Timing::from_samples(&samples) }));
            // A step that the other side has not timed has no pairs, and so leaves no totals.
            totals = totals.iter().zip(pairs).map(|(total, pair)| total.plus(pair)).collect();
        }
        Self { steps, whole_day: Versus::from_pairs(&totals) }
    }

    /// Is the ratio of every paired step known well enough to stop sampling?
    pub(super) fn are_all_intervals_narrow(&self) -> bool {
        self.steps.values().flatten().filter_map(|timing| timing.versus).all(Versus::is_narrow)
    }

    /// The figures for a step, unless it failed or was not timed.
    pub fn timing_of(&self, kind: StepKind) -> Option<Timing> {
        self.steps.get(&kind)?.as_ref().ok().copied()
    }
}

/// Makes a pair from each of `rounds`. Repeats that read a cache can feign a change or hide one, and
/// then it is the first runs that are paired.
fn pair_up(rounds: &[Sides]) -> Vec<Pair> {
    let repeats: Vec<Pair> = rounds.iter().map(|it| Pair::new(it.other, it.own)).collect();
    let firsts: Vec<Pair> = rounds.iter().map(|it| Pair::of_first_runs(it.other, it.own)).collect();
    let is_clear =
        |pairs| Versus::from_pairs(pairs).is_some_and(|it| it.change() != Change::Unclear);
    let is_hidden = is_clear(&firsts) && !is_clear(&repeats);
    if is_hidden || do_first_runs_contradict_repeats(rounds) { firsts } else { repeats }
}

#[test]
fn the_first_runs_decide_where_the_repeats_would_mislead() {
    use std::time::Duration;

    use Change::{Faster, Slower, Unclear};

    let sample = |[cold, warm]: [u64; 2]| Sample {
        cold: Duration::from_nanos(cold),
        warm: Some(Duration::from_nanos(warm)),
    };
    // Each side has the nanoseconds of its first run, and then those of its repeats.
    for (other, own, change) in [
        ([30_000, 28_000], [30_000, 39], Unclear),
        ([30_000, 39], [30_000, 28_000], Unclear),
        ([30_000, 28_000], [29_500, 14_000], Unclear),
        ([6_000, 4_000], [6_100, 39], Unclear),
        ([28_000, 26_000], [11_700, 45], Unclear),
        ([30_000, 28_000], [2_000, 39], Faster),
        ([8_000, 6_600], [3_500, 160], Faster),
        ([30_000, 28_000], [25_000, 22_400], Faster),
        ([6_000, 4_000], [4_500, 2_000], Faster),
        ([4_500, 2_000], [6_000, 4_000], Slower),
        ([2_000, 400], [4_000, 100], Faster),
        ([110_000, 100_000], [350_000, 100_000], Slower),
        ([350_000, 100_000], [110_000, 100_000], Faster),
        ([12_000, 2_000], [25_000, 2_000], Unclear),
    ] {
        let rounds = [(); 8].map(|()| Sides { other: sample(other), own: sample(own) });
        let versus = Versus::from_pairs(&pair_up(&rounds)).unwrap();
        assert_eq!(versus.change(), change, "{other:?} to {own:?}");
    }
}
