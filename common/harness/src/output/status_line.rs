//! One line at the foot of a terminal, which is rewritten to say what is going on.

use std::io::{self, IsTerminal, Write};

/// The most characters that are shown. A longer line might wrap, and then could not be rewritten.
const MAX_WIDTH: usize = 79;

/// A line on standard error that can be rewritten. It appears only on a terminal, and is wiped when
/// dropped.
#[derive(Default)]
pub struct StatusLine {
    shown: String,
}

impl StatusLine {
    /// Is standard error a terminal, so that a status line would be seen?
    pub fn is_seen() -> bool {
        io::stderr().is_terminal()
    }

    /// Wipes the line, and leaves the cursor at the left margin.
    pub fn clear(&mut self) {
        self.show("");
    }

    /// Replaces the line.
    pub fn show(&mut self, line: &str) {
        let line: String = line.chars().take(MAX_WIDTH).collect();
        if line != self.shown && Self::is_seen() {
            let blanks = " ".repeat(self.shown.chars().count());
            // A single write keeps other output from landing in the middle.
            let _ = io::stderr().write_all(format!("\r{blanks}\r{line}").as_bytes());
        }
        self.shown = line;
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.clear();
    }
}
