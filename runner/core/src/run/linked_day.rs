//! A day that is linked into this runner, and the single answers that can be asked of it.

use std::slice;

use anyhow::Result;
use common::Part;
use common::harness::{Outcome, Problem, Request, check_examples};

use crate::worker::{PlainRun, Program, Task};

/// A day of this executable, with its input read.
pub struct LinkedDay<'a> {
    pub request: &'a Request<'a>,
    pub(super) program: Program,
    /// There is one problem, or two if each part has an example of its own.
    pub(super) problems: Vec<Problem<'a>>,
}

impl<'a> LinkedDay<'a> {
    /// Reads the input that `request` names. The day's workers will be started from `program`.
    pub fn read(request: &'a Request, program: Program) -> Result<Self> {
        Ok(Self { request, program, problems: request.problems()? })
    }

    /// Solves `part` in a new worker. Part 2 always comes after part 1 there, whichever parts the
    /// request asks for, since it may need what part 1 leaves behind.
    pub fn answer(&self, part: Part) -> Outcome {
        let parts: &[Part] = match part {
            Part::One => &[Part::One],
            Part::Two => &Part::BOTH,
        };
        self.outcome_of_last(&self.problems, parts)
    }

    /// Solves each example that declares an answer to `part`, in a worker of its own, and gives their
    /// number. It is an error if one of them does not give its answer.
    pub fn check_examples(&self, part: Part) -> Result<usize> {
        check_examples(self.request.entry, part, |example| {
            self.outcome_of_last(slice::from_ref(example), &example.parts)
        })
    }

    /// Solves `parts` in order in one plain run, and gives the outcome of the last of them.
    fn outcome_of_last(&self, problems: &[Problem], parts: &[Part]) -> Outcome {
        let mut plain_run = PlainRun::new(&self.program, problems);
        let mut outcome = Outcome::Absent;
        for &part in parts {
            outcome = plain_run.solve(&Task::by_default(part)).value;
        }
        outcome
    }
}
