//! Spaces out the requests of all of a user's processes, as the site's author asks.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::time::Duration;

use harness::output::StatusLine;

use crate::clock::Clock;
use crate::files::cache_folder;

/// This many requests may go at once, so that a morning's commands never wait.
const BURST: u32 = 4;
/// After a burst, one request may go in each such time.
const GAP: Duration = Duration::from_secs(3);

/// The right to make one request. Only [`wait_for_permit`] gives it.
pub struct Permit(());

/// Returns when a request may go.
pub fn wait_for_permit(clock: Clock) -> Permit {
    loop {
        match try_to_take_permit(clock) {
            Ok(Duration::ZERO) => return Permit(()),
            Ok(time) => pause(time, clock),
            // Without the file nothing is known of other requests, so each waits for a whole gap.
            Err(_) => {
                pause(GAP, clock);
                return Permit(());
            }
        }
    }
}

/// Counts a request, if one may go now, and otherwise gives the time to wait. It never waits with the
/// file locked, since Ctrl-Z would then hold up every other process.
fn try_to_take_permit(clock: Clock) -> io::Result<Duration> {
    // The file has the time, in milliseconds since 1970, at which a whole burst is free again.
    let mut file = open_counter()?;
    file.lock()?;
    let stored = Duration::from_millis(io::read_to_string(&file)?.trim().parse().unwrap_or(0));
    let now = (clock.now)();
    // A time further ahead than a burst comes from a clock that has been put back.
    let mut all_free_at = stored.clamp(now, now + BURST * GAP);

    let wait = (all_free_at - now).saturating_sub((BURST - 1) * GAP);
    if wait.is_zero() {
        all_free_at += GAP;
    }
    file.set_len(0)?;
    file.rewind()?;
    write!(file, "{}", all_free_at.as_millis())?;
    Ok(wait)
}

fn open_counter() -> io::Result<File> {
    let folder = cache_folder().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(&folder)?;
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join("requests"))
}

fn pause(time: Duration, clock: Clock) {
    let mut status = StatusLine::default();
    status.show("Waiting, as the site asks for a few seconds between requests");
    (clock.sleep)(time);
}
