//! Is today's code faster than the baseline's? A machine's speed drifts, so the two are sampled in
//! turn, and only the ratio within each pair is used. The idea is that of bazhenov/tango.

use std::fmt::{self, Display};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Sample, Timing};

/// With fewer, not even the whole range of the ratios would be a 99% interval.
const FEWEST_PAIRS: usize = 8;
/// A step is sampled for this long…
const BUDGET: Duration = Duration::from_secs(1);
/// …and then for as long as the ends of the interval are this far apart…
const WIDE: f64 = 1.08;
/// …up to this long.
const PATIENCE: Duration = Duration::from_secs(8);
/// Two executables of the same code can differ by this much, through where their code lies.
const SMALLEST_CHANGE: f64 = 1.02;

/// The baseline's time over today's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Versus {
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Faster,
    Slower,
    Unclear,
}

impl Change {
    pub fn name(self) -> &'static str {
        match self {
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::Unclear => "unclear",
        }
    }
}

pub enum Side {
    Baseline,
    Today,
}

impl Versus {
    pub(super) fn measure(mut sample: impl FnMut(Side) -> Result<Sample>) -> Result<Timing> {
        let (started, mut ratios, mut times) = (Instant::now(), Vec::new(), Vec::new());
        loop {
            // Each side goes first in every other pair.
            let (baseline, today) = match ratios.len() % 2 {
                0 => (sample(Side::Baseline)?, sample(Side::Today)?),
                _ => sample(Side::Today).and_then(|today| Ok((sample(Side::Baseline)?, today)))?,
            };
            // A warm time is only held against a warm time.
            let (before, after) =
                baseline.warm.zip(today.warm).unwrap_or((baseline.cold, today.cold));
            let [before, after] = [before, after].map(|time| time.max(Duration::from_nanos(1)));
            ratios.push(before.div_duration_f64(after));
            times.push(today.time());

            let versus = Self::of(&mut ratios);
            let enough = if versus.high > versus.low * WIDE { PATIENCE } else { BUDGET };
            if ratios.len() >= FEWEST_PAIRS && started.elapsed() >= enough {
                return Ok(Timing { versus: Some(versus), ..Timing::of(times) });
            }
        }
    }

    /// The median, and its 99% interval by the sign test, which assumes nothing about the noise.
    fn of(ratios: &mut [f64]) -> Self {
        ratios.sort_by(f64::total_cmp);
        let (count, last) = (ratios.len() as f64, ratios.len() - 1);
        let outside = ((count - 2.576 * count.sqrt() - 1.0) / 2.0) as usize;
        let ratio = (ratios[last / 2] * ratios[last.div_ceil(2)]).sqrt();
        Self { ratio, low: ratios[outside], high: ratios[last - outside] }
    }

    pub fn change(self) -> Change {
        if self.low > SMALLEST_CHANGE {
            Change::Faster
        } else if self.high < 1.0 / SMALLEST_CHANGE {
            Change::Slower
        } else {
            Change::Unclear
        }
    }
}

impl Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ratio, low, high } = *self;
        match self.change() {
            Change::Faster => write!(f, "{ratio:.2}× as fast ({low:.2}–{high:.2})"),
            Change::Slower => {
                write!(f, "{:.2}× as slow ({:.2}–{:.2})", 1.0 / ratio, 1.0 / high, 1.0 / low)
            }
            Change::Unclear => write!(f, "no clear change ({low:.2}–{high:.2})"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_that_of_the_sign_test() {
        // From the binomial distribution: the ranks at which 99% is first reached.
        for (count, low, high) in [(8, 1.0, 8.0), (20, 4.0, 17.0), (100, 37.0, 64.0)] {
            let versus = Versus::of(&mut (1..=count).rev().map(f64::from).collect::<Vec<_>>());
            assert_eq!((versus.low, versus.high), (low, high));
        }
    }

    #[test]
    fn a_change_is_claimed_only_if_the_whole_interval_shows_it() {
        for (ratios, words) in [
            ([1.9, 1.7, 1.8], "1.80× as fast (1.70–1.90)"),
            ([0.5, 0.8, 0.4], "2.00× as slow (1.25–2.50)"),
            ([1.01, 1.3, 1.2], "no clear change (1.01–1.30)"),
            ([0.99, 0.8, 0.9], "no clear change (0.80–0.99)"),
        ] {
            assert_eq!(Versus::of(&mut { ratios }).to_string(), words);
        }
    }
}
