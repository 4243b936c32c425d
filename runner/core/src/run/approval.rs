//! The one check that an answer may be kept or sent.

use std::slice;

use anyhow::{Context, Result, bail};
use common::harness::{Problem, Request, Source, check_examples, note, printable};
use common::{Entry, Part};

use super::Day;
use crate::calendar::PuzzleId;
use crate::files::short;
use crate::store::Record;

impl Day<'_> {
    /// Checks the day and its input, has `solve` give the answer, and checks that against what is
    /// stored. Solving may take long, so the files are locked and read only after it.
    pub fn approve(
        &self,
        part: Part,
        days: &[&Entry],
        solve: impl FnOnce() -> Result<String>,
    ) -> Result<(String, Record)> {
        let Request { entry, source, .. } = self.request;
        let Source::File(input) = source else { bail!("the input is not a file") };
        let puzzle = PuzzleId::of(entry);
        let twins = days.iter().filter(|it| PuzzleId::of(it) == puzzle).map(|it| it.name);
        if twins.clone().count() > 1 && *source == Source::personal(entry) {
            bail!(puzzle.claimed_by(twins));
        }
        if entry.is_example(&self.problems[0].question.text) {
            bail!("{} is the same as the day's example. Replace one of the two", short(input));
        }

        // Each example has a worker of its own, so nothing that it leaves behind reaches the input.
        let solve_example = |example: &Problem| {
            let before = &example.parts[..example.parts.len() - 1];
            self.solve_after(slice::from_ref(example), before, part)
        };
        let failure = "the day fails its own example. Mend the code, or blank the example's answer";
        if check_examples(entry, part, solve_example).context(failure)? == 0 {
            note(format!("{}: part {part} is untested, as no example has its answer", entry.name));
        }
        let answer = solve()?;
        let record = Record::lock(input)?;
        record.guesses.check(part, &answer)?;
        if let Some(known) = record.known(part).filter(|known| known.answer != answer) {
            let file = record.answers_file();
            bail!("{file} has {}. If that is wrong, remove it", printable(&known.answer));
        }
        Ok((answer, record))
    }
}
