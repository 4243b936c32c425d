//! What is known about the answers to one input, and the rules that follow from it.
//!
//! `data` is the record itself, and `rules` decides everything about it without touching anything
//! else. `files` keeps it on disk, and `wording` says what the rules have decided.

mod data;
mod decisions;
mod files;
mod guess;
mod json_file;
mod known_answer;
#[cfg(test)]
mod model_tests;
mod per_part;
pub mod rules;
#[cfg(test)]
mod rules_tests;
mod wording;

pub use data::{Hint, Record};
pub use decisions::{NoOpenPart, Refusal};
pub use files::{LockedRecord, StoredRecord};
pub use guess::{Guess, Origin, Reply, Ruling};
pub use known_answer::KnownAnswer;
pub use per_part::PerPart;
pub use wording::{FileNames, HOW_TO_REPLACE_ANSWERS};
