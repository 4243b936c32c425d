//! Holding an answer against one that is known. The two may be a drawing and the letters in it.

use common::harness::{is_same_answer, trim_answer};

/// An answer that others are checked against.
#[derive(Clone)]
pub struct KnownAnswer {
    pub answer: String,
    /// The file that has it. An example's answer has none.
    pub file: Option<String>,
}

impl KnownAnswer {
    /// An answer that comes from the day itself, such as an example's.
    pub fn unstored(answer: &str) -> Self {
        Self { answer: answer.to_owned(), file: None }
    }

    /// Can it show `answer` to be right or wrong? A stored answer may be only a reading of a drawing.
    pub fn can_judge(&self, answer: &str) -> bool {
        self.file.is_none() || are_comparable(&self.answer, answer)
    }

    /// The file's name in brackets, to go after a message. It is empty if there is no file.
    pub fn file_suffix(&self) -> String {
        match &self.file {
            Some(file) => format!(" ({file})"),
            None => String::new(),
        }
    }
}

/// Is it certain that the two answers are not both right?
pub fn contradicts(one: &str, other: &str) -> bool {
    are_comparable(one, other) && !is_same_answer(one, other)
}

/// Only a person can tell whether a drawing shows some letters.
fn are_comparable(one: &str, other: &str) -> bool {
    let may_show = |drawing, letters| is_drawing(drawing) && is_letters(letters);
    !may_show(one, other) && !may_show(other, one)
}

pub fn is_drawing(answer: &str) -> bool {
    trim_answer(answer).contains(['\n', '\r'])
}

fn is_letters(answer: &str) -> bool {
    answer.contains(char::is_alphabetic) && trim_answer(answer).chars().all(char::is_alphanumeric)
}
