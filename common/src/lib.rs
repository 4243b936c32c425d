#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod day;
mod diagnostic;
mod duration;
mod grid;
#[doc(hidden)]
pub mod harness;
pub mod parse;
mod point;
mod progress;

pub use day::{Alternative, Day, Example, Flag, Part, skip, unsolved};
pub use grid::Grid;
pub use harness::entry::{__entry, __parse, Entry};
pub use point::Point;
pub use progress::Progress;

/// What `day!` expands to.
#[doc(hidden)]
pub mod __macro {
    pub use crate::day::functions::*;
    pub use crate::harness::entry::entry_of_functions as entry;
}

#[cfg(doctest)]
#[doc = include_str!("../moving-in.md")]
struct MovingIn;
