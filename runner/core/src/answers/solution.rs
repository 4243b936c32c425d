//! Gets an answer from a day, with every check that must pass before it is saved or sent.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use common::harness::{
    DayExecutable, Request, Source, is_answered_example, note, read_input, trim_answer,
};
use common::{Entry, Part};

use crate::files::display_path;
use crate::puzzle::PuzzleId;
use crate::run::LinkedDay;
use crate::worker::Program;
use crate::workspace::DayCrate;

/// The day that solves a puzzle.
pub struct Solution<'a> {
    /// The name of its crate.
    pub name: String,
    pub puzzle: PuzzleId,
    /// The names of all the crates that say they solve this puzzle. A copied day may.
    claimants: Vec<String>,
    code: Code<'a>,
}

enum Code<'a> {
    /// The runner has the day linked in, and its workers solve it.
    Linked(&'a Entry),
    /// `cargo submit` links no day, so it builds this crate and asks the day's own binary.
    Crate(DayCrate),
}

impl<'a> Solution<'a> {
    /// A day that this executable links. `days` are all of those.
    pub fn linked(entry: &'a Entry, days: &[&Entry]) -> Self {
        let puzzle = PuzzleId::of(entry);
        let claimants = days.iter().filter(|day| PuzzleId::of(day) == puzzle);
        let claimants = claimants.map(|day| day.name.to_owned()).collect();
        Self { name: entry.name.to_owned(), puzzle, claimants, code: Code::Linked(entry) }
    }

    /// A day that is not built yet.
    pub fn in_crate(day: DayCrate, puzzle: PuzzleId, claimants: Vec<String>) -> Self {
        Self { name: day.name.clone(), puzzle, claimants, code: Code::Crate(day) }
    }

    /// Fails if no answer for `input` should be kept or sent. It solves nothing, and it builds a
    /// crate only if the input looks like one of its examples.
    pub fn check_input(&self, input: &Path) -> Result<()> {
        let text = self.read_own_input(input)?;
        let is_example = match &self.code {
            Code::Linked(entry) => is_answered_example(entry, &text),
            Code::Crate(day) => day.has_copy_of(&text) && self.build(day)?.is_input_an_example()?,
        };
        ensure!(!is_example, same_as_example(input));
        Ok(())
    }

    /// The day's answer for the user's input, once the input and the day's examples have passed their
    /// checks. Each example has a process of its own, so nothing that it leaves reaches the input.
    pub fn solve(&self, part: Part) -> Result<String> {
        let input = self.puzzle.input_path();
        let answer = match &self.code {
            Code::Linked(entry) => {
                self.check_input(&input)?;
                let request = Request::new(entry, Source::File(input), None);
                let day = LinkedDay::read(&request, Program::current(None))?;
                self.require_passing_examples(day.check_examples(part), part)?;
                day.answer(part).into_answer(part)?
            }
            Code::Crate(day) => {
                self.read_own_input(&input)?;
                let executable = self.build(day)?;
                ensure!(!executable.is_input_an_example()?, same_as_example(&input));
                self.require_passing_examples(executable.check_examples(part), part)?;
                executable.answer(part)?
            }
        };
        Ok(trim_answer(&answer).to_owned())
    }

    /// Fails if an example did, and tells the user if none was tried. `passed` is the number of
    /// examples that gave their answer, or the error of one that did not.
    pub(super) fn require_passing_examples(&self, passed: Result<usize>, part: Part) -> Result<()> {
        let advice = "Mend the code or the example's text, or blank the example's answer";
        let count = match passed {
            Ok(count) => count,
            Err(cause) => bail!("the day fails its own example: {cause:#}\n{advice}"),
        };
        if count == 0 {
            note(format!("{}: part {part} is untested, as no example has its answer", self.name));
        }
        Ok(())
    }

    /// Reads an input. It fails if that is blank, or if it is the puzzle's usual input file and
    /// several crates claim the puzzle.
    fn read_own_input(&self, input: &Path) -> Result<String> {
        if self.claimants.len() > 1 && input == self.puzzle.input_path() {
            return Err(self.puzzle.claimed_twice_error(&self.claimants));
        }
        let text = read_input(input)?;
        ensure!(!text.is_empty(), "{} is empty", display_path(input));
        Ok(text)
    }

    fn build(&self, day: &DayCrate) -> Result<DayExecutable> {
        let PuzzleId { year, day: day_number } = self.puzzle;
        Ok(DayExecutable::new(day.build()?, year, day_number).in_package(&day.name, &day.path))
    }
}

/// The message for an input that is a copy of an example.
fn same_as_example(input: &Path) -> String {
    format!("{} is the same as the day's example. Replace one of the two", display_path(input))
}
