//! What the user asks of `submit`, and the command line that asks for it.

use harness::Part;

use crate::puzzle::PuzzleId;
use crate::record::Origin;

/// A longer answer is not repeated in a command.
const LONGEST_REPEATED: usize = 200;

/// The options of `submit`.
#[derive(Clone)]
pub struct Submission {
    pub part: Option<Part>,
    /// What the user has typed, in place of what the day would give.
    pub answer: Option<String>,
    /// Is a waiting time that is running to be counted down, and not refused?
    pub waits: bool,
}

impl Submission {
    pub(super) fn origin(&self) -> Origin {
        match (&self.answer, self.part) {
            (None, _) => Origin::Computed,
            (Some(_), None) => Origin::Typed,
            (Some(_), Some(_)) => Origin::TypedWithPart,
        }
    }

    /// The end of a sentence that tells the user to make this submission, from any folder. A command for
    /// an answer that must be typed has no placeholder, since one that was pasted would be sent.
    pub(super) fn advice_to_run(&self, puzzle: PuzzleId) -> String {
        let mut command = format!("cargo submit {}", puzzle.as_argument());
        if let Some(part) = self.part {
            command += &format!(" --part {part}");
        }
        if self.waits {
            command += " --wait";
        }
        match self.answer.as_deref().map(shell_word) {
            None => format!("run: {command}"),
            Some(Some(word)) => format!("run: {command} --answer {word}"),
            Some(None) => format!("run this with your answer at its end: {command} --answer"),
        }
    }
}

/// `text` as one argument that bash, zsh, PowerShell and cmd all take literally. `None` if it is
/// empty, is too long, or would need an escape, on which those shells do not agree.
fn shell_word(text: &str) -> Option<String> {
    let is_safe_in_quotes = |it: char| it.is_ascii_alphanumeric() || " +,-./:=_".contains(it);
    if text.is_empty() || text.len() > LONGEST_REPEATED || !text.chars().all(is_safe_in_quotes) {
        None
    } else if text.chars().all(|it| it.is_ascii_alphanumeric()) {
        Some(text.to_owned())
    } else {
        Some(format!("\"{text}\""))
    }
}

#[test]
fn an_answer_in_a_command_stays_text_in_every_shell() {
    for (answer, word) in [("AB12", "AB12"), ("-5", "\"-5\""), ("4,6 3", "\"4,6 3\"")] {
        assert_eq!(shell_word(answer).unwrap(), word);
    }
    for answer in ["", "$(a)", "`a`", "%A%", "a\"b", "a!", "a\\", "a\nb", &"1".repeat(201)] {
        assert_eq!(shell_word(answer), None);
    }
}
