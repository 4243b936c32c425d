//! Makes text from an input or a file name safe to show on a terminal.

use std::path::Path;

/// The most characters that a message shows of one piece of an input.
const MAX_EXCERPT: usize = 40;

/// Spells out the control characters and the invisible ones in `text`, so that a terminal shows them
/// rather than acting on them.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// Gives `path` as text that is safe to print.
pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Gives the start of `text` between backticks, safe to print.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable_start(text))
}

/// Gives the first [`MAX_EXCERPT`] characters of `text`, safe to print. `…` stands for any others.
pub(crate) fn printable_start(text: &str) -> String {
    match text.char_indices().nth(MAX_EXCERPT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text),
    }
}

/// Gives the last [`MAX_EXCERPT`] characters of `text`, safe to print. `…` stands for any others.
pub(crate) fn printable_end(text: &str) -> String {
    match text.char_indices().nth_back(MAX_EXCERPT) {
        Some((offset, last_dropped)) => {
            let cut = offset + last_dropped.len_utf8();
            format!("…{}", printable(&text[cut..]))
        }
        None => printable(text),
    }
}
