// The README links to a file, which rustdoc does not have. Of two definitions, the first one wins.
//! [harness]: harness
//!
#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
// The README's first example is marked `test_harness`, so its test does run. Older clippies miss that.
#![allow(clippy::test_attr_in_doctest)]

mod draw;
mod grid;
pub mod parse;
mod point;

pub use draw::draw;
pub use grid::Grid;
pub use harness::output::Progress;
pub use harness::{
    Alternative, Day, Entry, Example, Flag, Part, day, entry, not_solved_yet, skip, unsolved,
};
pub use point::Point;

/// Has `cargo test` run the examples in `moving-in.md`.
#[cfg(doctest)]
#[doc = include_str!("../moving-in.md")]
struct MovingIn;
