//! One line at the foot of a terminal that says what is going on.

use std::io::{self, IsTerminal, Write};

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

/// A wait in its two largest units, such as `3m 30s`.
pub fn wait(seconds: u64) -> String {
    let minutes = seconds / 60;
    let hours = minutes / 60;
    match seconds {
        0..60 => format!("{seconds}s"),
        60..3600 => format!("{minutes}m {}s", seconds % 60),
        3600..86400 => format!("{hours}h {}m", minutes % 60),
        _ => format!("{}d {}h", hours / 24, hours % 24),
    }
}

#[test]
fn waits_are_short_to_read() {
    assert_eq!([59, 210, 3660, 90_000].map(wait), ["59s", "3m 30s", "1h 1m", "1d 1h"]);
}
