//! One line at the foot of a terminal that says what is going on, such as a progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::duration::format_seconds;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_BARS: Duration = Duration::from_millis(100);
const CELLS: usize = 20;

static REDIRECT: OnceLock<fn(&str)> = OnceLock::new();

/// Hands every bar of this process to `show`, rather than drawing it. An empty one is the end.
pub fn redirect_progress(show: fn(&str)) {
    REDIRECT.get_or_init(|| show);
}

/// A bar on standard error with an estimate of the time left. It appears only on a terminal, once
/// the work has run for a second, and is wiped when dropped.
pub struct Progress {
    total: u64,
    started: Instant,
    /// How long after the start the next bar is due.
    due: Duration,
    line: StatusLine,
}

impl Progress {
    /// Starts the clock on `total` steps of work.
    pub fn new(total: u64) -> Self {
        Self { total, started: Instant::now(), due: PATIENCE, line: StatusLine::default() }
    }

    /// Says how many steps are done. This reads the clock, so call it outside the innermost loop.
    pub fn set(&mut self, done: u64) {
        if let Some(bar) = self.bar(done, self.started.elapsed()) {
            self.show(&bar);
        }
    }

    fn bar(&mut self, done: u64, elapsed: Duration) -> Option<String> {
        if elapsed < self.due || done == 0 {
            return None;
        }
        self.due = elapsed + BETWEEN_BARS;
        let share = (done as f64 / self.total as f64).min(1.0);
        let left = format_seconds((elapsed.as_secs_f64() * (1.0 / share - 1.0)).ceil() as u64);
        let full = "█".repeat((share * CELLS as f64) as usize);
        Some(format!("{full:░<CELLS$} {:>3}%, about {left} left", (share * 100.0) as u8))
    }

    fn show(&mut self, bar: &str) {
        match REDIRECT.get() {
            Some(show) => show(bar),
            None => self.line.show(bar),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.due > PATIENCE {
            self.show("");
        }
    }
}

/// A longer line might wrap, and then it could not be rewritten.
const WIDEST: usize = 79;

/// A line on standard error, if that is a terminal. It is wiped when dropped.
#[derive(Default)]
pub struct StatusLine(String);

impl StatusLine {
    /// Is there a terminal to show it on?
    pub fn is_seen() -> bool {
        io::stderr().is_terminal()
    }

    /// Replaces the line. An empty one leaves the cursor at the start of a clean line.
    pub fn show(&mut self, line: &str) {
        let line: String = line.chars().take(WIDEST).collect();
        if line != self.0 && Self::is_seen() {
            let wiped = format!("\r{}\r{line}", " ".repeat(self.0.chars().count()));
            let _ = io::stderr().write_all(wiped.as_bytes());
        }
        self.0 = line;
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.show("");
    }
}

#[test]
fn the_bar_waits_for_long_work_and_then_estimates_the_rest() {
    let mut progress = Progress::new(10);
    let mut after = |done, millis| progress.bar(done, Duration::from_millis(millis));
    assert_eq!(after(1, 900), None);
    assert_eq!(after(2, 2000).unwrap(), "████░░░░░░░░░░░░░░░░  20%, about 8s left");
    assert_eq!(after(3, 2050), None);
    assert_eq!(after(11, 4500).unwrap(), "████████████████████ 100%, about 0s left");
}
