//! `start YEAR`, `fetch YEAR` and `fetch all`, which go through days in turn, as far as they have unlocked.

use anyhow::{Context, Error, Result, ensure};

use super::fetch::{self, Wanted};
use super::start::{
    HOW_TO_SET_COOKIE, announce, create_input_folder, fetch_what_is_missing, find_or_add_day,
};
use crate::answers::{is_input_missing, lacks_input_or_answers};
use crate::calendar::last_day;
use crate::clock::Clock;
use crate::days::DayFinder;
use crate::puzzle::{OneDayFailed, PuzzleId};
use crate::site::{Cookie, PageNotRead, SiteError};
use crate::terminal::{print_line, warn};
use crate::workspace::{NewDay, Workspace};

pub fn start_year(year: u16, clock: Clock) -> Result<()> {
    // Outside a workspace, the command fails once, and not for every day.
    Workspace::find()?;
    if Cookie::find()?.is_none() {
        print_line(HOW_TO_SET_COOKIE)?;
    }
    for_each_day(&unlocked_days_of(year, clock)?, |puzzle| {
        // An input that can be neither read nor saved stops the command before it writes anything.
        is_input_missing(&puzzle.input_path())?;
        let day = find_or_add_day(NewDay { puzzle, day_crate: None, title: None }, clock)
            .context(OneDayFailed("the day was not added".to_owned()))?;
        create_input_folder(puzzle);
        announce(&day)?;
        fetch_what_is_missing(&day, clock)
    })?;
    print_line(format!("Next: cargo runner {year}"))
}

pub fn fetch_year(year: u16, wanted: Wanted, clock: Clock) -> Result<()> {
    fetch_each(&unlocked_days_of(year, clock)?, wanted, clock)
}

/// Fetches for the workspace's own days.
pub fn fetch_all(finder: &DayFinder, wanted: Wanted) -> Result<()> {
    let mut puzzles = finder.own_puzzles()?;
    puzzles.retain(|puzzle| puzzle.unlock_time() <= finder.clock.seconds());
    if puzzles.is_empty() {
        return print_line("No day here has a puzzle to fetch, so nothing was sent.");
    }
    fetch_each(&puzzles, wanted, finder.clock)
}

/// Unlike the command for one day, this reads no page whose answers are all known.
fn fetch_each(puzzles: &[PuzzleId], wanted: Wanted, clock: Clock) -> Result<()> {
    for_each_day(puzzles, |puzzle| {
        if wanted == Wanted::InputAndAnswers && lacks_input_or_answers(puzzle)? {
            fetch::fetch(puzzle, Wanted::InputAndAnswers, clock)
        } else {
            fetch::fetch(puzzle, Wanted::Input, clock)
        }
    })
}

fn unlocked_days_of(year: u16, clock: Clock) -> Result<Vec<PuzzleId>> {
    PuzzleId { year, day: 1 }.check_exists()?;
    let mut puzzles: Vec<_> = (1..=last_day(year)).map(|day| PuzzleId { year, day }).collect();
    puzzles.retain(|puzzle| puzzle.unlock_time() <= clock.seconds());
    ensure!(!puzzles.is_empty(), "the first day of {year} unlocks on {year}-12-01 at 05:00 UTC");
    Ok(puzzles)
}

/// Calls `work` for each day in turn. It fails if any day does, and says how many it has missed.
fn for_each_day(puzzles: &[PuzzleId], work: impl Fn(PuzzleId) -> Result<()>) -> Result<()> {
    let count = puzzles.len();
    let tally =
        |missed| format!("missed {missed} of {count} days, which the same command makes up");

    let mut missed = 0;
    for (number, &puzzle) in (1..).zip(puzzles) {
        print_line(format!("{puzzle} ({number} of {count})"))?;
        let Err(error) = work(puzzle) else { continue };
        missed += 1;
        if !concerns_one_day(&error) {
            let tally = tally(missed + count - number);
            return Err(error.context(format!("stopped at {puzzle}, and {tally}")));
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
