//! What the user sees while a step runs. A day that is cut off cannot undo what its escape codes have
//! done to the terminal, so that is followed and undone here.

use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use common::Entry;
use common::harness::{StatusLine, format_seconds, note};

use super::system::{restore_terminal, streams_are_joined};
use super::wire::Step;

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
    last_bytes: Vec<u8>,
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
        follow(&mut self.last_bytes, bytes);
        let written = io::stderr().write_all(bytes);
        if written.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            self.closed_since.get_or_insert_with(Instant::now);
        }
        self.last_print = Some((Instant::now(), bytes.ends_with(b"\n")));
    }

    /// Does the day go on printing, though nobody reads that or the report, as after `2>&1 | head`?
    pub fn is_unread(&self) -> bool {
        let times = self.closed_since.zip(self.last_print);
        times.is_some_and(|(closed, (last, _))| last - closed > PATIENCE) && streams_are_joined()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let is_mid_line = matches!(self.last_print, Some((at, false)) if at.elapsed() < PATIENCE);
        if elapsed >= PATIENCE && !is_mid_line && StatusLine::is_seen() {
            self.end_line();
            let time = format_seconds(elapsed.as_secs());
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
        restore_terminal();
        self.status.show("");
        self.end_line();
        let _ = modes_on().try_for_each(|[_, off]| io::stderr().write_all(off.as_bytes()));
        IS_ON.iter().for_each(|is_on| is_on.store(false, Relaxed));
    }
}

/// What turns each mode on, and off: three kinds of other screen, a hidden cursor, and colour.
const MODES: [[&str; 2]; 5] = [
    ["\x1b[?1049h", "\x1b[?1049l"],
    ["\x1b[?1047h", "\x1b[?1047l"],
    ["\x1b[?47h", "\x1b[?47l"],
    ["\x1b[?25l", "\x1b[?25h"],
    ["\x1b[", "\x1b[0m"],
];
const LONGEST_CODE: usize = 8;

/// Static, so that a signal handler can read it.
static IS_ON: [AtomicBool; MODES.len()] = [const { AtomicBool::new(false) }; MODES.len()];

/// Follows the codes in what a day prints. It keeps the `last` bytes, since a code may be split.
fn follow(last: &mut Vec<u8>, printed: &[u8]) {
    last.extend_from_slice(printed);
    if last.contains(&0x1b) {
        let text = String::from_utf8_lossy(last);
        for ([on, off], is_on) in MODES.iter().zip(&IS_ON) {
            if text.contains(on) || text.contains(off) {
                is_on.store(text.rfind(on) > text.rfind(off), Relaxed);
            }
        }
    }
    last.drain(..last.len().saturating_sub(LONGEST_CODE));
}

/// This allocates nothing, so a signal handler may call it.
pub fn modes_on() -> impl Iterator<Item = [&'static str; 2]> {
    MODES.into_iter().zip(&IS_ON).filter(|(_, is_on)| is_on.load(Relaxed)).map(|(mode, _)| mode)
}
