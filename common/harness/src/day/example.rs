//! A puzzle's examples.

use super::Part;

/// An input from the puzzle's text, with the answers that the text gives for it.
///
/// A day's test checks every answer of every example, and so does a run of the examples. For each
/// part, such a run shows the first example that has an answer to it.
///
/// ```
/// use common::Example;
///
/// common::day! {
///     year: 2016, day: 2,
///     examples: &[Example::new("a b c").part1("3"), Example::new("x y").part2("xy")],
///     trim: true, part1: count, part2: join,
/// }
///
/// fn count(text: &str) -> usize {
///     text.split(' ').count()
/// }
///
/// fn join(text: &str) -> String {
///     text.replace(' ', "")
/// }
///
/// ENTRY.assert_examples();
/// ```
#[derive(Debug)]
pub struct Example {
    pub(crate) text: &'static str,
    /// The name and the value of each flag that this example sets.
    pub(crate) flags: &'static [(&'static str, &'static str)],
    part1: Option<&'static str>,
    part2: Option<&'static str>,
}

impl Example {
    /// Makes an example that has no answers yet.
    pub const fn new(text: &'static str) -> Self {
        Self { text, flags: &[], part1: None, part2: None }
    }

    /// Sets the answer to part 1. An empty answer counts as not known.
    pub const fn part1(mut self, answer: &'static str) -> Self {
        self.part1 = Some(answer);
        self
    }

    /// Sets the answer to part 2. An empty answer counts as not known.
    pub const fn part2(mut self, answer: &'static str) -> Self {
        self.part2 = Some(answer);
        self
    }

    /// Sets the day's own flags for this example alone, as in `&[("steps", "6")]`. They also
    /// apply if a file with the example's text is solved, unless that is your own input.
    pub const fn flags(mut self, flags: &'static [(&'static str, &'static str)]) -> Self {
        self.flags = flags;
        self
    }

    /// Gives the answer to `part`, if it is known.
    pub(crate) fn answer(&self, part: Part) -> Option<&'static str> {
        let answer = match part {
            Part::One => self.part1?.trim_end(),
            Part::Two => self.part2?.trim_end(),
        };
        // A new day has `.part1("")`, as a blank for its author to fill in.
        if answer.is_empty() { None } else { Some(answer) }
    }
}
