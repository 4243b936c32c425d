//! When two answers count as the same, and when they cannot both be right.

use crate::output::printable;

/// The most characters that a message shows of an answer of one line, and of a drawing.
const LONGEST_SHOWN: usize = 200;
const LONGEST_DRAWING_SHOWN: usize = 2000;

/// Are these the same answer? White space at the end of a line does not count, because editors
/// strip it, and LF, CRLF and CR are all the same line end. A drawing's indents do count.
pub fn is_same_answer(one: &str, other: &str) -> bool {
    // A worker calls this for every repeat that it times, so equal texts are settled at once.
    one == other || comparable(one) == comparable(other)
}

/// Rewrites an answer with `\n` between its lines, and without the white space that does not count.
fn comparable(answer: &str) -> String {
    let answer = answer.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = trim_answer(&answer).lines().map(str::trim_end).collect();
    lines.join("\n")
}

/// Drops the white space around an answer. An answer of several lines is a drawing, which loses only
/// blank lines at its start, so that its first row keeps its indent.
pub fn trim_answer(answer: &str) -> &str {
    if !is_drawing(answer) {
        return answer.trim();
    }
    let lead = &answer[..answer.len() - answer.trim_start().len()];
    let first_row_start = lead.rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1);
    answer[first_row_start..].trim_end()
}

/// Is it certain that the two answers are not both right?
pub fn contradicts(one: &str, other: &str) -> bool {
    !are_drawing_and_letters(one, other) && !is_same_answer(one, other)
}

/// Does the answer have several lines?
pub fn is_drawing(answer: &str) -> bool {
    answer.trim().contains(['\n', '\r'])
}

/// Is one answer a drawing, and the other what it may spell? Only a person can compare those two.
fn are_drawing_and_letters(one: &str, other: &str) -> bool {
    let may_show = |drawing, letters| is_drawing(drawing) && could_be_read_from_drawing(letters);
    may_show(one, other) || may_show(other, one)
}

/// Is it letters, perhaps with some digits among them? A plain number is never drawn.
fn could_be_read_from_drawing(answer: &str) -> bool {
    answer.contains(char::is_alphabetic) && trim_answer(answer).chars().all(char::is_alphanumeric)
}

/// As much of an answer as a message shows. `…` stands for any more.
pub fn start_of_answer(answer: &str) -> String {
    let limit = if is_drawing(answer) { LONGEST_DRAWING_SHOWN } else { LONGEST_SHOWN };
    match answer.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &answer[..cut]),
        None => answer.to_owned(),
    }
}

/// The [start of an answer](start_of_answer), on one line that is safe to print.
pub fn printable_answer(answer: &str) -> String {
    printable(&start_of_answer(answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_at_the_ends_of_a_drawings_lines_do_not_count() {
        assert!(is_same_answer("# #\n#  \n###", "# #\n#\n###"));
        assert!(is_same_answer("#\n   \n#", "#\n\n#\n"));
    }

    #[test]
    fn blank_lines_before_an_answer_do_not_count() {
        assert!(is_same_answer("\n #\n##", " #\n##"));
        assert!(is_same_answer(" \r\n\r\n #\r\n##", " #\n##"));
        assert!(!is_same_answer("\n #\n##", "#\n##"));
        assert_eq!(trim_answer("\n 42\n"), "42");
    }

    #[test]
    fn spaces_around_a_single_line_do_not_count() {
        assert!(is_same_answer(" 42 \r\n", "42"));
    }

    #[test]
    fn any_other_white_space_counts() {
        assert!(!is_same_answer(" #\n##", "#\n##"));
        assert!(!is_same_answer("##\n #", "##\n#"));
        assert!(!is_same_answer("# #\n#", "##\n#"));
        assert!(!is_same_answer("#\n\n#", "#\n#"));
        assert!(!is_same_answer("4\n2", "42"));
    }

    proptest::proptest! {
        #[test]
        fn a_drawing_is_the_same_however_it_was_saved(
            rows in proptest::collection::vec("[ #]{0,4}", 1..5),
            line_end in " {0,2}(\n|\r\n|\r)",
        ) {
            assert!(is_same_answer(&rows.join("\n"), &rows.join(&line_end)));
        }
    }
}
