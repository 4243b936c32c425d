//! `start YEAR` and `fetch YEAR`, which go through every day that has unlocked.

use anyhow::{Context, Error, Result, ensure};

use super::fetch::{self, Wanted};
use super::start::{
    HOW_TO_SET_COOKIE, add_day, announce, create_input_folder, fetch_what_is_missing,
};
use crate::answers::{is_input_missing, lacks_input_or_answers};
use crate::calendar::last_day;
use crate::clock::Clock;
use crate::puzzle::{OneDayFailed, PuzzleId};
use crate::site::{Cookie, PageNotRead, SiteError};
use crate::terminal::{print_line, warn};
use crate::workspace::{NewDay, Workspace};

pub fn start(year: u16, clock: Clock) -> Result<()> {
    // Outside a workspace, the command fails once, and not for every day.
    Workspace::find()?;
    if Cookie::find()?.is_none() {
        print_line(HOW_TO_SET_COOKIE)?;
    }
    for_each_unlocked_day(year, clock, |puzzle| {
        // An input that can be neither read nor saved stops the command before it writes anything.
        is_input_missing(&puzzle.input_path())?;
        let day = add_day(NewDay { puzzle, day_crate: None, title: None }, clock)
            .context(OneDayFailed("the day was not added".to_owned()))?;
        create_input_folder(puzzle);
        announce(&day)?;
        fetch_what_is_missing(&day, clock)
    })?;
    print_line(format!("Next: cargo runner {year}"))
}

/// Unlike the command for one day, this reads no page whose answers are all known.
pub fn fetch(year: u16, wanted: Wanted, clock: Clock) -> Result<()> {
    for_each_unlocked_day(year, clock, |puzzle| {
        if wanted == Wanted::InputAndAnswers && lacks_input_or_answers(puzzle)? {
            fetch::fetch(puzzle, Wanted::InputAndAnswers, clock)
        } else {
            fetch::fetch(puzzle, Wanted::Input, clock)
        }
    })
}

/// Calls `work` for each day in turn. It fails if any day does, and says how many it has missed.
fn for_each_unlocked_day(
    year: u16,
    clock: Clock,
    work: impl Fn(PuzzleId) -> Result<()>,
) -> Result<()> {
    PuzzleId { year, day: 1 }.check_exists()?;
    let is_unlocked = |&day: &u8| PuzzleId { year, day }.unlock_time() <= clock.seconds();
    let count = (1..=last_day(year)).take_while(is_unlocked).last().unwrap_or(0);
    ensure!(count > 0, "the first day of {year} unlocks on {year}-12-01 at 05:00 UTC");
    let tally =
        |missed| format!("missed {missed} of {count} days, which the same command makes up");

    let mut missed = 0;
    for day in 1..=count {
        print_line(format!("{year}, day {day} of {count}"))?;
        let Err(error) = work(PuzzleId { year, day }) else { continue };
        missed += 1;
        if !concerns_one_day(&error) {
            let tally = tally(missed + count - day);
            return Err(error.context(format!("stopped at day {day}, and {tally}")));
        }
        warn(&error);
    }
    ensure!(missed == 0, tally(missed));
    Ok(())
}

/// May the other days go on after this error?
fn concerns_one_day(error: &Error) -> bool {
    if SiteError::rules_out_more_requests(error) {
        return false;
    }
    error.is::<PageNotRead>() || error.is::<OneDayFailed>()
}
