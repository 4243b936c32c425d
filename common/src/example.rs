//! A puzzle's examples, and the test that they make.

use anyhow::{Result, bail, ensure};

use crate::cli::TAKEN;
use crate::problem::{Outcome, Problem};
use crate::{Entry, Part};

/// An input from the puzzle's text, with the answers that the text gives for it.
#[derive(Debug)]
pub struct Example {
    pub(crate) text: &'static str,
    pub(crate) flags: &'static [(&'static str, &'static str)],
    part1: &'static str,
    part2: &'static str,
}

impl Example {
    /// An example with no answers yet.
    pub const fn new(text: &'static str) -> Self {
        Self { text, flags: &[], part1: "", part2: "" }
    }

    /// Sets the answer to part 1. An empty one counts as not known.
    pub const fn part1(mut self, answer: &'static str) -> Self {
        self.part1 = answer;
        self
    }

    /// Sets the answer to part 2. An empty one counts as not known.
    pub const fn part2(mut self, answer: &'static str) -> Self {
        self.part2 = answer;
        self
    }

    /// Gives the day's own flags values for this example alone, as in `&[("steps", "6")]`.
    pub const fn flags(mut self, flags: &'static [(&'static str, &'static str)]) -> Self {
        self.flags = flags;
        self
    }

    pub(crate) fn answer(&self, part: Part) -> Option<&'static str> {
        let answer = match part {
            Part::One => self.part1,
            Part::Two => self.part2,
        };
        Some(answer.trim_end()).filter(|answer| !answer.is_empty())
    }
}

impl Entry {
    /// A day's test: at least one example has an answer, and the code gives every such answer.
    #[track_caller]
    pub fn assert_examples(&self) {
        for flag in (self.flags)() {
            assert!(!TAKEN.contains(&flag.name), "--{} is taken, so rename that flag", flag.name);
        }
        let mut checked = 0;
        for part in Part::BOTH {
            match self.check_examples(part) {
                Ok(count) => checked += count,
                Err(error) => panic!("{error:#}"),
            }
        }
        assert!(
            checked > 0,
            "no example has an answer yet: paste the puzzle's example into {0}/example.txt, \
             and fill in its answer at `.part1(\"\")` in {0}/src/lib.rs",
            self.name
        );
    }

    /// Solves `part` of each example that has an answer for it, and counts those examples.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        let mut checked = 0;
        for (example, number) in self.examples.iter().zip(1..) {
            let Some(expected) = example.answer(part) else { continue };
            let should =
                format!("example {number} should give {} for part {part}", set_off(expected));
            let problem = Problem::example(self, example)?;
            match problem.parse().map_or_else(Outcome::Failed, |parsed| parsed.solve(part)) {
                Outcome::Answer(answer) => {
                    ensure!(answer == expected, "{should}, not {}", set_off(&answer))
                }
                Outcome::Failed(error) => bail!("{should}, but failed:\n{error:#}"),
                _ => bail!("{should}, but `part{part}` is not written yet"),
            }
            checked += 1;
        }
        Ok(checked)
    }
}

/// Gives an answer of several lines those lines to itself.
fn set_off(answer: &str) -> String {
    if answer.contains('\n') { format!("\n{answer}\n") } else { answer.to_owned() }
}
