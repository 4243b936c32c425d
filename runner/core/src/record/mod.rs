//! The rules about answers and guesses, and changing the record that [`harness::record`] reads.
//!
//! `rules` decides everything without touching anything else. `files` writes the record to disk, and
//! `wording` says what the rules have decided.

mod decisions;
mod files;
mod guess;
#[cfg(test)]
mod model_tests;
pub mod rules;
#[cfg(test)]
mod rules_tests;
mod wording;

pub use decisions::{NoOpenPart, Refusal};
pub use files::LockedRecord;
pub use guess::{Guess, Origin, Proposal, Reply, Ruling};
