//! What is known about an input's answers. It lies in two files beside the input.

mod guesses;
mod json_file;
mod record;

pub use guesses::Hint;
pub use record::{KnownAnswer, Record};
