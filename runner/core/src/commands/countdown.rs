//! Waiting for a time that the site has set.

use std::time::Duration;

use harness::output::{StatusLine, format_seconds, note};

use crate::clock::Clock;

/// The site's clock may be a little behind ours, so every wait is this much longer.
const GRACE_SECONDS: u64 = 2;
const TICK: Duration = Duration::from_millis(250);

/// Returns once it is past `end`, in seconds since 1970. Meanwhile a terminal shows the time that is
/// left. `event` says what happens then, as in "2023 day 5 to unlock".
pub fn count_down(end: u64, event: &str, clock: Clock) {
    // The clock is read afresh each time, in case the computer has slept.
    let seconds_left = || end.saturating_sub(clock.seconds());
    if seconds_left() > 0 {
        note(format_args!("Waiting {} for {event}.", format_seconds(seconds_left())));
    }
    let mut status = StatusLine::default();
    while clock.seconds() < end.saturating_add(GRACE_SECONDS) {
        status.show(&format!("{} to go", format_seconds(seconds_left())));
        (clock.sleep)(TICK);
    }
}
