//! The [`Solver`] of a day that is made with [`day!`](crate::day!).

use std::fmt::Display;
use std::io::Write;
use std::str::FromStr;

use anyhow::{Error, Result};

use crate::day::{Algorithm, BoxedSolver, Part, Solver};

/// Makes a solver from a parsed input, and from closures that set one of its flags to a value, solve it
/// and explain it. The macro needs closures, because it cannot name the input's type.
pub fn closure_solver<'a, Input: 'a>(
    parsed: Input,
    set_flag: impl Fn(&mut Input, &str, &str) -> Result<()> + 'a,
    solve: impl Fn(&Input, Algorithm, Part) -> Result<String> + 'a,
    explain: impl Fn(&Input, &mut dyn Write) -> Result<()> + 'a,
) -> BoxedSolver<'a> {
    Box::new(ClosureSolver { parsed, set_flag, solve, explain })
}

struct ClosureSolver<Input, SetFlag, Solve, Explain> {
    parsed: Input,
    set_flag: SetFlag,
    solve: Solve,
    explain: Explain,
}

impl<Input, SetFlag, Solve, Explain> Solver<'_> for ClosureSolver<Input, SetFlag, Solve, Explain>
where
    SetFlag: Fn(&mut Input, &str, &str) -> Result<()>,
    Solve: Fn(&Input, Algorithm, Part) -> Result<String>,
    Explain: Fn(&Input, &mut dyn Write) -> Result<()>,
{
    fn solve(&self, algorithm: Algorithm, part: Part) -> Result<String> {
        (self.solve)(&self.parsed, algorithm, part)
    }

    fn set_flag(&mut self, name: &str, value: &str) -> Result<()> {
        (self.set_flag)(&mut self.parsed, name, value)
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        (self.explain)(&self.parsed, out)
    }
}

/// Stores a flag's value in its field of the parsed input.
pub fn set_field<T: FromStr<Err: Display>>(field: &mut T, value: &str) -> Result<()> {
    *field = value.parse().map_err(|error: T::Err| Error::msg(error.to_string()))?;
    Ok(())
}
