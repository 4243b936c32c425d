//! What a day is asked to solve, before and after its input is read.

use anyhow::Result;
use harness::solving::{Problems, Request};

use crate::worker::Solution;

/// A day, and what it is asked to solve.
#[derive(Clone)]
pub struct Assignment {
    pub solution: Solution,
    pub request: Request,
}

/// An assignment whose input has been read, along with what is known about its answers.
pub struct LoadedDay<'a> {
    pub solution: &'a Solution,
    pub request: &'a Request,
    pub(super) problems: Problems,
}

impl<'a> LoadedDay<'a> {
    pub fn read(solution: &'a Solution, request: &'a Request) -> Result<Self> {
        Ok(Self { solution, request, problems: request.problems()? })
    }

    /// The text of the input, or of the first example.
    pub fn text(&self) -> &str {
        &self.problems.list[0].input.text
    }
}
