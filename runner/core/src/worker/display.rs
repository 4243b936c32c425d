//! What the user sees while a step runs.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use common::Entry;
use common::harness::{StatusLine, note, wait};

use super::screen::{self, Screen};
use super::system;
use super::wire::Step;
use crate::terminal::streams_are_joined;

/// A step gets a status line once it has run this long, and a line that the day has left unfinished
/// makes way for it after as long again. A day may also print to a closed pipe for this long.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct StepDisplay {
    /// Drop what the day prints?
    is_muted: bool,
    /// Such as `day05 part 1`.
    label: String,
    /// The day's own progress bar.
    pub bar: String,
    status: StatusLine,
    screen: Screen,
    /// When the day last printed, and whether that finished a line.
    last_print: Option<(Instant, bool)>,
    closed_since: Option<Instant>,
}

impl StepDisplay {
    pub fn new(entry: &Entry, step: &Step, is_muted: bool) -> Self {
        let mut display = Self::default();
        display.label = format!("{} {step}", entry.name);
        display.is_muted = is_muted;
        display
    }

    /// Passes on what the day has printed.
    pub fn print(&mut self, bytes: &[u8]) {
        if self.is_muted {
            return;
        }
        self.status.show("");
        self.screen.follow(bytes);
        let written = io::stderr().write_all(bytes);
        if written.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            self.closed_since.get_or_insert_with(Instant::now);
        }
        self.last_print = Some((Instant::now(), bytes.ends_with(b"\n")));
    }

    /// Does the day go on printing, though nobody reads that or the report, as after `2>&1 | head`?
    pub fn is_unread(&self) -> bool {
        let Some((closed, (printed, _))) = self.closed_since.zip(self.last_print) else {
            return false;
        };
        printed - closed > PATIENCE && streams_are_joined()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let is_mid_line = matches!(self.last_print, Some((at, false)) if at.elapsed() < PATIENCE);
        if elapsed >= PATIENCE && !is_mid_line && StatusLine::is_seen() {
            self.end_line();
            let time = wait(elapsed.as_secs());
            self.status.show(&format!("{} running for {time} {}", self.label, self.bar));
        }
    }

    fn end_line(&mut self) {
        if let Some((_, false)) = self.last_print.take() {
            note("");
        }
    }
}

impl Drop for StepDisplay {
    fn drop(&mut self) {
        system::restore_terminal();
        self.status.show("");
        self.end_line();
        let _ = io::stderr().write_all(screen::restore().as_bytes());
    }
}
