//! `start YEAR` and `fetch YEAR`.

use anyhow::{Result, ensure};

use super::fetch;
use super::start::{NO_COOKIE, announce, fill};
use crate::answers::lacks_anything;
use crate::calendar::{Clock, PuzzleId, last_day};
use crate::site::{Cookie, Trouble};
use crate::terminal::{print_line, warn};
use crate::workspace::Workspace;

pub fn start(year: u16, clock: Clock) -> Result<()> {
    let workspace = Workspace::find()?;
    if Cookie::find()?.is_none() {
        print_line(NO_COOKIE)?;
    }
    each_day(year, clock, |puzzle| {
        let added = workspace.add_day(puzzle, None);
        let day = added.map_err(|cause| Trouble::miss("the day was not added", cause))?;
        announce(&day)?;
        fill(&day, clock)
    })?;
    print_line(format!("Next: cargo runner {year}"))
}

pub fn fetch(year: u16, wants_answers: bool, clock: Clock) -> Result<()> {
    each_day(year, clock, |puzzle| {
        fetch::fetch(puzzle, wants_answers && lacks_anything(puzzle)?, clock)
    })
}

/// Calls `work` for each day that has unlocked. A mere miss keeps no other day out.
fn each_day(year: u16, clock: Clock, work: impl Fn(PuzzleId) -> Result<()>) -> Result<()> {
    let is_unlocked = |&day: &u8| PuzzleId { year, day }.unlock() <= clock.seconds();
    let count = (1..=last_day(year)).take_while(is_unlocked).last().unwrap_or(0);
    ensure!(count > 0, "the first day of {year} unlocks on {year}-12-01 at 05:00 UTC");
    let tally =
        |missed| format!("missed {missed} of {count} days, which the same command makes up");
    let mut missed = 0;
    for day in 1..=count {
        print_line(format!("{year}, day {day} of {count}"))?;
        let Err(error) = work(PuzzleId { year, day }) else { continue };
        missed += 1;
        if !Trouble::of(&error).is_some_and(|it| it.is_a_miss && !it.is_lasting) {
            let tally = tally(missed + count - day);
            return Err(error.context(format!("stopped at day {day}, and {tally}")));
        }
        warn(&error);
    }
    ensure!(missed == 0, tally(missed));
    Ok(())
}
