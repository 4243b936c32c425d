//! What is known about an input's answers. It lies in two files beside the input.

mod answers;
mod guesses;

pub use answers::Answers;
pub use guesses::{Guesses, Hint};
