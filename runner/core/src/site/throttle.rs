//! Spaces out the requests of all of a user's processes, as the site's author asks.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::time::Duration;

use common::harness::StatusLine;

use crate::calendar::Clock;

/// This many requests go at once, so that the morning never waits…
const BURST: u32 = 4;
/// …and then one in each such time.
const GAP: Duration = Duration::from_secs(3);
/// Below the home folder. It holds the time, in milliseconds, at which a whole burst is free again.
const FOLDER: &str = ".cache/aoc-workspace-runner";

/// Returns when a request may go. Without the file nothing is known, so each waits for a whole gap.
pub fn wait_for_turn(clock: Clock) {
    loop {
        match take_turn(clock) {
            Ok(None) => return,
            Ok(Some(time)) => pause(time, clock),
            Err(_) => return pause(GAP, clock),
        }
    }
}

/// Or tells how long it is until the next one. Nobody waits with the file locked, since Ctrl-Z would
/// then hold up every other process.
fn take_turn(clock: Clock) -> io::Result<Option<Duration>> {
    let folder = std::env::home_dir().ok_or(io::ErrorKind::NotFound)?.join(FOLDER);
    fs::create_dir_all(&folder)?;
    let path = folder.join("requests");
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    let stored = io::read_to_string(&file)?.trim().parse().unwrap_or(0);
    let now = (clock.now)();
    // A time further ahead than a burst comes from a clock that has been put back.
    let all_free = Duration::from_millis(stored).clamp(now, now + BURST * GAP);
    let wait = (all_free - now).checked_sub((BURST - 1) * GAP).filter(|wait| !wait.is_zero());
    file.set_len(0)?;
    file.rewind()?;
    write!(file, "{}", if wait.is_some() { all_free } else { all_free + GAP }.as_millis())?;
    Ok(wait)
}

fn pause(time: Duration, clock: Clock) {
    let mut status = StatusLine::default();
    status.show("Waiting, as the site asks for a few seconds between requests");
    (clock.sleep)(time);
}
