//! Finds the day or the puzzle that a name stands for, among the linked days and the crates on disk.

mod candidate;
mod errors;
mod finder;
mod name;

pub use candidate::Candidate;
pub use errors::usage_error;
pub use finder::{DayFinder, OtherYear};
pub use name::DayName;
