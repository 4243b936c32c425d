//! When `submit` ends with no verdict, it gives the exact command to run next.

use common::Part;

use super::Submission;
use crate::puzzle::{PuzzleId, SITE};
use crate::record::{NoOpenPart, Record, Refusal, rules};

/// What stands in a command for an answer that the user must type.
const PLACEHOLDER: &str = "TEXT";
/// A longer answer is not repeated in a command.
const LONGEST_REPEATED: usize = 200;

#[derive(Clone, Copy)]
pub enum NextStep {
    /// The same command, once the cause of the failure is gone.
    MendAndRetry,
    /// The same command, which first looks on the page for a verdict that has not come.
    LookUp,
    /// The same command, since a refusal was only a caution.
    SendAnyway,
    Wait,
    TypeTheLetters,
    /// A part whose recorded answer may never have been sent.
    SendRecorded(Part),
    /// Another part than the one that was tried.
    GoOnWith(Part),
    ClaimLastStar,
    Nothing,
}

impl NextStep {
    pub fn after_no_open_part(why: NoOpenPart) -> Self {
        match why {
            NoOpenPart::OnlyRecorded(part) => Self::SendRecorded(part),
            NoOpenPart::OnlyLastStar => Self::ClaimLastStar,
            NoOpenPart::BothAccepted => Self::Nothing,
        }
    }

    pub fn after_refusal(refusal: &Refusal, record: &Record, puzzle: PuzzleId) -> Self {
        match refusal {
            Refusal::Waiting { .. } => Self::Wait,
            Refusal::Drawing => Self::TypeTheLetters,
            Refusal::HeldBack | Refusal::SameAsRecordedPart1 | Refusal::SameAsAcceptedPart1 => {
                Self::SendAnyway
            }
            Refusal::AlreadyAccepted | Refusal::DiffersFromAccepted(_) => {
                match rules::first_unaccepted_part(record, puzzle) {
                    Some(part) => Self::GoOnWith(part),
                    None if puzzle.is_last_of_its_year() => Self::ClaimLastStar,
                    None => Self::Nothing,
                }
            }
            Refusal::Empty
            | Refusal::HasNul
            | Refusal::TooLong
            | Refusal::DiffersFromRecorded(_)
            | Refusal::Rejected(_)
            | Refusal::RuledOut(_)
            | Refusal::AlreadyRecorded => Self::MendAndRetry,
        }
    }

    /// The step after the site has said that `part` is not the one that is open.
    pub fn after_wrong_level(part: Part, record: &Record, puzzle: PuzzleId) -> Self {
        match part {
            Part::Two if record.parts.part1.accepted.is_none() => Self::GoOnWith(Part::One),
            _ if puzzle.is_last_of_its_year() => Self::ClaimLastStar,
            Part::One => Self::GoOnWith(Part::Two),
            Part::Two => Self::LookUp,
        }
    }

    /// The advice for a user whose `submission` has ended in this step.
    pub fn sentence(self, puzzle: PuzzleId, submission: &Submission) -> String {
        let same = command_line(puzzle, submission);
        let only = |part| {
            command_line(puzzle, &Submission { part: Some(part), answer: None, waits: false })
        };
        match self {
            Self::MendAndRetry => format!("Once that is mended, run: {same}"),
            Self::LookUp => format!("To look for its verdict and go on, run: {same}"),
            Self::SendAnyway => format!("To send it all the same, run: {same}"),
            Self::Wait => {
                let waiting = Submission { waits: true, ..submission.clone() };
                format!("To send it when the time is up, run: {}", command_line(puzzle, &waiting))
            }
            Self::TypeTheLetters => {
                let typed = Submission { answer: Some(PLACEHOLDER.into()), ..submission.clone() };
                format!("Read it, and run: {}", command_line(puzzle, &typed))
            }
            Self::SendRecorded(part) => {
                format!("If the recorded answer to part {part} was never sent, run: {}", only(part))
            }
            Self::GoOnWith(part) => format!("To go on with part {part}, run: {}", only(part)),
            Self::ClaimLastStar => format!("Claim the last star at {}", puzzle.url(SITE)),
            Self::Nothing => "The puzzle is solved.".to_owned(),
        }
    }
}

/// The command that makes this submission, from any folder of the workspace.
fn command_line(puzzle: PuzzleId, submission: &Submission) -> String {
    let mut command = format!("cargo submit {}", puzzle.as_argument());
    if let Some(part) = submission.part {
        command += &format!(" --part {part}");
    }
    if let Some(answer) = &submission.answer {
        command += &format!(" --answer {}", shell_word(answer));
    }
    if submission.waits {
        command += " --wait";
    }
    command
}

/// `text` as one argument that bash, zsh, PowerShell and cmd all take literally. They agree on no way
/// to escape a character, so a text that would need one is left for the user to type.
fn shell_word(text: &str) -> String {
    let is_safe_in_quotes = |it: char| it.is_ascii_alphanumeric() || " +,-./:=_".contains(it);
    if text.is_empty() || text.len() > LONGEST_REPEATED || !text.chars().all(is_safe_in_quotes) {
        PLACEHOLDER.to_owned()
    } else if text.chars().all(|it| it.is_ascii_alphanumeric()) {
        text.to_owned()
    } else {
        format!("\"{text}\"")
    }
}

#[test]
fn an_answer_in_a_command_stays_text_in_every_shell() {
    for (answer, word) in [("AB12", "AB12"), ("-5", "\"-5\""), ("4,6 3", "\"4,6 3\"")] {
        assert_eq!(shell_word(answer), word);
    }
    for answer in ["", "$(a)", "`a`", "%A%", "a\"b", "a!", "a\\", "a\nb", &"1".repeat(201)] {
        assert_eq!(shell_word(answer), PLACEHOLDER);
    }
}
