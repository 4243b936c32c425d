//! Gives an input the same text, whichever line ends it was saved with.

use anyhow::{Context, Result};

/// Gives `saved` as the site would serve it: with no byte order mark, with `\n` at the end of every
/// line, and with no blank lines at the end. Spaces stay, and so do rows of spaces that finish a
/// drawing. Blank text becomes empty. It fails only if memory runs out.
pub fn clean(saved: &str) -> Result<String> {
    let mut text = normalise_line_ends(saved.trim_start_matches('\u{feff}'))?;
    let visible_end = text.trim_end().len();
    if visible_end == 0 {
        return Ok(String::new());
    }
    let last_line_end = match text[visible_end..].find('\n') {
        Some(distance) => visible_end + distance,
        None => text.len(),
    };
    let (body, blank_lines) = text.split_at(last_line_end);
    let kept_length = body.len() + length_of_blank_rows(body, blank_lines);
    text.truncate(kept_length);
    text.push('\n');
    Ok(text)
}

/// Copies `saved`, with `\n` for each CRLF and each lone CR. The copy has room for one more newline.
fn normalise_line_ends(saved: &str) -> Result<String> {
    let mut text = String::new();
    text.try_reserve_exact(saved.len() + 1).context("out of memory")?;
    let mut rest = saved;
    while let Some((line, after_return)) = rest.split_once('\r') {
        text.push_str(line);
        text.push('\n');
        rest = after_return.strip_prefix('\n').unwrap_or(after_return);
    }
    text.push_str(rest);
    Ok(text)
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
            assert_eq!(clean(saved).unwrap(), format!("{wanted}\n"));
        }
    }

    #[test]
    fn blank_text_is_empty() {
        assert_eq!(clean(" \t\r\n \n").unwrap(), "");
    }
}
