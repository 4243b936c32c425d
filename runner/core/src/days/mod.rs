//! Finds the day or the puzzle that a name stands for, among the linked days and the crates on disk.

mod candidate;
mod finder;
mod left_out;
mod name;

pub use candidate::Candidate;
pub use finder::{DayFinder, OtherYear, usage_error};
pub use name::DayName;
