//! Tracks the terminal modes that a day turns on with escape codes. A day that is cut off cannot turn
//! them off again, so the runner does that for it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const ESCAPE: u8 = 0x1b;
/// How every code starts. Any code is taken to have set a colour, until the colours are reset.
const ANY_CODE: &str = "\x1b[";
/// The length in bytes of the longest code in [`MODES`].
const LONGEST_CODE: usize = 8;

/// A state of the terminal, and the codes that turn it on and off.
pub struct Mode {
    pub on_code: &'static str,
    pub off_code: &'static str,
    is_on: AtomicBool,
}

/// The modes that are tracked. They are static so that a signal handler can read them.
static MODES: [Mode; 5] = [
    // There are three kinds of alternate screen.
    Mode { on_code: "\x1b[?1049h", off_code: "\x1b[?1049l", is_on: AtomicBool::new(false) },
    Mode { on_code: "\x1b[?1047h", off_code: "\x1b[?1047l", is_on: AtomicBool::new(false) },
    Mode { on_code: "\x1b[?47h", off_code: "\x1b[?47l", is_on: AtomicBool::new(false) },
    // The cursor is hidden.
    Mode { on_code: "\x1b[?25l", off_code: "\x1b[?25h", is_on: AtomicBool::new(false) },
    // The text is in colour.
    Mode { on_code: ANY_CODE, off_code: "\x1b[0m", is_on: AtomicBool::new(false) },
];

impl Mode {
    /// Does writing [`Self::on_code`] bring this mode back, as is needed after Ctrl-Z? It does not
    /// bring a colour back, since the colour itself is not tracked.
    #[cfg(unix)]
    pub fn can_be_resumed(&self) -> bool {
        self.on_code != ANY_CODE
    }
}

/// The modes that the day has left on. This allocates nothing, so a signal handler may call it.
pub fn active_modes() -> impl Iterator<Item = &'static Mode> {
    MODES.iter().filter(|mode| mode.is_on.load(Relaxed))
}

/// Turns off each mode that the day has left on, by writing its code to standard error.
pub fn turn_off_active_modes() {
    for mode in active_modes() {
        let _ = io::stderr().write_all(mode.off_code.as_bytes());
        mode.is_on.store(false, Relaxed);
    }
}

/// Looks for the modes' codes in what a day prints.
#[derive(Default)]
pub struct ModeScanner {
    /// The end of what was scanned before, since a code may be split between two prints.
    recent_bytes: Vec<u8>,
}

impl ModeScanner {
    /// Notes each mode that `printed` turns on or off.
    pub fn scan(&mut self, printed: &[u8]) {
        self.recent_bytes.extend_from_slice(printed);
        if self.recent_bytes.contains(&ESCAPE) {
            let text = String::from_utf8_lossy(&self.recent_bytes);
            for mode in &MODES {
                if text.contains(mode.on_code) || text.contains(mode.off_code) {
                    // A missing code is `None`, which sorts first. The two tie at a reset of the
                    // colours, since that starts with `ANY_CODE`, and a tie counts as off.
                    let is_on_code_last = text.rfind(mode.on_code) > text.rfind(mode.off_code);
                    mode.is_on.store(is_on_code_last, Relaxed);
                }
            }
        }
        let excess = self.recent_bytes.len().saturating_sub(LONGEST_CODE);
        self.recent_bytes.drain(..excess);
    }
}
