//! The state that a day's escape codes have put the terminal in. A day that is cut off cannot undo
//! it, so the runner does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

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

/// Follows the codes in what a day prints. It keeps the last bytes, since a code may be split.
#[derive(Default)]
pub struct Screen(Vec<u8>);

impl Screen {
    pub fn follow(&mut self, printed: &[u8]) {
        self.0.extend_from_slice(printed);
        if self.0.contains(&0x1b) {
            let text = String::from_utf8_lossy(&self.0);
            for ([on, off], is_on) in MODES.iter().zip(&IS_ON) {
                if text.contains(on) || text.contains(off) {
                    is_on.store(text.rfind(on) > text.rfind(off), Relaxed);
                }
            }
        }
        self.0.drain(..self.0.len().saturating_sub(LONGEST_CODE));
    }
}

/// The codes that give the terminal back as it was.
pub fn restore() -> String {
    let codes = modes_on().map(|[_, off]| off).collect();
    IS_ON.iter().for_each(|is_on| is_on.store(false, Relaxed));
    codes
}

/// This allocates nothing, so a signal handler may call it.
pub fn modes_on() -> impl Iterator<Item = [&'static str; 2]> {
    MODES.into_iter().zip(&IS_ON).filter(|(_, is_on)| is_on.load(Relaxed)).map(|(mode, _)| mode)
}
