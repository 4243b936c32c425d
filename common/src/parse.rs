//! Helpers for taking an input apart.
//!
//! Pass them slices of the input, not copies. An error about a slice is shown with its line, its
//! column and a caret, whereas an error about a copy has only its message.

use std::any::type_name;
use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use anyhow::{Error, Result};
use harness::output::quoted;

/// Gives the lines that are not blank, trimmed.
///
/// Do not use it where columns or blank lines mean something: trimming shifts the columns, and no
/// error says so. Use [`str::lines`] or a [`Grid`](crate::Grid) there.
///
/// ```
/// let lines: Vec<&str> = common::parse::lines(" a \n\nb").collect();
/// assert_eq!(lines, ["a", "b"]);
/// ```
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Gives the blocks between blank lines, with their spaces intact.
///
/// ```
/// let blocks: Vec<&str> = common::parse::paragraphs("\n  a\nb \n \n\nc\n").collect();
/// assert_eq!(blocks, ["  a\nb ", "c"]);
/// ```
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines();
    std::iter::from_fn(move || {
        let first = lines.find(|line| !line.trim().is_empty())?;
        let mut last = first;
        for line in lines.by_ref() {
            if line.trim().is_empty() {
                break;
            }
            last = line;
        }
        let start = offset_in(text, first);
        let end = offset_in(text, last) + last.len();
        Some(&text[start..end])
    })
}

/// Gives the two sides of the first `separator`, trimmed. It fails if there is no separator.
///
/// Do not use it to cut a drawing from what follows, because the drawing's first row would lose its
/// indent. Use [`paragraphs`] or [`str::split_once`] there.
///
/// ```
/// let (from, to) = common::parse::split("a -> b", "->")?;
/// assert_eq!((from, to), ("a", "b"));
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn split<'a>(text: &'a str, separator: &str) -> Result<(&'a str, &'a str)> {
    match text.split_once(separator) {
        Some((left, right)) => Ok((left.trim(), right.trim())),
        None => {
            let separator = quoted(separator);
            let found = quoted(text);
            Err(error_at(text, format_args!("expected {separator}, found only {found}")))
        }
    }
}

/// Gives what follows `word` at the start of `text`, trimmed. Letter case is ignored. It fails if
/// `text` starts with anything else.
///
/// ```
/// assert_eq!(common::parse::after("GAME 7", "Game")?, "7");
/// # anyhow::Ok(())
/// ```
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

/// Parses `text` as an integer of any type. A number that does not fit the type is an error.
///
/// ```
/// use common::parse::number;
///
/// assert_eq!(number::<i32>(" -7 ")?, -7);
/// assert!(number::<u8>("256").is_err());
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T> {
    let text = text.trim();
    text.parse().map_err(|error| number_error(text, &error, type_name::<T>()))
}

/// Makes the error that says why `text` is not an integer of the named type.
#[cold]
fn number_error(text: &str, error: &ParseIntError, type_name: &str) -> Error {
    if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) {
        expected(format_args!("a number that does not overflow {type_name}"), text)
    } else if text.parse::<i128>().is_ok_and(i128::is_negative) {
        expected("a number that is not negative", text)
    } else {
        expected("a number", text)
    }
}

/// Finds every integer in `text`, whatever lies between them.
///
/// A `-` before a number is its sign, unless the `-` follows a letter or a digit. Take care in a
/// grid that uses `-` as a symbol, because `..-35` gives −35.
///
/// ```
/// let numbers: Vec<i64> = common::parse::numbers("at x=-2, rows 3-5 of zone-7")?;
/// assert_eq!(numbers, [-2, 3, 5, 7]);
/// # anyhow::Ok(())
/// ```
pub fn numbers<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<Vec<T>> {
    let mut numbers = Vec::new();
    for digits in text.split(|character: char| !character.is_ascii_digit()) {
        if digits.is_empty() {
            continue;
        }
        let mut start = offset_in(text, digits);
        let end = start + digits.len();
        if ends_with_sign(&text[..start]) {
            start -= 1;
        }
        numbers.push(number(&text[start..end])?);
    }
    Ok(numbers)
}

/// Does `text` end with a minus sign, as opposed to a hyphen after a letter or a digit?
#[inline]
fn ends_with_sign(text: &str) -> bool {
    match text.strip_suffix('-') {
        Some(before) => !before.ends_with(char::is_alphanumeric),
        None => false,
    }
}

/// Finds the integers in `text` as [`numbers`] does, and fails unless there are exactly `N`.
///
/// ```
/// let [x, y, dx, dy]: [i64; 4] = common::parse::array("p=0,4 v=3,-3")?;
/// assert_eq!((x + dx, y + dy), (3, 1));
/// # anyhow::Ok(())
/// ```
pub fn array<T: FromStr<Err = ParseIntError>, const N: usize>(text: &str) -> Result<[T; N]> {
    numbers(text)?.try_into().map_err(|found: Vec<T>| {
        let noun = if N == 1 { "number" } else { "numbers" };
        error_at(text, format_args!("expected {N} {noun}, found {}", found.len()))
    })
}

/// Makes the error "expected `what`, found `found`", which points at `found`.
///
/// ```
/// let line = "20 black";
/// let error = common::parse::expected("a colour", &line[3..]);
/// assert_eq!(error.to_string(), "expected a colour, found `black`");
/// ```
#[cold]
pub fn expected(what: impl Display, found: &str) -> Error {
    let shown = if found.is_empty() { "nothing".to_owned() } else { quoted(found) };
    error_at(found, format_args!("expected {what}, found {shown}"))
}

/// Makes an error in your own words, which points at `place`.
///
/// ```
/// let line = "1 red, 2 red";
/// let error = common::parse::error_at(&line[9..], "this colour comes twice");
/// assert_eq!(error.to_string(), "this colour comes twice");
/// ```
#[cold]
pub fn error_at(place: &str, message: impl Display) -> Error {
    harness::output::error_at(place, message)
}

/// Gives the byte offset at which `slice` starts in `text`. It must be a slice of `text`.
#[inline]
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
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
            let error = harness::output::locate(error, "f", &text).to_string();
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
