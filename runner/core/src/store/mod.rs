//! What is known about an input's answers. It lies in two files beside the input.

mod answers;
mod guesses;
mod json_file;
mod record;

pub use answers::Answers;
pub use guesses::{Guesses, Hint};
pub use record::Record;
