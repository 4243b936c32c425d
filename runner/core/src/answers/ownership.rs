//! Whether the user's input is that of the cookie's account. That is found out once, by comparing
//! the two, and is then remembered by a fingerprint.

use std::fs;
use std::path::PathBuf;

use anyhow::Error;
use harness::output::{display_path, error_at, locate, quoted};
use harness::record::printable_answer;

use crate::files::cache_folder;
use crate::puzzle::{OneDayFailed, PuzzleId};
use crate::record::Guess;

/// Has an input with this fingerprint been confirmed before?
pub fn is_remembered(fingerprint: u64) -> bool {
    marker(fingerprint).is_some_and(|file| file.exists())
}

/// Remembers that an input is confirmed. A failure is ignored, as it only costs a request next time.
pub fn remember(fingerprint: u64) {
    if let Some(file) = marker(fingerprint) {
        let _ = crate::files::create_folder_for(&file);
        let _ = fs::write(file, "");
    }
}

/// The empty file that stands for a confirmed input. Like the cookie, it lies in the user's home.
fn marker(fingerprint: u64) -> Option<PathBuf> {
    Some(cache_folder()?.join(format!("confirmed-inputs/{fingerprint:016x}")))
}

/// The error for a stored answer that the page lacks, for the account whose cookie is in `cookie_origin`.
pub fn not_own_answer(puzzle: PuzzleId, stored: &Guess, cookie_origin: &str) -> Error {
    Error::msg(OneDayFailed(format!(
        "your stored answers differ from those of the account whose cookie is in {cookie_origin}, \
         which has not had {} accepted for part {}.\nIf the cookie is another account's, set your own. \
         To replace the stored answers with that account's, run: cargo runner fetch {} --answers",
        printable_answer(&stored.answer),
        stored.part,
        puzzle.as_argument()
    )))
}

/// The error for the puzzle's input, whose text `ours` is not the text `theirs` of the account whose
/// cookie is in `cookie_origin`. It shows where the two first differ, and gives the way on.
pub fn not_own_input(puzzle: PuzzleId, ours: &str, theirs: &str, cookie_origin: &str) -> Error {
    let file = display_path(&puzzle.input_path());
    if ours.trim_end().lines().map(str::trim_end).eq(theirs.trim_end().lines().map(str::trim_end)) {
        return Error::msg(OneDayFailed(format!(
            "{file} differs from your account's input in the spaces at the ends of its lines, which \
             editors often strip. Delete that file, and download it again with: cargo runner fetch {}",
            puzzle.as_argument()
        )));
    }
    let difference = locate(first_difference(ours, theirs), &file, ours);
    Error::msg(OneDayFailed(format!(
        "{file} is not the input of the account whose cookie is in {cookie_origin}.\n{difference}\n\
         If the cookie is another account's, set your own. If not, put `old-` before the names of \
         this file and of any .answers and .guesses beside it, and `cargo start DAY` downloads your \
         input. To answer for an input that you have edited, solve that copy as a FILE, and type its \
         answer with `--answer`"
    )))
}

/// An error that points at the first character of `ours` that `theirs` does not have.
fn first_difference(ours: &str, theirs: &str) -> Error {
    let shared = ours.chars().zip(theirs.chars()).take_while(|(one, other)| one == other);
    let length: usize = shared.map(|(character, _)| character.len_utf8()).sum();
    let message = match theirs[length..].lines().next() {
        None => "the account's input ends here".to_owned(),
        Some("") => "the account's input has the end of a line here".to_owned(),
        Some(rest) => format!("the account's input has {} here", quoted(rest)),
    };
    error_at(&ours[length..length], message)
}

#[test]
fn the_first_difference_is_located() {
    for (ours, theirs, start) in [
        ("é1\nab\n", "é1\nac\n", "f:2:2: error: the account's input has `c` here"),
        ("1\n", "1\n2\n", "f:2:1: error: the account's input has `2` here"),
        ("1\n2\n", "1\n", "f:2:1: error: the account's input ends here"),
        ("1 \n", "1\n", "f:1:2: error: the account's input has the end of a line here"),
    ] {
        let message = locate(first_difference(ours, theirs), "f", ours).to_string();
        assert_eq!(message.lines().next().unwrap(), start);
    }
}
