//! The one check that an answer may be kept or sent.

use std::slice;

use anyhow::{Context, Result, bail};
use common::harness::{
    Problem, Request, Source, check_examples, is_answered_example, note, printable,
};
use common::{Entry, Part};

use super::Day;
use crate::calendar::PuzzleId;
use crate::files::short;
use crate::store::{Record, contradicts};

pub enum Candidate<'a> {
    /// The day is not run for this.
    Typed(String),
    /// This is called once the day has passed its examples.
    Solved(&'a dyn Fn() -> Result<String>),
}

impl Day<'_> {
    /// Checks the day and its input, gets the answer, and checks that against what is stored.
    /// Solving may take long, so the files are locked and read only after it.
    pub fn approve(
        &self,
        part: Part,
        days: &[&Entry],
        candidate: Candidate,
    ) -> Result<(String, Record)> {
        let Request { entry, source, .. } = self.request;
        let Source::File(input) = source else { bail!("the input is not a file") };
        let puzzle = PuzzleId::of(entry);
        let twins = days.iter().filter(|it| PuzzleId::of(it) == puzzle).map(|it| it.name);
        if twins.clone().count() > 1 && *source == Source::personal(entry) {
            bail!(puzzle.claimed_by(twins));
        }
        if is_answered_example(entry, &self.problems[0].question.text) {
            bail!("{} is the same as the day's example. Replace one of the two", short(input));
        }

        let answer = match candidate {
            Candidate::Typed(answer) => answer,
            Candidate::Solved(solve) => self.check_examples(part).and_then(|()| solve())?,
        };
        let record = Record::lock(input)?;
        record.guesses.check(part, &answer)?;
        if let Some(known) = record.known(part).iter().find(|it| contradicts(&it.answer, &answer)) {
            let file = record.answers_file();
            bail!("{file} has {}. If that is wrong, remove it", printable(&known.answer));
        }
        Ok((answer, record))
    }

    /// Each example has a worker of its own, so nothing that it leaves behind reaches the input.
    fn check_examples(&self, part: Part) -> Result<()> {
        let entry = self.request.entry;
        let solve = |example: &Problem| {
            let before = &example.parts[..example.parts.len() - 1];
            self.solve_after(slice::from_ref(example), before, part)
        };
        let failure = "the day fails its own example. Mend the code, or blank the example's answer";
        if check_examples(entry, part, solve).context(failure)? == 0 {
            note(format!("{}: part {part} is untested, as no example has its answer", entry.name));
        }
        Ok(())
    }
}
