//! The methods by which a day's tests solve it, and check it against its examples.

use anyhow::{Context, Result};

use super::abort::exit_on_abort;
use super::parsed::{Parsed, ParsedProblems};
use super::problem::PuzzleInput;
use super::request::Request;
use super::stack::with_deep_stack;
use crate::day::{Algorithm, Description, Entry, Part};
use crate::input::clean;

impl Entry {
    /// Solves one part of `input`, for use as a library or in a test.
    pub fn solve(&self, input: &str, part: Part) -> Result<String> {
        let input = PuzzleInput::new("input", clean(input)?)?;
        with_deep_stack(|| Parsed::new(self, &input)?.run(Algorithm::Default, part)?.value)
    }

    /// Solves each example that has an answer to `part`, and fails unless the day gives that
    /// answer. Returns the number of examples that were checked.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        self.check_examples_of(&[part])
    }

    /// Asserts that at least one example has an answer, and that the day gives every such answer.
    /// A day's test is usually only a call of this.
    #[track_caller]
    pub fn assert_examples(&self) {
        let checked = self.assert_known_answers();
        assert!(
            checked > 0,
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
        self.assert_known_answers();
        assert!(!self.examples.is_empty(), "there is no example: make up a short one");
        unwrap_readably(with_deep_stack(|| self.parse_examples()));
    }

    /// Asserts that the day gives every answer that its examples have, and counts those answers. It
    /// also asserts that no flag of the day's has a name that the command line already uses.
    #[track_caller]
    fn assert_known_answers(&self) -> usize {
        for flag in (self.flags)() {
            assert!(!flag.is_reserved(), "--{} is taken, so rename that flag", flag.name);
        }
        exit_on_abort();
        unwrap_readably(self.check_examples_of(&Part::BOTH))
    }

    /// Fails unless the day gives every answer that its examples have to `parts`, and counts those.
    fn check_examples_of(&self, parts: &[Part]) -> Result<usize> {
        let day = Description::of(self)?;
        let last = parts[parts.len() - 1];
        let Some(request) = Request::to_check_examples(&day, last.and_earlier()) else {
            return Ok(0);
        };
        let problems = request.problems()?;
        with_deep_stack(|| -> Result<()> {
            let mut parsed = ParsedProblems::new(self, &problems);
            for &part in &request.parts {
                let result = parsed.solve_and_judge(part);
                if parts.contains(&part) && day.has_example_for(part) {
                    let result = result.with_context(|| format!("the day has no part {part}"))?;
                    result.decisive().require_correct().with_context(|| format!("part {part}"))?;
                }
            }
            Ok(())
        })?;
        let answers = |part| self.examples.iter().filter_map(move |example| example.answer(part));
        Ok(parts.iter().copied().flat_map(answers).count())
    }

    /// Fails unless every example parses, and takes its own flags.
    fn parse_examples(&self) -> Result<()> {
        for example in Description::of(self)?.examples {
            let mut input = PuzzleInput::new(&example.name, example.text)?;
            input.example_flags = example.flags;
            Parsed::new(self, &input)?;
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
