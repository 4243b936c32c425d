//! The types and functions that a day is written with.

mod alternative;
mod crate_name;
mod day_trait;
mod description;
mod entry;
mod example;
mod flag;
mod no_answer;
mod panics;
mod part;
mod per_part;
mod solver;
mod timed;

pub use alternative::Alternative;
pub use crate_name::{NamedPuzzle, check_crate_name};
pub use day_trait::{Day, write_no_explanation};
pub use description::Description;
pub(crate) use description::{CHECKOUT, DescribedExample};
pub use entry::{Entry, entry_of_day};
pub use example::Example;
pub use flag::{Flag, FlagInfo};
pub(crate) use flag::{FlagValue, option_name};
pub(crate) use no_answer::NoAnswer;
pub use no_answer::{absent, not_solved_yet, skip, unsolved};
pub(crate) use panics::catch_panic;
pub use part::Part;
pub use per_part::PerPart;
pub(crate) use solver::NotParsed;
pub use solver::{Algorithm, BoxedSolver, Solver, no_such_flag, parse_day};
pub(crate) use timed::time_batch;
pub use timed::{Results, Timed, TimedLoops};
