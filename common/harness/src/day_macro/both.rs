//! Answers two parts with one call of a day's `both` function.

use std::cell::Cell;

use anyhow::{Context, Result};

use crate::day::{NoAnswer, Part, PerPart};

/// A tuple of two. This trait exists to give a helpful compiler error for other types.
#[diagnostic::on_unimplemented(message = "`both` must give a pair of answers, not `{Self}`")]
pub trait AnswerPair<A, B> {
    /// Gives the two halves.
    fn split(self) -> (A, B);
}

#[diagnostic::do_not_recommend]
impl<A, B> AnswerPair<A, B> for (A, B) {
    fn split(self) -> (A, B) {
        self
    }
}

/// Lets the two parts of one parsed input share a call of `both`.
#[derive(Default)]
pub struct SharedRun {
    /// The part that was asked for first, which is the one that calls `both`.
    caller: Cell<Option<Part>>,
    /// What the latest call of `both` has left for the other part, unless that call failed.
    kept: Cell<Option<Result<String>>>,
}

impl SharedRun {
    /// Answers `part`. The part that is asked for first calls `both`, and the other part takes the
    /// answer that was kept for it.
    ///
    /// The first part calls `both` again each time that it is asked. The runner repeats a part to
    /// time it, and must measure the day's work rather than this cache.
    pub fn answer(
        &self,
        part: Part,
        both: impl FnOnce() -> Result<PerPart<Result<String>>>,
    ) -> Result<String> {
        if self.caller.get().is_some_and(|caller| caller != part) {
            // An error cannot be cloned, so it is handed out only once.
            let answer = self.kept.take().context("it failed with the other part")??;
            self.kept.set(Some(Ok(answer.clone())));
            return Ok(answer);
        }
        self.caller.set(Some(part));
        self.kept.set(None);

        let answers = both().inspect_err(|error| {
            // A `both` that declines or is not written yet does so for the other part too.
            if let Some(reason) = error.downcast_ref::<NoAnswer>() {
                self.kept.set(Some(Err(reason.clone().into())));
            }
        })?;
        let (own, other) = match part {
            Part::One => (answers.part1, answers.part2),
            Part::Two => (answers.part2, answers.part1),
        };
        self.kept.set(Some(other));
        own
    }
}
