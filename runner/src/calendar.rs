//! Which puzzles there are, and when they unlock. Times are seconds since 1970, in UTC.

use std::time::SystemTime;

use anyhow::{Result, ensure};

const FIRST_YEAR: u16 = 2015;

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

pub fn last_day(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

pub fn check(year: u16, day: u8) -> Result<()> {
    ensure!(year >= FIRST_YEAR, "Advent of Code began in {FIRST_YEAR}, so there is no {year}");
    let last = last_day(year);
    ensure!((1..=last).contains(&day), "{year} has days 1 to {last}, and no day {day}");
    Ok(())
}

/// 05:00 on that day of December, for a puzzle that passes [`check`].
pub fn unlock(year: u16, day: u8) -> u64 {
    let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
    let year = u64::from(year);
    let to_december = 365 * (year - 1970) + leap_days(year) - leap_days(1970) + 334;
    ((to_december + u64::from(day) - 1) * 24 + 5) * 3600
}

/// The latest event that has begun.
pub fn latest_year(now: u64) -> u16 {
    (FIRST_YEAR..u16::MAX).take_while(|&year| unlock(year, 1) <= now).last().unwrap_or(FIRST_YEAR)
}

/// A wait in its two largest units, such as `3m 30s`.
pub fn wait(seconds: u64) -> String {
    let (minutes, hours) = (seconds / 60, seconds / 3600);
    match seconds {
        0..60 => format!("{seconds}s"),
        60..3600 => format!("{minutes}m {}s", seconds % 60),
        3600..86400 => format!("{hours}h {}m", minutes % 60),
        _ => format!("{}d {}h", hours / 24, hours % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn waits_are_short_to_read() {
        assert_eq!([59, 210, 3660, 90_000].map(wait), ["59s", "3m 30s", "1h 1m", "1d 1h"]);
    }
}
