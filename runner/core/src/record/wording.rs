//! What the user is told of the rules' decisions.

use std::fmt::{self, Display};

use common::Part;
use common::harness::{format_seconds, printable};
use itertools::Itertools;
use serde_json::json;

use super::data::{Hint, Rejection};
use super::decisions::{Belief, Change, Conflict, NoOpenPart, Refusal};
use super::rules::LONGEST_ANSWER;
use super::{Guess, Reply, Ruling};
use crate::puzzle::PuzzleId;

pub const HOW_TO_REPLACE_ANSWERS: &str =
    "If a stored answer is another account's, `cargo runner fetch DAY --answers` replaces it";

const LAST_STAR: &str = "a year's last star has no answer: it is claimed on the puzzle's page";

/// What messages call the two files of a record.
pub struct FileNames {
    pub answers: String,
    pub guesses: String,
}

impl NoOpenPart {
    /// Why there is nothing to send for `puzzle`.
    pub fn reason(self, puzzle: PuzzleId) -> String {
        match self {
            Self::OnlyRecorded(_) if puzzle.is_last_of_its_year() => {
                format!("part 1 already has a recorded answer, and {LAST_STAR}")
            }
            Self::OnlyRecorded(_) | Self::BothAccepted => {
                "both parts already have an answer".to_owned()
            }
            Self::OnlyLastStar => format!("part 1 is solved, and {LAST_STAR}"),
        }
    }
}

impl Refusal {
    /// Why `guess` is refused, and what to change if the record is at fault.
    pub fn reason(&self, guess: &Guess, files: &FileNames) -> String {
        let FileNames { answers, guesses } = files;
        let part = guess.part;
        let answer = printable(&guess.answer);
        match self {
            Self::Empty => format!("the answer to part {part} is empty"),
            Self::Drawing => {
                let drawing = guess.answer.lines().map(printable).join("\n");
                format!("the answer is several lines long:\n{drawing}")
            }
            Self::HasNul => "the answer cannot be sent, as it has a NUL character".to_owned(),
            Self::TooLong => format!(
                "the answer cannot be sent, as it is {} bytes long, and the limit is {LONGEST_ANSWER}",
                guess.answer.len()
            ),
            Self::DiffersFromAccepted(accepted) => format!(
                "the site accepted {}, not {answer} ({guesses}). {HOW_TO_REPLACE_ANSWERS}",
                printable(accepted)
            ),
            Self::DiffersFromRecorded(recorded) => {
                format!("{answers} has {}. If that is wrong, remove it", printable(recorded))
            }
            Self::Rejected(rejection) => format!(
                "{answer} was already rejected as {} ({guesses}). {}",
                rejection.hint.words(),
                how_to_remove(rejection, part)
            ),
            Self::RuledOut(rejection) => format!(
                "{answer} is ruled out, since {} was {} ({guesses}). {}",
                rejection.answer.trim(),
                rejection.hint.words(),
                how_to_remove(rejection, part)
            ),
            Self::AlreadyRecorded => {
                format!("{answers} has it in another form: a drawing, or the letters in one")
            }
            Self::SameAsRecordedPart1 => {
                format!("part 2 gives {answer}, which {answers} has for part 1")
            }
            Self::SameAsAcceptedPart1 => {
                format!("part 2 gives {answer}, which {guesses} has for part 1")
            }
            Self::AlreadyAccepted => {
                format!("the site has already accepted {answer} for part {part} ({guesses})")
            }
            Self::Waiting { seconds } => {
                let time = format_seconds(*seconds);
                format!("the site wants you to wait another {time} ({guesses})")
            }
            Self::HeldBack => format!("{answer} may have been rejected already"),
        }
    }
}

fn how_to_remove(rejection: &Rejection, part: Part) -> String {
    let entry = format!("{}:{}", json!(rejection.answer), json!(rejection.hint.words()));
    format!(
        "If that verdict was for another account or input, delete {} from \"part{part}\" in that file",
        printable(&entry)
    )
}

impl Reply {
    /// The verdict on `guess`, in one sentence.
    pub fn sentence(&self, guess: &Guess) -> String {
        let part = guess.part;
        let wait = match self.wait_seconds {
            Some(seconds) => format!("; wait {}", format_seconds(seconds)),
            None => String::new(),
        };
        let verdict = match &self.ruling {
            Ruling::YearFinished => {
                return format!("Part {part}: the last star is yours, and the year is finished.");
            }
            Ruling::Correct => "is correct.".to_owned(),
            Ruling::Wrong(Hint::None) => format!("is wrong{wait}."),
            Ruling::Wrong(hint) => format!("is wrong, and {}{wait}.", hint.words()),
            Ruling::TooSoon => format!("was not judged, as you answered too recently{wait}."),
            Ruling::WrongLevel if part == Part::One => {
                "was not judged, as part 1 is already solved.".to_owned()
            }
            Ruling::WrongLevel => "was not judged: part 2 is solved, or part 1 is not.".to_owned(),
            Ruling::Unknown(text) => format!("got a reply that is not a known one:\n{text}"),
        };
        let aside = if self.is_someone_elses { " It is right for someone else." } else { "" };
        format!("Part {part}: {} {verdict}{aside}", printable(&guess.answer))
    }
}

impl Change {
    pub fn sentence(&self, files: &FileNames) -> String {
        match self {
            Self::Accepted { part, answer, replaced } => {
                let news = format!("The site has accepted {} for part {part}", printable(answer));
                match replaced {
                    Some(old) => format!("{news}, which is now stored in place of {old}."),
                    None => format!("{news}, which is now stored."),
                }
            }
            Self::Unsolved { part, answer } => {
                format!("Part {part} is unsolved, so {} is no longer stored.", printable(answer))
            }
            Self::Unrecorded { answer } => {
                format!("{} is no longer recorded in {}.", printable(answer), files.answers)
            }
        }
    }
}

impl Display for Belief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => f.write_str(&printable(answer)),
            Self::Rejection => f.write_str("a rejection"),
        }
    }
}

impl Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { part, on_page, ours } = self;
        let on_page = printable(on_page.as_deref().unwrap_or("no answer"));
        write!(f, "the page shows {on_page} for part {part}, not {ours}")?;
        write!(f, ", but nothing is stored from it")
    }
}
