//! A puzzle's examples.

use crate::day::Part;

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

    /// Is `input` this example, white space aside?
    pub(crate) fn is(&self, input: &str) -> bool {
        let words = |text| str::trim_start_matches(text, '\u{feff}').split_whitespace();
        words(self.text).eq(words(input))
    }

    pub(crate) fn answer(&self, part: Part) -> Option<&'static str> {
        let answer = match part {
            Part::One => self.part1,
            Part::Two => self.part2,
        };
        Some(answer.trim_end()).filter(|answer| !answer.is_empty())
    }
}

/// Are these the same answer, but for white space that does not count?
pub fn is_same_answer(one: &str, other: &str) -> bool {
    trim_answer(one) == trim_answer(other)
}

/// What counts of an answer: no white space at its end, and none at the start of a single line.
pub fn trim_answer(answer: &str) -> &str {
    let answer = answer.trim_end();
    if answer.contains('\n') { answer } else { answer.trim_start() }
}
