//! A day's [`Entry`], and what its `main` and its tests do with it.

use std::process::ExitCode;

use anyhow::Result;

use super::check::check_examples;
use super::day_main;
use super::input::clean;
use super::limits::{exit_on_abort, with_deep_stack, with_deep_stack_in_all_threads};
use super::problem::Problem;
use super::request::TAKEN;
use crate::day::{Day, Example, FlagInfo, Part, Solver};

/// The handle on a [`Day`] that its `main`, its test and the runner all use.
#[derive(Debug)]
pub struct Entry {
    /// The name of the day's crate.
    pub name: &'static str,
    /// [`Day::YEAR`].
    pub year: u16,
    /// [`Day::DAY`].
    pub day: u8,
    /// [`Day::TITLE`].
    pub title: &'static str,
    pub(crate) examples: &'static [Example],
    pub(crate) explains: bool,
    /// Does its text lack the final newline that the site's has?
    pub(crate) is_trimmed: bool,
    pub(crate) flags: fn() -> Vec<FlagInfo>,
    pub(crate) parse: Parse,
}

/// The [`Entry`] of the type that implements [`Day`] in this crate.
// A macro, because a function could not name that type for every lifetime at once.
#[macro_export]
macro_rules! entry {
    ($day:ty) => {
        $crate::__entry::<$day>(env!("CARGO_PKG_NAME"), |text| $crate::__parse::<$day>(text))
    };
}

type Parse = for<'a> fn(&'a str) -> Result<Box<dyn Solver<'a> + 'a>>;

#[doc(hidden)]
pub const fn __entry<D: Day<'static>>(name: &'static str, parse: Parse) -> Entry {
    Entry {
        name,
        year: D::YEAR,
        day: D::DAY,
        title: D::TITLE,
        examples: D::EXAMPLES,
        explains: D::EXPLAINS,
        is_trimmed: true,
        flags: || D::flags().into_iter().map(|flag| flag.info).collect(),
        parse,
    }
}

#[doc(hidden)]
pub const fn entry_of_functions(
    name: &'static str,
    (year, day): (u16, u8),
    title: &'static str,
    examples: &'static [Example],
    is_trimmed: bool,
    parse: Parse,
) -> Entry {
    assert!(year >= 2015 && matches!(day, 1..=25), "expected a year from 2015, and a day up to 25");
    Entry { name, year, day, title, examples, explains: false, is_trimmed, flags: Vec::new, parse }
}

#[doc(hidden)]
pub fn __parse<'a, D: Day<'a> + 'a>(text: &'a str) -> Result<Box<dyn Solver<'a> + 'a>> {
    Ok(Box::new(D::parse(text)?))
}

impl Entry {
    /// The whole of a day's `main`.
    pub fn main(&self) -> ExitCode {
        exit_on_abort();
        with_deep_stack_in_all_threads(|| day_main::main(self))
    }

    /// Solves one part of `input`, for use as a library or in a test.
    pub fn solve(&self, input: &str, part: Part) -> Result<String> {
        let problem = Problem::text(self, "input".to_owned(), clean(input))?;
        with_deep_stack(|| problem.parse()?.answer(part))
    }

    /// Is `input` one of the day's examples, white space aside? This picks a constant that differs
    /// there: `let width = if ENTRY.is_example(input) { 11 } else { 101 };`
    pub fn is_example(&self, input: &str) -> bool {
        self.examples.iter().any(|example| example.is(input))
    }

    /// The index of the example that a run shows for `part`: the first with its answer. Failing
    /// that, part 2 takes the last one, which is where an example added for it would be.
    pub(crate) fn example_for(&self, part: Part) -> usize {
        let otherwise = if part == Part::One { 0 } else { self.examples.len().saturating_sub(1) };
        self.examples.iter().position(|it| it.answer(part).is_some()).unwrap_or(otherwise)
    }

    /// Solves `part` of each example that has an answer for it, and counts those examples.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        check_examples(self, part, |problem| with_deep_stack(|| problem.solve_up_to(part)))
    }

    /// A day's test: at least one example has an answer, and the code gives every such answer.
    #[track_caller]
    pub fn assert_examples(&self) {
        let checked = self.assert_answers();
        assert!(
            checked > 0,
            "no example has an answer yet: in {0}, check that example.txt has the puzzle's \
             example, and fill in its answer at `.part1(\"\")` in src/lib.rs. If the puzzle gives no \
             answer, make this test call `ENTRY.assert_examples_parse()`",
            self.name
        );
    }

    /// The test for a day whose puzzle gives no answers: it has an example, and each one parses.
    /// Any answer that is filled in later is checked too.
    #[track_caller]
    pub fn assert_examples_parse(&self) {
        self.assert_answers();
        assert!(!self.examples.is_empty(), "there is no example: make up a short one");
        for example in self.examples {
            passed(with_deep_stack(|| Problem::example(self, example)?.parse().map(drop)));
        }
    }

    #[track_caller]
    fn assert_answers(&self) -> usize {
        exit_on_abort();
        for FlagInfo { name, .. } in (self.flags)() {
            assert!(!TAKEN.contains(&name), "--{name} is taken, so rename that flag");
        }
        passed(self.check_examples(Part::One)) + passed(self.check_examples(Part::Two))
    }
}

/// Like `unwrap`, but the test shows the error as a user would read it.
#[track_caller]
fn passed<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}
