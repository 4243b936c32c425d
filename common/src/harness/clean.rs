//! Gives an input the same text, whichever line ends it was saved with.
//!
//! Everything here works in place, because a large input may fit in memory only once.

/// Drops a byte order mark, makes every line end `\n`, and drops the last line end with any blank
/// lines after it. Spaces stay, and so do rows of spaces that finish a drawing.
pub(super) fn clean(text: impl Into<String>) -> String {
    let mut text = normalise_line_ends(text.into());
    let mark_length = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..mark_length);

    let visible_end = text.trim_end().len();
    if visible_end == 0 {
        return String::new();
    }
    let last_line_end = match text[visible_end..].find('\n') {
        Some(distance) => visible_end + distance,
        None => text.len(),
    };
    let (body, blank_lines) = text.split_at(last_line_end);
    let kept_length = body.len() + length_of_blank_rows(body, blank_lines);
    text.truncate(kept_length);
    text
}

/// Turns each CRLF and each lone CR into `\n`.
fn normalise_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut is_after_return = false;
    bytes.retain_mut(|byte| {
        let ends_crlf = is_after_return && *byte == b'\n';
        is_after_return = *byte == b'\r';
        if is_after_return {
            *byte = b'\n';
        }
        !ends_crlf
    });
    String::from_utf8(bytes).expect("only ASCII has changed")
}

/// Counts the bytes at the start of `blank_lines` that are still rows of the drawing in `body`.
/// Unlike a stray blank line, such a row has only spaces, and is as wide as the row above it.
fn length_of_blank_rows(body: &str, blank_lines: &str) -> usize {
    let last_row = body.rsplit('\n').next().unwrap_or_default();
    let width = last_row.chars().count();
    let blank_row = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    // `blank_lines` starts with the newline of the body's last row, so its first piece is empty.
    let row_count = blank_lines.split('\n').skip(1).take_while(blank_row).count();
    if row_count > 0 && is_drawn_with_spaces(body, last_row) {
        row_count * ("\n".len() + width)
    } else {
        0
    }
}

/// Does `body` end in a drawing that uses spaces? It does if its last row has a space, or if it is
/// a rectangle with a space anywhere.
fn is_drawn_with_spaces(body: &str, last_row: &str) -> bool {
    if last_row.contains(' ') {
        return true;
    }
    let width = last_row.chars().count();
    body.contains(' ') && body.lines().all(|row| row.chars().count() == width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_keeps_its_last_rows_of_spaces() {
        for (saved, wanted) in [
            ("  |  \n  +-A\n     \n", "  |  \n  +-A\n     "),
            ("  |  \r\n  +-é\r\n     \r\n     \r\n\r\n", "  |  \n  +-é\n     \n     "),
            ("  |  \n  +-A\n \n\n", "  |  \n  +-A"),
            ("  |  \n  +-A\n\n     \n", "  |  \n  +-A"),
            ("| |\n+-+\n   \n", "| |\n+-+\n   "),
            ("a b\nc-d\n   \n", "a b\nc-d\n   "),
            ("a b\nc-d\n---\n", "a b\nc-d\n---"),
            ("long row\n1 2\n   \n", "long row\n1 2\n   "),
            ("abc\ndef\n   \n", "abc\ndef"),
            ("a b\nc-d\n\t\t\t\n", "a b\nc-d"),
            ("7\n \n", "7"),
            ("Player 1:\n9\n2\n \n", "Player 1:\n9\n2"),
        ] {
            assert_eq!(clean(saved), wanted);
        }
    }

    #[test]
    fn blank_text_is_empty() {
        assert_eq!(clean(" \t\r\n \n"), "");
    }
}
