//! Turns whatever a day's function returns into an `anyhow::Result`.
//!
//! One trait cannot treat `Result` and `Option` specially and also cover every other type, because
//! its impls would overlap. But Rust prefers a type's own method to a trait's method of the same
//! name. So each special case here is a wrapper's own method, and a trait covers all other types.

use std::fmt::Display;

use anyhow::{Error, Result, bail};

use crate::day::NoAnswer;

/// Wraps a function's return value, so that its type picks which `into_result` is called.
pub struct Returned<T>(pub T);

// One impl serves both kinds. With one for each, a function whose type has a mistake in it would get a
// second error, about a method that the user never wrote.
impl<T: Fallible> Returned<T> {
    /// Gives the `Result` that a `Result` or an `Option` stands for.
    pub fn into_result(self) -> Result<T::Value, T::Error> {
        self.0.into_result()
    }
}

/// A `Result` or an `Option`.
pub trait Fallible {
    type Value;
    type Error;

    fn into_result(self) -> Result<Self::Value, Self::Error>;
}

impl<T, E> Fallible for Result<T, E> {
    type Value = T;
    type Error = E;

    fn into_result(self) -> Self {
        self
    }
}

impl<T> Fallible for Option<T> {
    type Value = T;
    type Error = Error;

    fn into_result(self) -> Result<T> {
        self.ok_or_else(|| NoAnswer::GaveNone.into())
    }
}

/// Gives `into_result` to a returned value that is neither a `Result` nor an `Option`.
pub trait PlainValue<T> {
    /// Wraps the value in `Ok`.
    fn into_result(self) -> Result<T>;
}

impl<T> PlainValue<T> for Returned<T> {
    fn into_result(self) -> Result<T> {
        Ok(self.0)
    }
}

/// Wraps a function's error, so that its type picks which `into_anyhow` is called.
pub struct ReturnedError<E>(pub E);

impl ReturnedError<Error> {
    /// Keeps an anyhow error whole, since it may know its place in the input.
    pub fn into_anyhow(self) -> Error {
        self.0
    }
}

/// Gives `into_anyhow` to an error that is not anyhow's.
pub trait OtherError<E> {
    /// Keeps only the error's message.
    // With the bound here and not on the impl, the compiler shows `Printable`'s message.
    fn into_anyhow(self) -> Error
    where
        E: Printable;
}

impl<E> OtherError<E> for ReturnedError<E> {
    fn into_anyhow(self) -> Error
    where
        E: Printable,
    {
        Error::msg(self.0.to_text())
    }
}

/// Any `Display` type. This trait exists to give a helpful compiler error for other types.
#[diagnostic::on_unimplemented(
    message = "a day's answers and errors must print, and `{Self}` does not",
    note = "return a number, a `String` or another `Display` type, and do not print it yourself"
)]
pub trait Printable {
    /// Gives the value as `Display` prints it.
    fn to_text(&self) -> String;
}

#[diagnostic::do_not_recommend]
impl<T: Display> Printable for T {
    fn to_text(&self) -> String {
        self.to_string()
    }
}

/// Makes a parser's `None` a failure. Only a part may give `None` and be unsolved.
pub fn require_parsed<T>(parsed: Result<T>) -> Result<T> {
    match parsed {
        Err(error) if matches!(error.downcast_ref(), Some(NoAnswer::GaveNone)) => {
            bail!("the parser gave `None`")
        }
        other => other,
    }
}
