//! The types and functions that a day is written with.

mod alternative;
mod day_trait;
mod example;
mod flag;
mod no_answer;
mod part;
mod solver;

pub use alternative::Alternative;
pub use day_trait::Day;
pub use example::Example;
pub use flag::Flag;
pub(crate) use flag::FlagInfo;
pub(crate) use no_answer::NoAnswer;
pub use no_answer::{absent, not_solved_yet, skip, unsolved};
pub use part::Part;
pub use solver::{Algorithm, BoxedSolver, Solver, parse_day};
