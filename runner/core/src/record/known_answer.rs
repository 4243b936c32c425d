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

    /// Can it show `answer` to be right or wrong? An answer from the day itself always can. A stored
    /// one cannot if one of the two is a drawing, and the other may be the letters in it.
    pub fn can_judge(&self, answer: &str) -> bool {
        self.file.is_none() || !are_drawing_and_letters(&self.answer, answer)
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
    !are_drawing_and_letters(one, other) && !is_same_answer(one, other)
}

/// Is one answer a drawing, and the other what it may spell? Only a person can compare those two.
fn are_drawing_and_letters(one: &str, other: &str) -> bool {
    let may_show = |drawing, letters| is_drawing(drawing) && could_be_read_from_drawing(letters);
    may_show(one, other) || may_show(other, one)
}

/// Does the answer have several lines?
pub fn is_drawing(answer: &str) -> bool {
    trim_answer(answer).contains(['\n', '\r'])
}

/// Is it letters, perhaps with some digits among them? A plain number is never drawn.
fn could_be_read_from_drawing(answer: &str) -> bool {
    answer.contains(char::is_alphabetic) && trim_answer(answer).chars().all(char::is_alphanumeric)
}
