#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
// The README's first example is marked `test_harness`, so its test does run. Older clippies miss that.
#![allow(clippy::test_attr_in_doctest)]

mod answer;
mod day;
mod day_macro;
mod diagnostic;
mod duration;
mod grid;
#[doc(hidden)]
pub mod harness;
pub mod parse;
mod point;
mod printable;
mod progress;
mod status_line;

pub use day::{Alternative, Day, Example, Flag, Part, not_solved_yet, skip, unsolved};
pub use grid::Grid;
pub use harness::entry::Entry;
pub use point::Point;
pub use progress::Progress;

/// The items that `day!` and `entry!` expand to. They are public only for those macros' sake.
#[doc(hidden)]
pub mod __macro {
    pub use crate::day::{Algorithm, absent, parse_day};
    pub use crate::day_macro::both::{BothAnswers, Pair, SharedRun};
    pub use crate::day_macro::returned::{
        OtherError, PlainValue, Printable, Returned, ReturnedError, require_parsed,
    };
    pub use crate::day_macro::solver::closure_solver;
    pub use crate::harness::entry::{DayKeys, entry_of_day};
}

/// Has `cargo test` run the examples in `moving-in.md`.
#[cfg(doctest)]
#[doc = include_str!("../moving-in.md")]
struct MovingIn;
