//! Errors that read like a compiler's.
//!
//! A parser only names the slice at fault. The slice's address tells where in the input it lies,
//! so no parser has to count lines or columns.

use std::fmt::{self, Display};

use anyhow::Error;

/// How many characters are shown of a quotation, and of a line on each side of the caret.
const CLIP: usize = 40;

/// An error about a slice of some text. The address is only compared, never read.
#[derive(Debug)]
pub(crate) struct Fault {
    pub address: usize,
    pub length: usize,
    pub message: String,
}

/// An error with its place worked out: `FILE:LINE:COLUMN:`, the message, the line and a caret.
#[derive(Debug)]
pub(crate) struct Diagnostic(String);

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}
impl std::error::Error for Diagnostic {}

/// Turns an error about a slice of `text` into a [`Diagnostic`]. Any other error is left as it is.
pub(crate) fn locate(error: Error, file_name: &str, text: &str) -> Error {
    let Some(fault) = error.downcast_ref::<Fault>() else { return error };
    let offset = fault.address.wrapping_sub(text.as_ptr().addr());
    let Some((before, after)) = text.split_at_checked(offset) else { return error };

    let line = before.matches('\n').count() + 1;
    let left = before.rsplit('\n').next().unwrap_or_default();
    let right = after.split('\n').next().unwrap_or_default();
    let column = left.chars().count() + 1;

    let left = match left.char_indices().nth_back(CLIP) {
        Some((cut, dropped)) => format!("…{}", printable(&left[cut + dropped.len_utf8()..])),
        None => printable(left),
    };
    let indent = " ".repeat(left.chars().count());
    let at_fault = clipped(right.get(..fault.length).unwrap_or(right));
    let carets = "^".repeat(at_fault.chars().count().max(1));
    let right = clipped(right);
    Error::new(Diagnostic(format!(
        "{file_name}:{line}:{column}: error: {error:#}\n  {left}{right}\n  {indent}{carets}"
    )))
}

/// The whole of what a user is told about an error.
pub fn format_error(error: &Error) -> String {
    match error.downcast_ref::<Diagnostic>() {
        Some(diagnostic) => diagnostic.to_string(),
        None => format!("error: {error:#}"),
    }
}

/// The same, to go after other words.
pub fn format_cause(error: &Error) -> String {
    format_error(error).trim_start_matches("error: ").to_owned()
}

/// The error that [`format_error`] gave these words for, in another process.
pub fn preformatted_error(words: String) -> Error {
    Error::new(Diagnostic(words))
}

/// The start of `text` between backticks, safe to print.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", clipped(text))
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(CLIP) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// `text` with its control and invisible characters spelled out, so that a terminal shows them
/// and does not obey them.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn expected(what: &str, found: &str) -> Error {
        let message = format!("expected {what}, found {}", quoted(found));
        Error::new(Fault { address: found.as_ptr().addr(), length: found.len(), message })
    }

    fn shown(text: &str, fault: &str) -> String {
        let slice = text.matches(fault).next().unwrap();
        locate(expected("a colour", slice), "in.txt", text).to_string()
    }

    #[test]
    fn the_caret_stands_under_the_fault() {
        assert_eq!(
            shown("first\né\t20 black, 1 red\nlast", "black"),
            "in.txt:2:6: error: expected a colour, found `black`\n  \
             é\\t20 black, 1 red\n        ^^^^^"
        );
    }

    #[test]
    fn long_lines_are_clipped_and_escape_codes_are_spelled_out() {
        let fault = format!("\x1b[2J{}", "y".repeat(9999));
        let shown = shown(&format!("{}{fault}", "é".repeat(9999)), &fault);
        assert!(shown.starts_with("in.txt:1:10000: error: expected a colour, found `\\u{1b}[2J"));
        assert!(shown.len() < 400 && !shown.contains('\x1b'), "{shown}");
    }

    #[test]
    fn a_slice_of_other_text_gets_no_place() {
        let error = locate(expected("a colour", "black"), "in.txt", &String::from("black"));
        assert_eq!(error.to_string(), "expected a colour, found `black`");
    }

    #[test]
    fn added_context_keeps_the_place() {
        let text = "1 x";
        let error = locate(expected("a number", &text[2..]).context("in the seeds"), "f", text);
        assert!(error.to_string().starts_with("f:1:3: error: in the seeds: expected a number"));
    }
}
