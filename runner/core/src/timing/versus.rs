//! Is one piece of code faster than another? A machine's speed drifts, so the two are sampled in
//! turn, and only the ratio within each pair is used. The idea is that of bazhenov/tango.

use std::fmt::{self, Display};
use std::time::Duration;

use itertools::Itertools;

use super::sample::{LONG, Sample};

/// The same code can differ by this share between two executables, through where it lies. A long
/// step spreads over more code and data, which evens that out.
const SHORT_STEP_DOUBT: f64 = 0.15;
const LONG_STEP_DOUBT: f64 = 0.03;
/// A first run can also differ by this much, through which of its pages are loaded yet.
const COLD_DOUBT: Duration = Duration::from_micros(20);
/// An interval is narrow enough once its ends are no more than this share beyond the margin apart.
const NARROW: f64 = 0.05;

/// The same step on both sides, in seconds.
#[derive(Clone, Copy, Default)]
pub struct Pair {
    other: f64,
    own: f64,
    /// How much of a difference says nothing about the code.
    doubt: f64,
}

impl Pair {
    /// A warm time is only held against a warm time.
    pub fn new(other: Sample, own: Sample) -> Self {
        let warm = other.warm.zip(own.warm);
        let (other, own) = warm.unwrap_or((other.cold, own.cold));
        let shorter = other.min(own);
        let share = if shorter < LONG { SHORT_STEP_DOUBT } else { LONG_STEP_DOUBT };
        let doubt =
            shorter.mul_f64(share) + if warm.is_some() { Duration::ZERO } else { COLD_DOUBT };
        let seconds = |time: Duration| time.as_secs_f64().max(1e-9);
        Self { other: seconds(other), own: seconds(own), doubt: seconds(doubt) }
    }

    pub fn plus(self, Self { other, own, doubt }: Self) -> Self {
        Self { other: self.other + other, own: self.own + own, doubt: self.doubt + doubt }
    }
}

/// The other side's time over our own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Versus {
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
    /// The factor that a change must exceed.
    pub margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Faster,
    Slower,
    Unclear,
}

impl Versus {
    /// The median, and its 99% interval by the sign test, which assumes nothing about the noise.
    pub(super) fn of(pairs: &[Pair]) -> Option<Self> {
        let sorted =
            |of: fn(&Pair) -> f64| pairs.iter().map(of).sorted_by(f64::total_cmp).collect_vec();
        let ratios = sorted(|pair| pair.other / pair.own);
        let margins = sorted(|pair| 1.0 + pair.doubt / pair.own.min(pair.other));
        let count = pairs.len() as f64;
        let last = pairs.len().checked_sub(1)?;
        let outside = ((count - 2.576 * count.sqrt() - 1.0) / 2.0) as usize;
        Some(Self {
            ratio: (ratios[last / 2] * ratios[last.div_ceil(2)]).sqrt(),
            low: ratios[outside],
            high: ratios[last - outside],
            margin: margins[last / 2],
        })
    }

    pub(super) fn is_narrow(self) -> bool {
        self.high <= self.low * (self.margin + NARROW)
    }

    /// What a reader is shown: the interval widened by the margin, and rounded outwards. A change is
    /// clear just when that leaves out 1, so one range never has two verdicts.
    fn range(self, low: f64, high: f64) -> (f64, f64) {
        ((100.0 * low / self.margin).floor() / 100.0, (100.0 * high * self.margin).ceil() / 100.0)
    }

    pub fn change(self) -> Change {
        match self.range(self.low, self.high) {
            (low, _) if low > 1.0 => Change::Faster,
            (_, high) if high < 1.0 => Change::Slower,
            _ => Change::Unclear,
        }
    }
}

impl Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ratio, low, high, .. } = *self;
        let (words, (low, high)) = match self.change() {
            Change::Faster => (format!("{ratio:.2}× as fast"), self.range(low, high)),
            Change::Slower => {
                (format!("{:.2}× as slow", 1.0 / ratio), self.range(1.0 / high, 1.0 / low))
            }
            Change::Unclear => ("no clear change".to_owned(), self.range(low, high)),
        };
        write!(f, "{words} ({low:.2}–{high:.2})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Warm pairs with these ratios, in which our own side takes `micros`.
    fn versus(micros: u64, ratios: impl IntoIterator<Item = f64>) -> Versus {
        let own = Duration::from_micros(micros);
        let sample = |time| Sample { cold: Duration::MAX, warm: Some(time) };
        let pair = |ratio| Pair::new(sample(own.mul_f64(ratio)), sample(own));
        Versus::of(&ratios.into_iter().map(pair).collect_vec()).unwrap()
    }

    #[test]
    fn the_interval_is_that_of_the_sign_test() {
        // From the binomial distribution: the ranks at which 99% is first reached.
        for (count, low, high) in [(8, 1.0, 8.0), (20, 4.0, 17.0), (100, 37.0, 64.0)] {
            let versus = versus(1_000_000, (1..=count).rev().map(f64::from));
            assert_eq!((versus.low, versus.high), (low, high));
        }
    }

    #[test]
    fn a_change_is_claimed_only_if_the_whole_interval_is_past_the_margin() {
        for (micros, ratios, change, words) in [
            (5000, [1.9, 1.7, 1.8], Change::Faster, "1.80× as fast (1.65–1.96)"),
            (5000, [0.5, 0.8, 0.4], Change::Slower, "2.00× as slow (1.21–2.58)"),
            (5000, [1.01, 1.3, 1.2], Change::Unclear, "no clear change (0.98–1.34)"),
            (5000, [0.99, 0.8, 0.9], Change::Unclear, "no clear change (0.77–1.02)"),
            (5000, [1.12; 3], Change::Faster, "1.12× as fast (1.08–1.16)"),
            (5, [1.12; 3], Change::Unclear, "no clear change (0.97–1.29)"),
            (5, [1.3; 3], Change::Faster, "1.30× as fast (1.13–1.50)"),
        ] {
            let versus = versus(micros, ratios);
            assert_eq!((versus.change(), &*versus.to_string()), (change, words));
        }
    }

    #[test]
    fn a_change_is_clear_just_when_the_range_that_is_shown_leaves_out_1() {
        for (micros, thousandths) in [5, 5000].into_iter().cartesian_product(700..1300) {
            let words = versus(micros, [f64::from(thousandths) / 1000.0; 3]).to_string();
            let range = words.trim_end_matches(')').split(['(', '–']).skip(1);
            let [low, high] = range.map(|end| end.parse::<f64>().unwrap()).collect_array().unwrap();
            assert_eq!(words.starts_with("no clear"), (low..=high).contains(&1.0), "{words}");
        }
    }

    #[test]
    fn a_warm_time_is_not_held_against_a_cold_one() {
        let micros = Duration::from_micros;
        let warm = Sample { cold: micros(10), warm: Some(micros(1)) };
        let cold = Sample { cold: micros(20), warm: None };
        for (pair, ratio) in [(Pair::new(cold, warm), 2.0), (Pair::new(warm, cold), 0.5)] {
            let versus = Versus::of(&[pair]).unwrap();
            assert_eq!((versus.ratio, versus.change()), (ratio, Change::Unclear));
        }
    }

    #[test]
    fn work_that_moves_between_steps_leaves_the_sum_unchanged() {
        let cold = |millis| Sample { cold: Duration::from_millis(millis), warm: None };
        let sum = Pair::new(cold(2), cold(6)).plus(Pair::new(cold(6), cold(2)));
        assert_eq!(Versus::of(&[sum]).unwrap().ratio, 1.0);
    }

    #[test]
    fn a_wide_interval_asks_for_more_pairs() {
        assert!(versus(5000, [1.0, 1.05]).is_narrow() && !versus(5000, [1.0, 1.1]).is_narrow());
    }
}
