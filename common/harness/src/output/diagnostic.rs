//! Errors that read like a compiler's.
//!
//! A parser only names the slice at fault. The slice's address tells where in the input it lies,
//! so no parser has to count lines or columns.

use std::fmt::{self, Display};

use anyhow::Error;
use nanoserde::{DeBin, SerBin};

use super::printable::{printable_end, printable_start};

/// An error about a slice of some text, whose line and column are not known yet.
#[derive(Debug)]
struct SliceError {
    /// Where the slice starts in memory. The address is only compared, and never read.
    address: usize,
    /// The length of the slice, in bytes.
    length: usize,
    message: String,
}

impl Display for SliceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SliceError {}

/// Makes an error that points at `place`, once [`locate`] is given the text that it is a slice of.
#[cold]
pub fn error_at(place: &str, message: impl Display) -> Error {
    let address = place.as_ptr().addr();
    Error::new(SliceError { address, length: place.len(), message: message.to_string() })
}

/// An error as plain data, which can be copied and can be sent to another process.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct Failure {
    text: String,
    /// Does the text start with a place in an input, and then `error: `?
    has_place: bool,
}

impl Failure {
    /// A failure that has no place in an input.
    pub fn new(text: String) -> Self {
        Self { text, has_place: false }
    }

    /// `error` as plain data. One that has a place needs no other context, so that is dropped.
    pub fn of(error: &Error) -> Self {
        match error.downcast_ref::<Self>() {
            Some(located) if located.has_place => located.clone(),
            _ => Self::new(format!("{error:#}")),
        }
    }

    /// The failure as a message of its own: after `error: `, or after its place in the input.
    pub fn report(&self) -> String {
        if self.has_place { self.to_string() } else { format!("error: {self}") }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Failure {}

/// Gives an error about a slice of `text` its place: `FILE:LINE:COLUMN:` goes before the message,
/// and the line with carets under the slice goes after it. Any other error is left as it is.
pub fn locate(error: Error, file_name: &str, text: &str) -> Error {
    let Some(slice) = error.downcast_ref::<SliceError>() else { return error };
    // For a slice of some other text, this offset lies beyond the end of `text`.
    let offset = slice.address.wrapping_sub(text.as_ptr().addr());
    let Some((before, after)) = text.split_at_checked(offset) else { return error };

    let start_of_line = before.rsplit('\n').next().unwrap_or_default();
    let rest_of_line = after.split('\n').next().unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    let column = start_of_line.chars().count() + 1;
    let excerpt = underline(start_of_line, rest_of_line, slice.length);
    let text = format!("{file_name}:{line}:{column}: error: {error:#}\n{excerpt}");
    Error::new(Failure { text, has_place: true })
}

/// Shows a line of input, with carets under the first `length` bytes of `rest_of_line`.
fn underline(start_of_line: &str, rest_of_line: &str, length: usize) -> String {
    let left = printable_end(start_of_line);
    let right = printable_start(rest_of_line);
    let underlined = printable_start(rest_of_line.get(..length).unwrap_or(rest_of_line));
    let indent = " ".repeat(left.chars().count());
    let carets = "^".repeat(underlined.chars().count().max(1));
    format!("  {left}{right}\n  {indent}{carets}")
}

/// Formats an error as the user sees it: after `error: `, or after its place in the input.
pub fn format_error(error: &Error) -> String {
    Failure::of(error).report()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::output::quoted;

    fn expected(what: &str, found: &str) -> Error {
        error_at(found, format!("expected {what}, found {}", quoted(found)))
    }

    /// Formats an error about the first place where `text` has `wrong`.
    fn error_about(text: &str, wrong: &str) -> String {
        let slice = text.matches(wrong).next().unwrap();
        locate(expected("a colour", slice), "in.txt", text).to_string()
    }

    #[test]
    fn the_caret_stands_under_the_fault() {
        expect![[r"
            in.txt:2:6: error: expected a colour, found `black`
              é\t20 black, 1 red
                    ^^^^^"]]
        .assert_eq(&error_about("first\né\t20 black, 1 red\nlast", "black"));
    }

    #[test]
    fn long_lines_are_clipped_and_escape_codes_are_spelled_out() {
        let wrong = format!("\x1b[2J{}", "y".repeat(9999));
        let text = format!("{}{wrong}", "é".repeat(9999));
        expect![[r#"
            in.txt:1:10000: error: expected a colour, found `\u{1b}[2Jyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy…`
              …éééééééééééééééééééééééééééééééééééééééé\u{1b}[2Jyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy…
                                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^"#]]
        .assert_eq(&error_about(&text, &wrong));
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
        expect![[r#"
            f:1:3: error: in the seeds: expected a number, found `x`
              1 x
                ^"#]]
        .assert_eq(&error.to_string());
    }
}
