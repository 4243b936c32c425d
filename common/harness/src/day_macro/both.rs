//! Answers two parts with one call of a day's `both` function.

use std::cell::{Cell, RefCell};

use anyhow::{Error, Result, bail};

use crate::day::{NoAnswer, Part};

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

/// What one call of `both` gave. Either part may have failed on its own.
pub struct BothAnswers {
    /// The first half of the pair.
    pub part1: Result<String>,
    /// The second half of the pair.
    pub part2: Result<String>,
}

/// Lets the two parts of one parsed input share a call of `both`.
#[derive(Default)]
pub struct SharedRun {
    /// The part that was asked for first, which is the one that calls `both`.
    caller: Cell<Option<Part>>,
    /// What the latest call of `both` has left for the other part.
    kept: RefCell<Kept>,
}

/// What there is to give to the part that does not call `both`.
#[derive(Default)]
enum Kept {
    /// No call of `both` has been made, or the latest one failed or panicked.
    #[default]
    Nothing,
    Answer(String),
    /// The part has failed on its own, or is unsolved.
    Error(Error),
    /// The part has been given its error already.
    Taken,
}

impl SharedRun {
    /// Answers `part`. The part that is asked for first calls `both`, and the other part takes the
    /// answer that was kept for it.
    ///
    /// The first part calls `both` again each time that it is asked. The runner repeats a part to
    /// time it, and must measure the day's work rather than this cache.
    pub fn answer(&self, part: Part, both: impl FnOnce() -> Result<BothAnswers>) -> Result<String> {
        if self.caller.get().is_some_and(|caller| caller != part) {
            return self.kept_answer();
        }
        self.caller.set(Some(part));
        self.kept.replace(Kept::Nothing);

        let answers = match both() {
            Ok(answers) => answers,
            Err(error) => {
                // A `both` that declines or is not written yet does so for the other part too.
                if let Some(reason) = error.downcast_ref::<NoAnswer>() {
                    self.kept.replace(Kept::Error(reason.clone().into()));
                }
                return Err(error);
            }
        };
        let (own, other) = match part {
            Part::One => (answers.part1, answers.part2),
            Part::Two => (answers.part2, answers.part1),
        };
        self.kept.replace(match other {
            Ok(answer) => Kept::Answer(answer),
            Err(error) => Kept::Error(error),
        });
        own
    }

    /// Gives what was kept for the part that does not call `both`. An error cannot be cloned, so it
    /// is handed out only once.
    #[inline]
    fn kept_answer(&self) -> Result<String> {
        if let Kept::Answer(answer) = &*self.kept.borrow() {
            return Ok(answer.clone());
        }
        if let Kept::Error(error) = self.kept.replace(Kept::Taken) {
            return Err(error);
        }
        bail!("it failed with the other part")
    }
}
