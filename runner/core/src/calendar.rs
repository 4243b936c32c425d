//! Which puzzles there are, and when they unlock. Times are seconds since 1970, in UTC.

use anyhow::{Result, ensure};
use harness::Part;

use crate::puzzle::PuzzleId;

pub const FIRST_YEAR: u16 = 2015;
pub const HOUR: u64 = 3600;
const DAYS_BEFORE_DECEMBER: u64 = 334;

impl PuzzleId {
    /// Fails if the calendar has no such puzzle.
    pub fn check_exists(self) -> Result<()> {
        let Self { year, day } = self;
        ensure!(year >= FIRST_YEAR, "Advent of Code began in {FIRST_YEAR}, so there is no {year}");
        let last = last_day(year);
        ensure!((1..=last).contains(&day), "{year} has days 1 to {last}, and no day {day}");
        Ok(())
    }

    pub fn is_last_of_its_year(self) -> bool {
        self.day == last_day(self.year)
    }

    /// The parts that have an answer. The second star of a year's last day needs none.
    pub fn parts_with_answers(self) -> &'static [Part] {
        if self.is_last_of_its_year() { &[Part::One] } else { &Part::BOTH }
    }

    /// A puzzle unlocks at 05:00 on its day of December. Its year must be 1970 or later.
    pub fn unlock_time(self) -> u64 {
        let leap_days_up_to = |year: u64| year / 4 - year / 100 + year / 400;
        let year = u64::from(self.year);
        let leap_days = leap_days_up_to(year) - leap_days_up_to(1970);
        let days_before_event = 365 * (year - 1970) + leap_days + DAYS_BEFORE_DECEMBER;
        let days = days_before_event + u64::from(self.day) - 1;
        (24 * days + 5) * HOUR
    }

    /// The puzzle that unlocks within the hour, or else the one that unlocked in the last 24 hours.
    pub fn of_today(now: u64) -> Option<Self> {
        let year = latest_year(now + HOUR);
        for day in (1..=last_day(year)).rev() {
            let puzzle = Self { year, day };
            let unlock = puzzle.unlock_time();
            if (unlock - HOUR..unlock + 24 * HOUR).contains(&now) {
                return Some(puzzle);
            }
        }
        None
    }
}

pub fn last_day(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// The year of the latest event that has begun.
pub fn latest_year(now: u64) -> u16 {
    let has_begun = |&year: &u16| PuzzleId { year, day: 1 }.unlock_time() <= now;
    (FIRST_YEAR..u16::MAX).take_while(has_begun).last().unwrap_or(FIRST_YEAR)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unlock(year: u16, day: u8) -> u64 {
        PuzzleId { year, day }.unlock_time()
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
