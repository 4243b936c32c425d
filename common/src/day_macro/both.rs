//! Answers two parts with one call of a day's `both` function.

use std::cell::{Cell, RefCell};

use anyhow::{Result, bail};

use crate::day::{NoAnswer, Part};

/// A tuple of two. This trait exists to give a helpful compiler error for other types.
#[diagnostic::on_unimplemented(message = "`both` must give a pair of answers, not `{Self}`")]
pub trait Pair<A, B> {
    /// Gives the two halves.
    fn split(self) -> (A, B);
}

#[diagnostic::do_not_recommend]
impl<A, B> Pair<A, B> for (A, B) {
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
    /// What the latest call gave for the other part, or `None` if that call failed or panicked.
    other_answer: RefCell<Option<Result<String>>>,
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
        self.other_answer.replace(None);

        let answers = match both() {
            Ok(answers) => answers,
            Err(error) => {
                if error.is::<NoAnswer>() {
                    self.other_answer.replace(Some(Err(NoAnswer::Unsolved.into())));
                }
                return Err(error);
            }
        };
        let (own, other) = match part {
            Part::One => (answers.part1, answers.part2),
            Part::Two => (answers.part2, answers.part1),
        };
        self.other_answer.replace(Some(other));
        own
    }

    /// Gives what was kept for the part that does not call `both`. An error cannot be cloned, so it
    /// is handed out only once.
    fn kept_answer(&self) -> Result<String> {
        let mut kept = self.other_answer.borrow_mut();
        if let Some(Ok(answer)) = &*kept {
            return Ok(answer.clone());
        }
        match kept.take() {
            Some(error) => error,
            None => bail!("it failed with the other part"),
        }
    }
}
