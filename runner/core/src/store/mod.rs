//! What is known about an input's answers. It lies in two files beside the input.

mod guesses;
mod json_file;
mod known;
mod record;

pub use guesses::{Guess, Hint, WAY_BACK};
pub use known::{KnownAnswer, contradicts};
pub use record::Record;
