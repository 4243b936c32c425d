//! When `submit` ends with no verdict, it gives the exact command to run next.

use harness::Part;
use harness::record::{Objection, Record};

use super::submit::Submission;
use crate::puzzle::{PuzzleId, SITE};
use crate::record::{NoOpenPart, Refusal, rules};

/// A longer answer is not repeated in a command.
const LONGEST_REPEATED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    /// The same command, once the cause of the failure is gone.
    MendAndRetry,
    /// The same command, which first looks on the page for a verdict that has not come.
    LookUp,
    /// The same command, since a refusal was only a caution.
    SendAnyway,
    Wait,
    TypeTheLetters,
    /// Only the user can say that an odd answer is meant, so no command is given.
    TypeItIfMeant,
    /// Only the user can say that part 2 repeats part 1, so no command is given.
    NameThePartIfMeant,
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
            Refusal::Doubtful => Self::TypeItIfMeant,
            Refusal::SameAsPart1 => Self::NameThePartIfMeant,
            Refusal::HeldBack => Self::SendAnyway,
            Refusal::AlreadyAccepted | Refusal::Site(Objection::DiffersFromAccepted(_)) => {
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
            | Refusal::Site(_)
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
        let is_last_star = puzzle.is_last_of_its_year() && submission.part == Some(Part::Two);
        let claim_last_star = format!("Claim the last star at {}", puzzle.url(SITE));
        let run_again = run_advice(puzzle, submission);
        let run_only =
            |part| run_advice(puzzle, &Submission { part: Some(part), answer: None, waits: false });
        match self {
            // No day computes the last star, and no page shows an answer for it.
            Self::MendAndRetry | Self::LookUp if is_last_star => claim_last_star,
            Self::MendAndRetry => format!("Once that is mended, {run_again}"),
            Self::LookUp => format!("To look for its verdict and go on, {run_again}"),
            Self::SendAnyway => format!("To send it all the same, {run_again}"),
            Self::Wait => {
                let waiting = Submission { waits: true, ..submission.clone() };
                format!("To send it when the time is up, {}", run_advice(puzzle, &waiting))
            }
            Self::TypeTheLetters => format!("Read it, and {}", typing_advice(puzzle, submission)),
            Self::TypeItIfMeant if submission.part != Some(Part::Two) => {
                "If you really mean it, type it with `--answer`.".to_owned()
            }
            Self::TypeItIfMeant | Self::NameThePartIfMeant => {
                "If you really mean it, give both `--part 2` and `--answer`.".to_owned()
            }
            Self::SendRecorded(part) => {
                format!("If the recorded answer to part {part} was never sent, {}", run_only(part))
            }
            Self::GoOnWith(part) => format!("To go on with part {part}, {}", run_only(part)),
            Self::ClaimLastStar => claim_last_star,
            Self::Nothing => "The puzzle is solved.".to_owned(),
        }
    }
}

/// The end of a sentence that tells the user to make this submission.
fn run_advice(puzzle: PuzzleId, submission: &Submission) -> String {
    let command = command_without_answer(puzzle, submission);
    let Some(answer) = &submission.answer else { return format!("run: {command}") };
    match shell_word(answer) {
        Some(word) => format!("run: {command} --answer {word}"),
        None => typing_advice(puzzle, submission),
    }
}

/// The end of a sentence that tells the user to type an answer. The command has no placeholder,
/// since one that was pasted as it is would be sent as a guess.
fn typing_advice(puzzle: PuzzleId, submission: &Submission) -> String {
    let command = command_without_answer(puzzle, submission);
    format!("run this with your answer at its end: {command} --answer")
}

/// The command for this submission, which works from any folder of the workspace.
fn command_without_answer(puzzle: PuzzleId, submission: &Submission) -> String {
    let mut command = format!("cargo submit {}", puzzle.as_argument());
    if let Some(part) = submission.part {
        command += &format!(" --part {part}");
    }
    if submission.waits {
        command += " --wait";
    }
    command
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
