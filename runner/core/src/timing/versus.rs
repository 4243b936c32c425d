//! Decides from pairs of times whether one piece of code is faster than another.
//!
//! A machine's speed drifts, so the two are sampled in turn, and only the ratio within each pair is
//! used. The idea is that of bazhenov/tango.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::pair::Pair;

/// 99% of a normal distribution lies within this many standard deviations of its mean.
const DEVIATIONS_FOR_99_PERCENT: f64 = 2.576;
/// An interval is narrow if the ratio of its ends exceeds the margin by no more than this.
const NARROW_WIDTH: f64 = 0.05;

/// The other side's time over our own, and how well that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Versus {
    /// The median of the pairs' ratios. It is above 1 if our own side is faster.
    pub ratio: f64,
    /// The lower end of the median's 99% interval.
    pub low: f64,
    /// The upper end of the median's 99% interval.
    pub high: f64,
    /// The factor that a change must exceed, such as 1.03.
    pub margin: f64,
}

/// How our own side compares with the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Faster,
    Slower,
    Unclear,
}

/// An interval as a reader is shown it: widened by the margin, and rounded outwards to hundredths.
struct ShownRange {
    low: f64,
    high: f64,
}

impl Versus {
    /// Finds the median ratio, and its 99% interval by the sign test, which assumes nothing about the
    /// noise. Gives `None` if there are no pairs.
    pub(super) fn from_pairs(pairs: &[Pair]) -> Option<Self> {
        let last = pairs.len().checked_sub(1)?;
        let ratios = pairs.iter().map(Pair::ratio).sorted_by(f64::total_cmp).collect_vec();
        let margins = pairs.iter().map(Pair::margin).sorted_by(f64::total_cmp).collect_vec();
        let count = pairs.len() as f64;
        // This many ratios lie outside the interval at each end. The number below the true median is
        // like that of heads in `count` tosses of a coin: about normal, with mean `count / 2` and
        // deviation `count.sqrt() / 2`. The 1 corrects for its being a whole number.
        let outside = ((count - DEVIATIONS_FOR_99_PERCENT * count.sqrt() - 1.0) / 2.0) as usize;
        Some(Self {
            // Halfway between two ratios lies their geometric mean.
            ratio: (ratios[last / 2] * ratios[last.div_ceil(2)]).sqrt(),
            low: ratios[outside],
            high: ratios[last - outside],
            margin: margins[last / 2],
        })
    }

    /// Is the interval narrow enough that more pairs would tell little?
    pub(super) fn is_narrow(self) -> bool {
        self.high <= self.low * (self.margin + NARROW_WIDTH)
    }

    /// A change is clear exactly when the range that a reader is shown leaves out 1. So the same
    /// range is never shown with two different conclusions.
    pub fn change(self) -> Change {
        let range = self.shown_range();
        if range.low > 1.0 {
            Change::Faster
        } else if range.high < 1.0 {
            Change::Slower
        } else {
            Change::Unclear
        }
    }

    fn shown_range(self) -> ShownRange {
        ShownRange {
            low: (100.0 * self.low / self.margin).floor() / 100.0,
            high: (100.0 * self.high * self.margin).ceil() / 100.0,
        }
    }

    /// The same comparison the other way round, which is our own time over the other side's.
    fn inverted(self) -> Self {
        Self { ratio: 1.0 / self.ratio, low: 1.0 / self.high, high: 1.0 / self.low, ..self }
    }
}

impl Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.change() {
            Change::Faster => write!(f, "{:.2}× as fast ({})", self.ratio, self.shown_range()),
            Change::Slower => {
                let inverted = self.inverted();
                write!(f, "{:.2}× as slow ({})", inverted.ratio, inverted.shown_range())
            }
            Change::Unclear => write!(f, "no clear change ({})", self.shown_range()),
        }
    }
}

impl Display for ShownRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}–{:.2}", self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::timing::sample::Sample;

    /// Compares warm pairs with these ratios, in which our own side takes `micros`.
    fn versus(micros: u64, ratios: impl IntoIterator<Item = f64>) -> Versus {
        let own = Duration::from_micros(micros);
        let sample = |time| Sample { cold: Duration::MAX, warm: Some(time) };
        let pair = |ratio| Pair::new(sample(own.mul_f64(ratio)), sample(own));
        Versus::from_pairs(&ratios.into_iter().map(pair).collect_vec()).unwrap()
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
            let versus = Versus::from_pairs(&[pair]).unwrap();
            assert_eq!((versus.ratio, versus.change()), (ratio, Change::Unclear));
        }
    }

    #[test]
    fn work_that_moves_between_steps_leaves_the_sum_unchanged() {
        let cold = |millis| Sample { cold: Duration::from_millis(millis), warm: None };
        let sum = Pair::new(cold(2), cold(6)).plus(Pair::new(cold(6), cold(2)));
        assert_eq!(Versus::from_pairs(&[sum]).unwrap().ratio, 1.0);
    }

    #[test]
    fn a_wide_interval_asks_for_more_pairs() {
        assert!(versus(5000, [1.0, 1.05]).is_narrow());
        assert!(!versus(5000, [1.0, 1.1]).is_narrow());
    }
}
