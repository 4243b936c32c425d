//! The methods by which a day's tests solve it, and check it against its examples.

use anyhow::{Context, Result, bail};

use super::abort::exit_on_abort;
use super::parsed::{Parsed, ParsedProblems};
use super::problem::PuzzleInput;
use super::request::Request;
use super::schedule::Parts;
use super::stack::with_deep_stack;
use crate::day::{Algorithm, Description, Entry, Part};
use crate::input::clean;

impl Entry {
    /// Solves one part of `input`, for use as a library or in a test.
    pub fn solve(&self, input: &str, part: Part) -> Result<String> {
        let input = PuzzleInput::new("input", clean(input)?);
        with_deep_stack(|| Parsed::new(self, &input)?.run(Algorithm::Default, part)?.value)
    }

    /// Asserts that at least one example has an answer, and that the day gives every such answer.
    /// A day's test is usually only a call of this.
    #[track_caller]
    pub fn assert_examples(&self) {
        let day = self.assert_known_answers();
        assert!(
            Part::BOTH.iter().any(|&part| day.has_example_for(part)),
            "no example has an answer yet: in {0}, check that example.txt has the puzzle's \
             example, and fill in its answer at `.part1(\"\")` in src/lib.rs. If the puzzle gives no \
             answer, make this test call `ENTRY.assert_examples_parse()`",
            self.name
        );
    }

    /// Asserts that the day has an example, and that every example parses. Use it when the puzzle
    /// gives no answers. Any answer that is filled in later is checked too.
    #[track_caller]
    pub fn assert_examples_parse(&self) {
        let day = self.assert_known_answers();
        assert!(day.has_examples(), "there is no example: make up a short one");
        for input in day.examples.iter().map(PuzzleInput::of_example) {
            unwrap_readably(with_deep_stack(|| Parsed::new(self, &input).map(drop)));
        }
    }

    /// Asserts that the day gives every answer that its examples have, and that no flag of the day's
    /// has a name that the command line already uses.
    #[track_caller]
    fn assert_known_answers(&self) -> Description {
        let day = unwrap_readably(Description::of(self));
        for flag in &day.flags {
            assert!(!flag.is_reserved(), "--{} is taken, so rename that flag", flag.name);
        }
        exit_on_abort();
        unwrap_readably(with_deep_stack(|| self.require_answers_of(&day)));
        day
    }

    /// Fails unless the day gives every answer that its examples have.
    fn require_answers_of(&self, day: &Description) -> Result<()> {
        day.check()?;
        let Some(request) = Request::to_check_examples(day, Parts::Both) else { return Ok(()) };
        let problems = request.problems()?;
        let mut parsed = ParsedProblems::new(self, &problems);
        let mut results = parsed.solve();
        for part in Part::BOTH.into_iter().filter(|&part| day.has_example_for(part)) {
            let result = results.next().with_context(|| format!("the day has no part {part}"))?;
            let caution = problems.caution_on_statics(&result);
            if let Err(fault) = result.decisive().require_correct(part) {
                bail!("{fault}{caution}");
            }
        }
        Ok(())
    }
}

/// Unwraps `result`. Unlike `unwrap`, it panics with the error as a user would read it.
#[track_caller]
fn unwrap_readably<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}
