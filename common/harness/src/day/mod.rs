//! The types and functions that a day is written with.

mod alternative;
mod day_trait;
mod description;
mod entry;
mod example;
mod flag;
mod no_answer;
mod part;
mod per_part;
mod solver;

pub use alternative::Alternative;
pub use day_trait::Day;
pub(crate) use description::DescribedExample;
pub use description::Description;
pub use entry::{DayKeys, Entry, entry_of_day};
pub use example::Example;
pub(crate) use flag::FlagValue;
pub use flag::{Flag, FlagInfo};
pub(crate) use no_answer::NoAnswer;
pub use no_answer::{absent, not_solved_yet, skip, unsolved};
pub use part::Part;
pub use per_part::PerPart;
pub(crate) use solver::NotParsed;
pub use solver::{Algorithm, BoxedSolver, Solver, no_such_flag, parse_day};
