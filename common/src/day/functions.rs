//! [`day!`](crate::day!), which makes a day from plain functions.
#![allow(missing_docs)] // All but the macro is public only for the macro to use.

use std::cell::RefCell;
use std::fmt::Display;
use std::mem::replace;

use anyhow::{Error, Result, anyhow};

use super::{NoAnswer, Part, Solver, UNSOLVED, skip};

/// Defines `ENTRY` from plain functions, as in `day! { year: 2015, day: 1, part1: floor }`.
/// `moving-in.md` lists the keys, in the order that they must have.
#[macro_export]
macro_rules! day {
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(trim: $trim:literal,)? $(parse: $parse:path,)? part1: $part1:path $(, part2: $part2:path)?
        $(, alternatives: [$($alternatives:tt)*])? $(,)?
    ) => {
        $crate::__day!(
            $year, $day, [$($title)?], [$($examples)?], [$($trim)?], [$($parse)?],
            [$($($alternatives)*)?], |parsed, part, _kept| match part {
                $crate::Part::One => $crate::__day!(@answer $part1(&parsed)),
                $crate::Part::Two => $crate::__day!(
                    @or [$($crate::__day!(@answer $part2(&parsed)))?] $crate::__macro::absent()
                ),
            }
        );
    };
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(trim: $trim:literal,)? $(parse: $parse:path,)? both: $both:path
        $(, alternatives: [$($alternatives:tt)*])? $(,)?
    ) => {
        $crate::__day!(
            $year, $day, [$($title)?], [$($examples)?], [$($trim)?], [$($parse)?],
            [$($($alternatives)*)?], |parsed, part, kept| kept.answer(part, || {
                let answers = $crate::__day!(@value $both(&parsed))?;
                let (first, second) = $crate::__macro::Pair::split(answers);
                let answers = [$crate::__day!(@answer first), $crate::__day!(@answer second)];
                ::std::result::Result::Ok(answers)
            })
        );
    };
    ($($other:tt)*) => {
        ::std::compile_error!(
            "expected `year: 2023, day: 5`, then any of `title`, `examples`, `trim` and `parse` in \
             that order, then `part1: f, part2: g` or `part1: f` or `both: f`, and last any \
             `alternatives`. Name each function by its path: a closure or a call does not fit"
        );
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __day {
    (@or [] $otherwise:expr) => { $otherwise };
    (@or [$given:expr] $otherwise:expr) => { $given };
    (@part part1) => { $crate::Part::One };
    (@part part2) => { $crate::Part::Two };
    (@value $returned:expr) => {{
        #[allow(unused_imports)]
        use $crate::__macro::Otherwise as _;
        $crate::__macro::Returned($returned).value().map_err(|it| $crate::__macro::Returned(it).error())
    }};
    // Twice, for an `Option` inside a `Result`.
    (@answer $returned:expr) => {
        $crate::__day!(@value $returned)
            .and_then(|inner| $crate::__day!(@value inner))
            .map(|answer| $crate::__macro::Printable::text(&answer))
    };
    (
        $year:expr, $day:literal, [$($title:expr)?], [$($examples:expr)?], [$($trim:literal)?],
        [$($parse:path)?], [$($name:ident: { $($key:ident: $other:path),+ $(,)? }),* $(,)?],
        |$parsed:ident, $part:ident, $kept:ident| $solve:expr
    ) => {
        /// This day, for its `main` and for the runner.
        pub static ENTRY: $crate::Entry = $crate::__macro::entry(
            ::std::env!("CARGO_PKG_NAME"),
            ($year, $day),
            $crate::__day!(@or [$($title)?] ::std::concat!("Day ", $day)),
            $crate::__day!(@or [$($examples)?] &[]),
            $crate::__day!(@or [$($trim)?] false),
            |text| {
                let $parsed = $crate::__day!(
                    @or [$($crate::__macro::parsed($crate::__day!(@value $parse(text)))?)?] text
                );
                let $kept = $crate::__macro::Kept::default();
                let names = &[$(::std::stringify!($name)),*];
                $crate::__macro::solver(names, move |name, $part| match (name, $part) {
                    ("", _) => $solve,
                    $($((::std::stringify!($name), $crate::__day!(@part $key)) => {
                        $crate::__day!(@answer $other(&$parsed))
                    })+)*
                    _ => $crate::skip("it leaves this part out"),
                })
            },
        );
    };
}

/// What a function has returned. Rust prefers a type's own method to a trait's. So `value` takes a
/// `Result` or an `Option` apart, and `error` keeps an anyhow error whole, with its place in the
/// input. [`Otherwise`] leaves any other value as it is, and turns any other error into its words.
pub struct Returned<T>(pub T);

impl<T, E> Returned<Result<T, E>> {
    pub fn value(self) -> Result<T, E> {
        self.0
    }
}

impl<T> Returned<Option<T>> {
    pub fn value(self) -> Result<T> {
        self.0.map_or_else(|| skip(UNSOLVED), Ok)
    }
}

impl Returned<Error> {
    pub fn error(self) -> Error {
        self.0
    }
}

pub trait Otherwise<T>: Sized {
    fn value(self) -> Result<T>;

    fn error(self) -> Error
    where
        T: Printable,
    {
        self.value().map_or_else(|error| error, |error| Error::msg(error.text()))
    }
}

impl<T> Otherwise<T> for Returned<T> {
    fn value(self) -> Result<T> {
        Ok(self.0)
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

/// What `both` has given for each part.
#[derive(Default)]
pub struct Kept(RefCell<Vec<Result<String>>>);

impl Kept {
    /// Calls `both` only for the first part that is asked for.
    pub fn answer(
        &self,
        part: Part,
        both: impl FnOnce() -> Result<[Result<String>; 2]>,
    ) -> Result<String> {
        let failed = || Err(anyhow!("it failed with the other part"));
        let mut kept = self.0.borrow_mut();
        if kept.is_empty() {
            // These stay if `both` fails or panics, so that it is not called again.
            *kept = vec![failed(), failed()];
            *kept = match both() {
                Err(error) if error.is::<NoAnswer>() => vec![Err(error), skip(UNSOLVED)],
                answers => answers?.into(),
            };
        }
        match &mut kept[part as usize - 1] {
            Ok(answer) => Ok(answer.clone()),
            error => replace(error, failed()),
        }
    }
}

/// `solve` takes the name of an alternative, which is empty for the default.
pub fn solver<'a>(
    alternatives: &'static [&'static str],
    solve: impl Fn(&str, Part) -> Result<String> + 'a,
) -> Result<Box<dyn Solver<'a> + 'a>> {
    Ok(Box::new(Functions(alternatives, solve)))
}

struct Functions<F>(&'static [&'static str], F);

impl<F: Fn(&str, Part) -> Result<String>> Solver<'_> for Functions<F> {
    fn solve(&self, alternative: Option<&str>, part: Part) -> Result<String> {
        self.1(alternative.unwrap_or_default(), part)
    }

    fn alternatives(&self) -> Vec<&'static str> {
        self.0.to_vec()
    }
}
