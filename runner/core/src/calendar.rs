//! Which puzzles there are, and when they unlock. Times are seconds since 1970, in UTC.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use common::Entry;
use common::harness::input_path;
use itertools::Itertools;

pub const SITE: &str = "https://adventofcode.com";
pub const FIRST_YEAR: u16 = 2015;
pub const HOUR: u64 = 3600;

/// The time of day and waiting, in one place, so that tests need not wait.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The time since 1970.
    pub now: fn() -> Duration,
    pub sleep: fn(Duration),
    /// How long a request to the site may take.
    pub request_limit: Duration,
}

impl Clock {
    pub const REAL: Self = Self {
        now: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        sleep: std::thread::sleep,
        request_limit: Duration::from_secs(15),
    };

    pub fn seconds(self) -> u64 {
        (self.now)().as_secs()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleId {
    pub year: u16,
    pub day: u8,
}

impl PuzzleId {
    pub fn of(entry: &Entry) -> Self {
        Self { year: entry.year, day: entry.day }
    }

    pub fn parse(year: &str, day: &str) -> Option<Self> {
        Some(Self { year: year.parse().ok()?, day: day.parse().ok()? })
    }

    /// Fails if the calendar has no such puzzle.
    pub fn checked(self) -> Result<Self> {
        let Self { year, day } = self;
        ensure!(year >= FIRST_YEAR, "Advent of Code began in {FIRST_YEAR}, so there is no {year}");
        let last = last_day(year);
        ensure!((1..=last).contains(&day), "{year} has days 1 to {last}, and no day {day}");
        Ok(self)
    }

    /// 05:00 on that day of December, for a puzzle that is [`Self::checked`].
    pub fn unlock(self) -> u64 {
        let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
        let year = u64::from(self.year);
        let to_december = 365 * (year - 1970) + leap_days(year) - leap_days(1970) + 334;
        ((to_december + u64::from(self.day) - 1) * 24 + 5) * HOUR
    }

    /// The puzzle that unlocks within the hour, or else the one that unlocked in the last 24 hours.
    pub fn of_today(now: u64) -> Option<Self> {
        let year = latest_year(now + HOUR);
        let mut latest_first = (1..=last_day(year)).rev().map(|day| Self { year, day });
        latest_first.find(|it| (it.unlock() - HOUR..it.unlock() + 24 * HOUR).contains(&now))
    }

    /// The refusal for several crates that say they are this puzzle.
    pub fn claimed_by(self, mut crates: impl Iterator<Item = impl Display>) -> String {
        let crates = crates.join(" and ");
        format!("{crates} both claim {self}. Correct the year or day of one, or `cargo remove` it")
    }

    pub fn input(self) -> PathBuf {
        input_path(self.year, self.day)
    }

    pub fn page(self, site: &str) -> String {
        format!("{site}/{}/day/{}", self.year, self.day)
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

pub fn last_day(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// The latest event that has begun.
pub fn latest_year(now: u64) -> u16 {
    let has_begun = |&year: &u16| PuzzleId { year, day: 1 }.unlock() <= now;
    (FIRST_YEAR..u16::MAX).take_while(has_begun).last().unwrap_or(FIRST_YEAR)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unlock(year: u16, day: u8) -> u64 {
        PuzzleId { year, day }.unlock()
    }

    #[test]
    fn puzzles_unlock_at_five_in_the_morning() {
        // From `date -u -d '2015-12-01 05:00' +%s`, and so on.
        assert_eq!(unlock(2015, 1), 1_448_946_000);
        assert_eq!(unlock(2024, 25), 1_735_102_800);
        assert_eq!(unlock(2100, 12), 4_132_270_800);
    }

    #[test]
    fn an_event_begins_with_its_first_puzzle() {
        assert_eq!([unlock(2024, 1) - 1, unlock(2024, 1)].map(latest_year), [2023, 2024]);
    }

    #[test]
    fn a_puzzle_is_todays_from_an_hour_before_it_unlocks() {
        let (first, last) = (unlock(2025, 1), unlock(2025, 12));
        for (now, day) in [
            (first - HOUR - 1, None),
            (first - HOUR, Some(1)),
            (first + 23 * HOUR - 1, Some(1)),
            (first + 23 * HOUR, Some(2)),
            (last + 24 * HOUR - 1, Some(12)),
            (last + 24 * HOUR, None),
        ] {
            assert_eq!(PuzzleId::of_today(now), day.map(|day| PuzzleId { year: 2025, day }));
        }
    }
}
