//! What is known about an input's answers. It lies in two files beside the input.

mod guesses;
mod json_file;
mod record;

use common::harness::trim_answer;

pub use guesses::{Guess, HOW_TO_REPLACE_ANSWERS, Hint};
pub use record::Record;

/// An answer that others are checked against.
#[derive(Clone)]
pub struct KnownAnswer {
    pub answer: String,
    /// The file that has it, unless it is an example's.
    pub file: Option<String>,
}

impl KnownAnswer {
    pub fn unstored(answer: &str) -> Self {
        Self { answer: answer.to_owned(), file: None }
    }

    /// Does it show `answer` to be right or wrong? What is stored may only be a reading of it.
    pub fn can_judge(&self, answer: &str) -> bool {
        self.file.is_none() || are_comparable(&self.answer, answer)
    }

    /// Words to put after a mismatch.
    pub fn origin(&self) -> String {
        self.file.as_ref().map(|file| format!(" ({file})")).unwrap_or_default()
    }
}

pub fn contradicts(stored: &str, answer: &str) -> bool {
    trim_answer(stored) != trim_answer(answer) && are_comparable(stored, answer)
}

/// Only a person can tell whether a drawing shows some letters.
fn are_comparable(one: &str, other: &str) -> bool {
    let is_drawing = |text| trim_answer(text).contains('\n');
    let is_letters = |text: &str| {
        text.contains(char::is_alphabetic) && trim_answer(text).chars().all(char::is_alphanumeric)
    };
    !(is_drawing(one) && is_letters(other) || is_drawing(other) && is_letters(one))
}
