//! Helpers for taking an input apart.
//!
//! Pass them slices of the input, not copies: an error about a slice is shown with its line,
//! its column and a caret. The [crate's page](crate#parsing-helpers) has examples.

use std::any::type_name;
use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use anyhow::{Error, Result};

use crate::diagnostic::{Fault, quoted};

/// The lines that are not blank, trimmed.
///
/// Do not use it where columns or blank lines mean something: trimming shifts the columns, and no
/// error says so. Use [`str::lines`] or a [`Grid`](crate::Grid) there.
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The blocks between blank lines, with their spaces intact.
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut lines = text.lines();
    std::iter::from_fn(move || {
        let first = lines.find(|line| !is_blank(line))?;
        let last = lines.by_ref().take_while(|line| !is_blank(line)).last().unwrap_or(first);
        Some(&text[offset(first)..offset(last) + last.len()])
    })
}

/// The two sides of the first `separator`, trimmed.
///
/// Do not use it to part a drawing from what follows: the drawing's first row would lose its
/// indent. Use [`paragraphs`] or [`str::split_once`] there.
#[inline]
pub fn split<'a>(text: &'a str, separator: &str) -> Result<(&'a str, &'a str)> {
    match text.split_once(separator) {
        Some((left, right)) => Ok((left.trim(), right.trim())),
        None => {
            let [separator, found] = [separator, text].map(quoted);
            Err(error_at(text, format_args!("expected {separator}, found only {found}")))
        }
    }
}

/// What follows `word` at the start of `text`, trimmed. Letter case is ignored.
#[inline]
pub fn after<'a>(text: &'a str, word: &str) -> Result<&'a str> {
    let text = text.trim();
    match text.split_at_checked(word.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(word) => Ok(rest.trim()),
        _ => {
            let found = text.split_whitespace().next().unwrap_or(text);
            Err(expected(quoted(word), found))
        }
    }
}

/// `text` as an integer of any type. One that does not fit is an error.
#[inline]
pub fn number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T> {
    let text = text.trim();
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            expected(format_args!("a number that does not overflow {}", type_name::<T>()), text)
        }
        _ if text.parse::<i128>().is_ok_and(i128::is_negative) => {
            expected("a number that is not negative", text)
        }
        _ => expected("a number", text),
    })
}

/// Every integer in `text`, whatever lies between them. A `-` is a sign unless it follows a
/// letter or a digit, even one that is only a symbol, as in a grid's `..-35`.
pub fn numbers<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<Vec<T>> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.map(|digits| {
        let start = digits.as_ptr().addr() - text.as_ptr().addr();
        let before_sign = text[..start].strip_suffix('-');
        let is_signed = before_sign.is_some_and(|text| !text.ends_with(char::is_alphanumeric));
        number(&text[start - usize::from(is_signed)..start + digits.len()])
    })
    .collect()
}

/// The [`numbers`] in `text`, of which there must be exactly as many as the pattern has.
pub fn array<T: FromStr<Err = ParseIntError>, const N: usize>(text: &str) -> Result<[T; N]> {
    numbers(text)?.try_into().map_err(|found: Vec<T>| {
        let noun = if N == 1 { "number" } else { "numbers" };
        error_at(text, format_args!("expected {N} {noun}, found {}", found.len()))
    })
}

/// The error "expected `what`, found `found`", pointing at `found`.
#[cold]
pub fn expected(what: impl Display, found: &str) -> Error {
    let shown = if found.is_empty() { "nothing".to_owned() } else { quoted(found) };
    error_at(found, format_args!("expected {what}, found {shown}"))
}

/// An error in your own words, pointing at `place`.
#[cold]
pub fn error_at(place: &str, message: impl Display) -> Error {
    let address = place.as_ptr().addr();
    Error::new(Fault { address, length: place.len(), message: message.to_string() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_say_what_is_wrong_with_a_number() {
        let error = |text| number::<u32>(text).unwrap_err().to_string();
        assert_eq!(error("2x"), "expected a number, found `2x`");
        assert_eq!(error(" "), "expected a number, found nothing");
        assert_eq!(error("-3"), "expected a number that is not negative, found `-3`");
        assert_eq!(
            error("4294967296"),
            "expected a number that does not overflow u32, found `4294967296`"
        );
    }

    #[test]
    fn an_array_takes_no_more_and_no_fewer_numbers() {
        for (line, count) in [("3", 1), ("3,4,5", 3)] {
            let text = format!("1,2\n{line}");
            let error = array::<u8, 2>(&text[4..]).unwrap_err();
            let error = crate::diagnostic::locate(error, "f", &text).to_string();
            assert!(error.starts_with(&format!("f:2:1: error: expected 2 numbers, found {count}")));
        }
    }

    #[test]
    fn what_is_expected_is_spelled_out() {
        let error = split("a\nb", "\n\n").unwrap_err().to_string();
        assert_eq!(error, r"expected `\n\n`, found only `a\nb`");
        assert_eq!(after("b", "a\t").unwrap_err().to_string(), r"expected `a\t`, found `b`");
    }

    #[test]
    fn a_sign_in_prose_is_never_dropped() {
        assert!(numbers::<u32>("move to -3").is_err());
    }

    proptest::proptest! {
        #[test]
        fn numbers_are_found_in_any_prose(wanted: Vec<i64>, prose in "[a-zé]{0,3}[ ,=(<]") {
            let text: String = wanted.iter().map(|number| format!("{prose}{number}")).collect();
            assert_eq!(numbers::<i64>(&text).unwrap(), wanted);
        }
    }
}
