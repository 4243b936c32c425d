//! The [`Solver`] of a day that is made with [`day!`](crate::day!).

use anyhow::Result;

use crate::day::{Algorithm, BoxedSolver, Part, Solver};

/// Makes a solver from a closure that owns a day's parsed input.
pub fn closure_solver<'a>(
    solve: impl Fn(Algorithm, Part) -> Result<String> + 'a,
) -> BoxedSolver<'a> {
    Box::new(ClosureSolver { solve })
}

/// The parsed input is kept inside a closure, because the macro cannot name its type.
struct ClosureSolver<F> {
    solve: F,
}

impl<F: Fn(Algorithm, Part) -> Result<String>> Solver<'_> for ClosureSolver<F> {
    fn solve(&self, algorithm: Algorithm, part: Part) -> Result<String> {
        (self.solve)(algorithm, part)
    }
}
