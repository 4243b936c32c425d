//! [`day!`](crate::day!), which makes a day from plain functions.
#![allow(missing_docs)] // All but the macro is public only for the macro to use.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Error, Result, anyhow, bail};

use super::{NO_EXPLANATION, NoAnswer, Part, Solver};

/// Defines `ENTRY` from plain functions, with no type named.
///
/// ```
/// common::day! { year: 2015, day: 1, part1: floor }
///
/// fn floor(text: &str) -> isize {
///     text.matches('(').count() as isize - text.matches(')').count() as isize
/// }
/// # assert_eq!(ENTRY.solve("(()", common::Part::One).unwrap(), "1");
/// ```
///
/// The keys come in this order: `year`, `day`, `title`, `examples`, `parse`, and then either `part1`
/// and `part2`, or `both`. Only `year`, `day` and `part1` or `both` are required.
///
/// The first function gets the text as the site serves it, with one final newline. After `parse`,
/// the others get a reference to what that gives. Each may return a value, an `Option`, or a
/// `Result` with any error that prints. `None` from a part means unsolved.
#[macro_export]
macro_rules! day {
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(parse: $parse:path,)? part1: $part1:path $(, part2: $part2:path)? $(,)?
    ) => {
        $crate::__day!($year, $day, [$($title)?], [$($examples)?], [$($parse)?], |parsed| {
            move |part| match part {
                $crate::Part::One => $crate::__day!(@answer $part1(&parsed)),
                $crate::Part::Two => $crate::__day!(
                    @or [$($crate::__day!(@answer $part2(&parsed)))?] $crate::__macro::absent()
                ),
            }
        });
    };
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(parse: $parse:path,)? both: $both:path $(,)?
    ) => {
        $crate::__day!($year, $day, [$($title)?], [$($examples)?], [$($parse)?], |parsed| {
            $crate::__macro::once(move || {
                let answers = $crate::__day!(@value $both(&parsed))?;
                let (first, second) = $crate::__macro::Pair::split(answers);
                let answers = [$crate::__day!(@answer first), $crate::__day!(@answer second)];
                ::std::result::Result::Ok(answers)
            })
        });
    };
    ($($other:tt)*) => {
        ::std::compile_error!(
            "expected `year: 2023, day: 5`, then any of `title`, `examples` and `parse` in that \
             order, and then `part1: f, part2: g` or `part1: f` or `both: f`. Name each function \
             by its path: a closure or a call does not fit"
        );
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __day {
    (@or [] $otherwise:expr) => { $otherwise };
    (@or [$given:expr] $otherwise:expr) => { $given };
    (@value $returned:expr) => {{
        #[allow(unused_imports)]
        use $crate::__macro::{AnyError as _, AnyValue as _};
        $crate::__macro::Returned($returned).value().map_err(|cause| cause.error())
    }};
    // Twice, for an `Option` inside a `Result`.
    (@answer $returned:expr) => {
        $crate::__day!(@value $returned)
            .and_then(|inner| $crate::__day!(@value inner))
            .map(|answer| $crate::__macro::Printable::text(&answer))
    };
    (
        $year:expr, $day:literal, [$($title:expr)?], [$($examples:expr)?], [$($parse:path)?],
        |$parsed:ident| $solve:expr
    ) => {
        /// This day, for its `main` and for the runner.
        pub static ENTRY: $crate::Entry = $crate::__macro::entry(
            ::std::env!("CARGO_PKG_NAME"),
            $year,
            $day,
            $crate::__day!(@or [$($title)?] ::std::concat!("Day ", $day)),
            $crate::__day!(@or [$($examples)?] &[]),
            |text| {
                let $parsed = $crate::__day!(
                    @or [$($crate::__macro::parsed($crate::__day!(@value $parse(text)))?)?] text
                );
                $crate::__macro::solver($solve)
            },
        );
    };
}

/// What a function has returned. Rust prefers a type's own method to a trait's, so `value` takes a
/// `Result` or an `Option` apart, and [`AnyValue`] leaves all else as it is.
pub struct Returned<T>(pub T);

impl<T, E> Returned<Result<T, E>> {
    pub fn value(self) -> Result<T, Cause<E>> {
        self.0.map_err(Cause)
    }
}

impl<T> Returned<Option<T>> {
    pub fn value(self) -> Result<T, Cause<Error>> {
        self.0.ok_or_else(|| Cause(NoAnswer::Unsolved.into()))
    }
}

pub trait AnyValue<T> {
    fn value(self) -> Result<T, Cause<Error>>;
}

impl<T> AnyValue<T> for Returned<T> {
    fn value(self) -> Result<T, Cause<Error>> {
        Ok(self.0)
    }
}

/// A function's error. In the same way, an anyhow error stays whole, with its place in the input,
/// and [`AnyError`] turns any other into its words.
pub struct Cause<E>(E);

impl Cause<Error> {
    pub fn error(self) -> Error {
        self.0
    }
}

pub trait AnyError<E> {
    fn error(self) -> Error
    where
        E: Printable;
}

impl<E> AnyError<E> for Cause<E> {
    fn error(self) -> Error
    where
        E: Printable,
    {
        Error::msg(self.0.text())
    }
}

#[diagnostic::on_unimplemented(
    message = "a day's answers and errors must print, and `{Self}` does not",
    note = "return a number, a `String` or another `Display` type, and do not print it yourself"
)]
pub trait Printable {
    fn text(&self) -> String;
}

#[diagnostic::do_not_recommend]
impl<T: Display> Printable for T {
    fn text(&self) -> String {
        self.to_string()
    }
}

#[diagnostic::on_unimplemented(message = "`both` must give a pair of answers, not `{Self}`")]
pub trait Pair<A, B> {
    fn split(self) -> (A, B);
}

#[diagnostic::do_not_recommend]
impl<A, B> Pair<A, B> for (A, B) {
    fn split(self) -> (A, B) {
        self
    }
}

pub fn parsed<T>(result: Result<T>) -> Result<T> {
    result.map_err(
        |error| if error.is::<NoAnswer>() { anyhow!("the parser gave `None`") } else { error },
    )
}

pub fn absent() -> Result<String> {
    Err(NoAnswer::Absent.into())
}

/// Calls `both` for the first part that is asked for, and keeps the other answer.
pub fn once(both: impl Fn() -> Result<[Result<String>; 2]>) -> impl Fn(Part) -> Result<String> {
    let was_called = Cell::new(false);
    let kept = OnceCell::new();
    move |part| {
        if !was_called.replace(true) {
            let [first, second] = match both() {
                Err(error) if error.is::<NoAnswer>() => [Ok(None), Ok(None)],
                answers => answers?.map(if_solved),
            };
            let _ = kept.set([first?, second?]);
        }
        let answers = kept.get().context("it failed with the other part")?;
        Ok(answers[part as usize - 1].clone().ok_or(NoAnswer::Unsolved)?)
    }
}

fn if_solved(answer: Result<String>) -> Result<Option<String>> {
    match answer {
        Err(error) if error.is::<NoAnswer>() => Ok(None),
        answer => answer.map(Some),
    }
}

pub fn solver<'a>(solve: impl Fn(Part) -> Result<String> + 'a) -> Result<Box<dyn Solver<'a> + 'a>> {
    Ok(Box::new(Functions(solve)))
}

struct Functions<F>(F);

impl<F: Fn(Part) -> Result<String>> Solver<'_> for Functions<F> {
    fn set(&mut self, _: &str, _: &str) -> Result<()> {
        bail!("the day has no such flag")
    }

    fn solve(&self, part: Part) -> Result<String> {
        self.0(part)
    }

    fn alternatives(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn solve_with(&self, _: &str, _: Part) -> Result<String> {
        bail!("the day has no such alternative")
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        Ok(writeln!(out, "{NO_EXPLANATION}")?)
    }
}
