//! What `start YEAR` and `fetch YEAR` share.

use anyhow::{Context, Result, ensure};

use crate::calendar::{Clock, PuzzleId, last_day};
use crate::terminal::print_line;

/// Calls `work` for each day that has unlocked, until it fails.
pub fn each_day(
    year: u16,
    clock: Clock,
    mut work: impl FnMut(PuzzleId) -> Result<()>,
) -> Result<()> {
    let is_unlocked = |&day: &u8| PuzzleId { year, day }.unlock() <= clock.seconds();
    let count = (1..=last_day(year)).take_while(is_unlocked).last().unwrap_or(0);
    ensure!(count > 0, "the first day of {year} unlocks on {year}-12-01 at 05:00 UTC");
    for day in 1..=count {
        print_line(format!("{year}, day {day} of {count}"))?;
        work(PuzzleId { year, day })
            .with_context(|| format!("stopped at day {day}, where the same command will go on"))?;
    }
    Ok(())
}
