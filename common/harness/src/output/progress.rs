//! A progress bar for a day's long work.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::duration::format_seconds;
use super::status_line::StatusLine;

/// Work that ends sooner than this shows no bar.
const FIRST_BAR_DELAY: Duration = Duration::from_secs(1);
/// The bar is redrawn no more often than this.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
/// The width of the bar, in characters.
const BAR_WIDTH: usize = 20;

/// The function that [`redirect_progress`] was given, if it has been called.
static REDIRECT: OnceLock<fn(Option<String>)> = OnceLock::new();

/// Hands the text of every progress bar in this process to `show`, rather than drawing it. `None`
/// means that the bar is finished.
pub(crate) fn redirect_progress(show: fn(Option<String>)) {
    REDIRECT.get_or_init(|| show);
}

/// A bar on standard error with an estimate of the time left. It appears only on a terminal, once
/// the work has run for a second, and is wiped when dropped.
///
/// ```
/// use common::Progress;
///
/// let mut progress = Progress::new(100);
/// let mut total = 0;
/// for row in 0..100 {
///     for column in 0..1000 {
///         total += row * column;
///     }
///     progress.set(row + 1);
/// }
/// assert_eq!(total, 2_472_525_000);
/// ```
pub struct Progress {
    total: u64,
    started: Instant,
    /// How long after the start the next bar is due.
    next_due: Duration,
    has_shown_a_bar: bool,
    line: StatusLine,
}

impl Progress {
    /// Starts the clock on `total` steps of work.
    pub fn new(total: u64) -> Self {
        Self {
            total,
            started: Instant::now(),
            next_due: FIRST_BAR_DELAY,
            has_shown_a_bar: false,
            line: StatusLine::default(),
        }
    }

    /// Says how many steps are done. This reads the clock, so call it outside the innermost loop.
    pub fn set(&mut self, done: u64) {
        if let Some(bar) = self.bar_if_due(done, self.started.elapsed()) {
            self.show(Some(bar));
        }
    }

    /// Gives the text of the bar if it is time to draw one, and then schedules the next.
    fn bar_if_due(&mut self, done: u64, elapsed: Duration) -> Option<String> {
        if elapsed < self.next_due || done == 0 {
            return None;
        }
        self.next_due = elapsed + REDRAW_INTERVAL;
        let share_done = (done as f64 / self.total as f64).min(1.0);
        Some(format_bar(share_done, elapsed))
    }

    /// Draws `bar`, or hands it over if progress is redirected.
    fn show(&mut self, bar: Option<String>) {
        self.has_shown_a_bar = true;
        match (REDIRECT.get(), bar) {
            (Some(show), bar) => show(bar),
            (None, Some(bar)) => self.line.show(&bar),
            (None, None) => self.line.clear(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.has_shown_a_bar {
            self.show(None);
        }
    }
}

/// Formats a bar, a percentage and the time left. `share_done` is above 0 and at most 1.
fn format_bar(share_done: f64, elapsed: Duration) -> String {
    let filled = "█".repeat((share_done * BAR_WIDTH as f64) as usize);
    let percent = (share_done * 100.0) as u8;
    let seconds_left = elapsed.as_secs_f64() * (1.0 / share_done - 1.0);
    let time_left = format_seconds(seconds_left.ceil() as u64);
    format!("{filled:░<BAR_WIDTH$} {percent:>3}%, about {time_left} left")
}

#[test]
fn the_bar_waits_for_long_work_and_then_estimates_the_rest() {
    let mut progress = Progress::new(10);
    let mut after = |done, millis| progress.bar_if_due(done, Duration::from_millis(millis));
    assert_eq!(after(1, 900), None);
    assert_eq!(after(2, 2000).unwrap(), "████░░░░░░░░░░░░░░░░  20%, about 8s left");
    assert_eq!(after(3, 2050), None);
    assert_eq!(after(11, 4500).unwrap(), "████████████████████ 100%, about 0s left");
}
