//! Makes text from an input or a file name safe to show on a terminal.

use std::env;
use std::path::Path;

/// The most characters that a message shows of one piece of an input.
const MAX_EXCERPT: usize = 40;

/// Spells out the control characters and the invisible ones in `text`, so that a terminal shows
/// them rather than acting on them.
#[inline]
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

/// Makes each line of `text` printable, and keeps the line ends between them.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(printable).collect();
    lines.join("\n")
}

/// `path` for people to read. It starts from the current folder, if it lies below that.
pub fn display_path(path: &Path) -> String {
    let shown = printable_path(path);
    let Ok(here) = env::current_dir() else { return shown };
    match Path::new(&shown).strip_prefix(printable_path(&here)) {
        Ok(below) => below.to_string_lossy().into_owned(),
        Err(_) => shown,
    }
}

/// Gives `path` as text that is safe to print, with `/` between its parts on every system.
fn printable_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) { printable(&plain_windows_path(&text)) } else { printable(&text) }
}

/// Spells a Windows path in the way that every shell there takes: with `/`, and without the `\\?\`
/// that a resolved path starts with.
fn plain_windows_path(path: &str) -> String {
    let plain = match path.strip_prefix(r"\\?\UNC\") {
        Some(on_server) => format!(r"\\{on_server}"),
        None => path.trim_start_matches(r"\\?\").to_owned(),
    };
    plain.replace('\\', "/")
}

/// Gives the start of `text` between backticks, safe to print.
// A day may try many parses that fail, so this is inlined, and so optimised along with the day.
#[inline]
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable_start(text))
}

/// Gives the first [`MAX_EXCERPT`] characters of `text`, safe to print. `…` stands for any others.
#[inline]
pub(super) fn printable_start(text: &str) -> String {
    match text.char_indices().nth(MAX_EXCERPT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text),
    }
}

/// Gives the last [`MAX_EXCERPT`] characters of `text`, safe to print. `…` stands for any others.
pub(super) fn printable_end(text: &str) -> String {
    match text.char_indices().nth_back(MAX_EXCERPT) {
        Some((offset, last_dropped)) => {
            let cut = offset + last_dropped.len_utf8();
            format!("…{}", printable(&text[cut..]))
        }
        None => printable(text),
    }
}

#[test]
fn a_windows_path_has_no_prefix_and_one_kind_of_separator() {
    for (path, shown) in [
        (r"\\?\C:\aoc\runner/Cargo.toml", "C:/aoc/runner/Cargo.toml"),
        (r"\\?\UNC\server\share\05.txt", "//server/share/05.txt"),
        (r"inputs\2023\05.txt", "inputs/2023/05.txt"),
    ] {
        assert_eq!(plain_windows_path(path), shown);
    }
}
