//! [`Entry`], the handle through which a day is run.

use std::process::ExitCode;

use anyhow::Result;

use super::abort::exit_on_abort;
use super::check::check_examples;
use super::clean::clean;
use super::day_main;
use super::problem::Problem;
use super::stack::{with_deep_stack, with_deep_stack_in_all_threads};
use crate::day::{Algorithm, BoxedSolver, Day, Example, FlagInfo, Part};

/// The handle on a day that its `main`, its test and the runner all use. Each day exports one, named
/// `ENTRY`, which [`day!`](crate::day!) or [`entry!`](crate::entry!) makes.
#[derive(Debug)]
pub struct Entry {
    /// The name of the day's crate.
    pub name: &'static str,
    /// The year of the event.
    pub year: u16,
    /// The day of December.
    pub day: u8,
    /// The puzzle's title.
    pub title: &'static str,
    pub(crate) examples: &'static [Example],
    /// Does `--help` list `--explain`?
    pub(crate) explains: bool,
    /// Is the day's text to end with a newline, as it does when the site serves it?
    pub(crate) expects_final_newline: bool,
    /// Lists the day's own flags.
    pub(crate) flags: fn() -> Vec<FlagInfo>,
    pub(crate) parse: Parser,
}

/// A day's parser, with the type of its result erased.
type Parser = for<'a> fn(&'a str) -> Result<BoxedSolver<'a>>;

impl Entry {
    /// Runs the day's command line. A day's `main` is only a call of this.
    pub fn main(&self) -> ExitCode {
        exit_on_abort();
        with_deep_stack_in_all_threads(|| day_main::main(self))
    }

    /// Solves one part of `input`, for use as a library or in a test.
    pub fn solve(&self, input: &str, part: Part) -> Result<String> {
        let problem = Problem::from_text(self, "input".to_owned(), clean(input))?;
        with_deep_stack(|| problem.parse()?.run(Algorithm::Default, part))
    }

    /// Is `input` one of the day's examples, apart from white space? Use it to pick a constant that
    /// differs in the example: `let width = if ENTRY.is_example(input) { 11 } else { 101 };`
    pub fn is_example(&self, input: &str) -> bool {
        self.examples.iter().any(|example| example.matches(input))
    }

    /// Solves each example that has an answer to `part`, and fails unless the day gives that answer.
    /// Returns the number of examples that were checked.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        check_examples(self, part, |problem| with_deep_stack(|| problem.solve_up_to(part)))
    }

    /// Gives the index of the example that a run shows for `part`, which is the first one that has
    /// an answer to it. If none has, part 1 takes the first example and part 2 the last, because
    /// that is where an example for part 2 would be added.
    pub(super) fn example_index_for(&self, part: Part) -> usize {
        let answered = self.examples.iter().position(|example| example.answer(part).is_some());
        match (answered, part) {
            (Some(index), _) => index,
            (None, Part::One) => 0,
            (None, Part::Two) => self.examples.len().saturating_sub(1),
        }
    }
}

/// Makes the [`Entry`] of a type that implements [`Day`], as in
/// `pub static ENTRY: Entry = common::entry!(Maze);`
// This is a macro because a function could not name that type for every lifetime at once.
#[macro_export]
macro_rules! entry {
    ($day:ty) => {
        $crate::__macro::entry_of_day::<$day>(env!("CARGO_PKG_NAME"), |text| {
            $crate::__macro::parse_day::<$day>(text)
        })
    };
}

/// Makes the entry of the day `D`, whose crate is called `name`.
pub const fn entry_of_day<D: Day<'static>>(name: &'static str, parse: Parser) -> Entry {
    Entry {
        name,
        year: D::YEAR,
        day: D::DAY,
        title: D::TITLE,
        examples: D::EXAMPLES,
        explains: D::EXPLAINS,
        expects_final_newline: false,
        flags: || D::flags().into_iter().map(|flag| flag.info).collect(),
        parse,
    }
}

/// The name of a day's crate and the keys of its [`day!`](crate::day!), with defaults filled in.
#[allow(missing_docs)] // The macro's page describes the keys.
pub struct DayKeys {
    pub name: &'static str,
    pub year: u16,
    pub day: u8,
    pub title: &'static str,
    pub examples: &'static [Example],
    pub trim: bool,
    pub parse: Parser,
}

impl DayKeys {
    /// Makes the day's entry. This runs at compile time, so an impossible date fails the build.
    pub const fn into_entry(self) -> Entry {
        assert!(
            self.year >= 2015 && matches!(self.day, 1..=25),
            "expected a year from 2015, and a day up to 25"
        );
        Entry {
            name: self.name,
            year: self.year,
            day: self.day,
            title: self.title,
            examples: self.examples,
            explains: false,
            expects_final_newline: !self.trim,
            flags: Vec::new,
            parse: self.parse,
        }
    }
}
