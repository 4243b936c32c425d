//! When two answers count as the same.

/// Are these the same answer, apart from the white space that [`trim_answer`] drops?
pub fn is_same_answer(one: &str, other: &str) -> bool {
    trim_answer(one) == trim_answer(other)
}

/// Drops the white space at the end of an answer, and at its start too if it is a single line.
/// An answer of several lines is a drawing, whose first row keeps its indent.
pub fn trim_answer(answer: &str) -> &str {
    let answer = answer.trim_end();
    if answer.contains('\n') { answer } else { answer.trim_start() }
}
