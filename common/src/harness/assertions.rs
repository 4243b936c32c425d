//! The assertions that a day's test makes about its examples.

use anyhow::Result;

use super::abort::exit_on_abort;
use super::arguments::RESERVED_NAMES;
use super::entry::Entry;
use super::problem::Problem;
use super::stack::with_deep_stack;
use crate::day::Part;

impl Entry {
    /// Asserts that at least one example has an answer, and that the day gives every such answer.
    /// A day's test is usually only a call of this.
    #[track_caller]
    pub fn assert_examples(&self) {
        self.assert_no_flag_is_reserved();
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
        self.assert_no_flag_is_reserved();
        self.assert_known_answers();
        assert!(!self.examples.is_empty(), "there is no example: make up a short one");
        for index in 0..self.examples.len() {
            unwrap_readably(with_deep_stack(|| {
                Problem::from_example(self, index)?.parse()?;
                Ok(())
            }));
        }
    }

    /// Asserts that none of the day's own flags has a name that the command line already uses.
    #[track_caller]
    fn assert_no_flag_is_reserved(&self) {
        for flag in (self.flags)() {
            let name = flag.name;
            assert!(!RESERVED_NAMES.contains(&name), "--{name} is taken, so rename that flag");
        }
    }

    /// Asserts that the day gives every answer that its examples have, and counts those answers.
    #[track_caller]
    fn assert_known_answers(&self) -> usize {
        exit_on_abort();
        let mut checked = 0;
        for part in Part::BOTH {
            checked += unwrap_readably(self.check_examples(part));
        }
        checked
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
