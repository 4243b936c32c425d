//! The day that an answer comes from: steps 1 to 3.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::harness::{Request, Source, is_answered_example, note, read_text};
use common::{Entry, Part};

use crate::calendar::PuzzleId;
use crate::files::display_path;
use crate::run::LinkedDay;
use crate::worker::Program;
use crate::workspace::DayCrate;

pub struct Author<'a> {
    pub name: String,
    pub puzzle: PuzzleId,
    /// Every crate that says it is this puzzle. A copied day may.
    pub claimants: Vec<String>,
    pub code: Code<'a>,
}

pub enum Code<'a> {
    /// For the runner, whose workers solve it.
    Linked(&'a Entry),
    /// For `cargo submit`, which builds it only if it must be solved.
    Crate(DayCrate),
}

impl<'a> Author<'a> {
    pub fn linked(entry: &'a Entry, days: &[&Entry]) -> Self {
        let puzzle = PuzzleId::of(entry);
        let claimants = days.iter().filter(|day| PuzzleId::of(day) == puzzle);
        let claimants = claimants.map(|day| day.name.to_owned()).collect();
        Self { name: entry.name.to_owned(), puzzle, claimants, code: Code::Linked(entry) }
    }

    pub fn check_input(&self, input: &Path) -> Result<()> {
        let is_shared = self.claimants.len() > 1 && input == self.puzzle.input();
        ensure!(!is_shared, self.puzzle.claimed_by(self.claimants.iter()));
        let text = read_text(input)?;
        ensure!(!text.is_empty(), "{} is empty", display_path(input));
        let is_example = match &self.code {
            Code::Linked(entry) => is_answered_example(entry, &text),
            Code::Crate(day) => day.has_answered_example(&text),
        };
        refuse_example(is_example, input)
    }

    /// Each example has a process of its own, so nothing that it leaves behind reaches the input.
    pub fn solve(&self, input: &Path, part: Part) -> Result<String> {
        match &self.code {
            Code::Linked(entry) => {
                let request = Request::new(entry, Source::File(input.to_owned()), None);
                let day = LinkedDay::read(&request, Program::current(None))?;
                self.judge_examples(day.check_examples(part), part)?;
                day.answer(part).into_answer(part)
            }
            Code::Crate(day) => {
                let binary = day.build(self.puzzle)?;
                // Only the binary knows the examples that are not in `example.txt`.
                refuse_example(binary.is_input_an_example()?, input)?;
                self.judge_examples(binary.check_examples(part), part)?;
                binary.answer(part)
            }
        }
    }

    /// `passed` is how many examples gave their answer, or the error of one that did not.
    pub(super) fn judge_examples(&self, passed: Result<usize>, part: Part) -> Result<()> {
        let failure = "the day fails its own example. Mend the code, or blank the example's answer";
        if passed.context(failure)? == 0 {
            note(format!("{}: part {part} is untested, as no example has its answer", self.name));
        }
        Ok(())
    }
}

fn refuse_example(is_example: bool, input: &Path) -> Result<()> {
    let input = display_path(input);
    ensure!(!is_example, "{input} is the same as the day's example. Replace one of the two");
    Ok(())
}
