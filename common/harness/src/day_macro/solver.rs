//! The [`Solver`] of a day that is made with [`day!`](crate::day!).

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Error, Result};

use crate::day::{Algorithm, BoxedSolver, Part, Solver};

/// Makes a solver from a parsed input, a closure that sets one of its flags to a value, and a closure
/// that solves it. The macro needs closures, because it cannot name the input's type.
pub fn closure_solver<'a, Input: 'a>(
    parsed: Input,
    set_flag: impl Fn(&mut Input, &str, &str) -> Result<()> + 'a,
    solve: impl Fn(&Input, Algorithm, Part) -> Result<String> + 'a,
) -> BoxedSolver<'a> {
    Box::new(ClosureSolver { parsed, set_flag, solve })
}

struct ClosureSolver<Input, SetFlag, Solve> {
    parsed: Input,
    set_flag: SetFlag,
    solve: Solve,
}

impl<Input, SetFlag, Solve> Solver<'_> for ClosureSolver<Input, SetFlag, Solve>
where
    SetFlag: Fn(&mut Input, &str, &str) -> Result<()>,
    Solve: Fn(&Input, Algorithm, Part) -> Result<String>,
{
    fn solve(&self, algorithm: Algorithm, part: Part) -> Result<String> {
        (self.solve)(&self.parsed, algorithm, part)
    }

    fn set_flag(&mut self, name: &str, value: &str) -> Result<()> {
        (self.set_flag)(&mut self.parsed, name, value)
    }
}

/// Stores a flag's value in its field of the parsed input.
pub fn set_field<T: FromStr<Err: Display>>(field: &mut T, value: &str) -> Result<()> {
    *field = value.parse().map_err(|error: T::Err| Error::msg(error.to_string()))?;
    Ok(())
}
