//! A parsed input, on which a day's parts can be run.

use std::io::Write;

use anyhow::Result;

use super::outcome::Outcome;
use super::problem::Problem;
use crate::day::{Algorithm, BoxedSolver, Part};

/// A [`Problem`] that has been parsed, and is ready to be solved.
pub struct Parsed<'a> {
    problem: &'a Problem<'a>,
    solver: BoxedSolver<'a>,
}

impl<'a> Parsed<'a> {
    /// Pairs a problem with what the day's parser made of its text.
    pub(super) fn new(problem: &'a Problem<'a>, solver: BoxedSolver<'a>) -> Self {
        Self { problem, solver }
    }

    /// Solves `part` with the day's default algorithm.
    pub fn solve(&self, part: Part) -> Outcome {
        Outcome::from_result(self.run(Algorithm::Default, part))
    }

    /// Lists the names of the day's alternative algorithms.
    pub fn alternatives(&self) -> Vec<&'static str> {
        self.solver.alternatives()
    }

    /// Solves `part` with the alternative algorithm that has this name.
    pub fn solve_with(&self, alternative: &str, part: Part) -> Outcome {
        Outcome::from_result(self.run(Algorithm::Alternative(alternative), part))
    }

    /// Runs `algorithm` on `part`, and gives the answer or the error just as the day returned it.
    pub(super) fn run(&self, algorithm: Algorithm, part: Part) -> Result<String> {
        self.problem.run_day_code(|| self.solver.solve(algorithm, part))
    }

    /// Has the day write its worked solution to `out`.
    pub(super) fn explain(&self, out: &mut dyn Write) -> Result<()> {
        self.problem.run_day_code(|| self.solver.explain(out))
    }
}
