//! What the user sees while a step runs: what the day prints, and a status line.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use harness::output::{StatusLine, format_seconds, note};

use super::system::{restore_terminal_settings, streams_are_joined};
use super::terminal_modes::{ModeScanner, turn_off_active_modes};

/// A step gets a status line once it has run for this long.
const STATUS_DELAY: Duration = Duration::from_secs(1);
/// The status line waits this long for the day to finish a line that it has begun to print.
const UNFINISHED_LINE_WAIT: Duration = Duration::from_secs(1);
/// A day may go on printing to a closed pipe for this long before its step is given up.
const CLOSED_PIPE_LIMIT: Duration = Duration::from_secs(1);

/// What becomes of the text that a day prints.
#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    /// It goes to the runner's standard error.
    Shown,
    Dropped,
}

/// Shows one step on standard error. When it is dropped, it puts the terminal back as it was.
pub struct StepDisplay {
    printing: Printing,
    /// What the status line calls the step, such as `day05 part 1`.
    step_name: String,
    /// The day's own progress bar, if it has one.
    progress_bar: Option<String>,
    status: StatusLine,
    mode_scanner: ModeScanner,
    last_print: Option<Print>,
    /// When standard error was first found to be a closed pipe.
    closed_since: Option<Instant>,
}

/// One time that the day printed something.
#[derive(Clone, Copy)]
struct Print {
    at: Instant,
    ends_line: bool,
}

impl StepDisplay {
    pub fn new(step_name: String, printing: Printing) -> Self {
        Self {
            printing,
            step_name,
            progress_bar: None,
            status: StatusLine::default(),
            mode_scanner: ModeScanner::default(),
            last_print: None,
            closed_since: None,
        }
    }

    /// Passes on what the day has printed, unless its printing is dropped.
    pub fn print(&mut self, bytes: &[u8]) {
        if self.printing == Printing::Dropped {
            return;
        }
        self.status.clear();
        self.mode_scanner.scan(bytes);
        let written = io::stderr().write_all(bytes);
        if written.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            self.closed_since.get_or_insert_with(Instant::now);
        }
        self.last_print = Some(Print { at: Instant::now(), ends_line: bytes.ends_with(b"\n") });
    }

    /// Sets the bar that the status line shows from its next update.
    pub fn set_progress_bar(&mut self, bar: Option<String>) {
        self.progress_bar = bar;
    }

    /// Does the day go on printing, though nobody reads that or the report, as after `2>&1 | head`?
    pub fn is_printing_to_closed_pipe(&self) -> bool {
        let (Some(closed_since), Some(last_print)) = (self.closed_since, self.last_print) else {
            return false;
        };
        last_print.at - closed_since > CLOSED_PIPE_LIMIT && streams_are_joined()
    }

    /// Shows on the status line that the step has run for `elapsed`, once that is long enough.
    pub fn update_status(&mut self, elapsed: Duration) {
        let is_mid_line = self
            .last_print
            .is_some_and(|print| !print.ends_line && print.at.elapsed() < UNFINISHED_LINE_WAIT);
        if elapsed >= STATUS_DELAY && !is_mid_line && StatusLine::is_seen() {
            self.end_unfinished_line();
            let time = format_seconds(elapsed.as_secs());
            let bar = self.progress_bar.as_deref().unwrap_or_default();
            self.status.show(&format!("{} running for {time} {bar}", self.step_name));
        }
    }

    /// Prints a newline if the day has left the cursor in the middle of a line.
    fn end_unfinished_line(&mut self) {
        if let Some(print) = self.last_print.take()
            && !print.ends_line
        {
            note("");
        }
    }
}

impl Drop for StepDisplay {
    fn drop(&mut self) {
        restore_terminal_settings();
        self.status.clear();
        self.end_unfinished_line();
        turn_off_active_modes();
    }
}
