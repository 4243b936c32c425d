//! What the user sees while a step runs.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use common::Entry;
use common::harness::{StatusLine, note, wait};

use super::wire::Step;

/// A step gets a status line once it has run this long, and a line that the day has left unfinished
/// makes way for it after as long again.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct StepDisplay {
    /// Such as `day05 part 1`.
    label: String,
    started: Instant,
    /// The day's own progress bar.
    pub bar: String,
    status: StatusLine,
    /// When the day last printed, if that left a line unfinished.
    mid_line: Option<Instant>,
}

impl StepDisplay {
    pub fn new(entry: &Entry, step: &Step) -> Self {
        let label = format!("{} {step}", entry.name);
        let status = StatusLine::default();
        Self { label, started: Instant::now(), bar: String::new(), status, mid_line: None }
    }

    /// Passes on what the day has printed.
    pub fn print(&mut self, bytes: &[u8]) {
        self.status.show("");
        let _ = io::stderr().write_all(bytes);
        self.mid_line = (!bytes.ends_with(b"\n")).then(Instant::now);
    }

    pub fn tick(&mut self) {
        let elapsed = self.started.elapsed();
        let is_printing = self.mid_line.is_some_and(|since| since.elapsed() < PATIENCE);
        if elapsed >= PATIENCE && !is_printing && StatusLine::is_seen() {
            self.end_line();
            let line =
                format!("{} running for {} {}", self.label, wait(elapsed.as_secs()), self.bar);
            self.status.show(&line);
        }
    }

    fn end_line(&mut self) {
        if self.mid_line.take().is_some() {
            note("");
        }
    }
}

impl Drop for StepDisplay {
    fn drop(&mut self) {
        self.end_line();
    }
}
