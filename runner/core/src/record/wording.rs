//! What the user is told of the rules' decisions.

use harness::Part;
use harness::output::{format_seconds, printable, printable_lines, quoted};
use harness::record::{FileNames, Hint, Objection, Rejection, printable_answer, start_of_answer};
use nojson::Json;

use super::decisions::{News, NoOpenPart, Refusal};
use super::rules::LONGEST_ANSWER;
use super::{Guess, Reply, Ruling};
use crate::puzzle::PuzzleId;

const LAST_STAR: &str = "a year's last star has no answer: it is claimed on the puzzle's page";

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
        let answer = printable_answer(&guess.answer);
        match self {
            Self::Empty => format!("the answer to part {part} is empty"),
            Self::Drawing => {
                let drawing = printable_lines(&start_of_answer(&guess.answer));
                format!("the answer is several lines long:\n{drawing}")
            }
            Self::HasNul => "the answer cannot be sent, as it has a NUL character".to_owned(),
            Self::TooLong => format!(
                "the answer cannot be sent, as it is {} bytes long, and the limit is {LONGEST_ANSWER}",
                guess.answer.len()
            ),
            Self::Doubtful => {
                format!("{} does not look like a puzzle's answer", quoted(&guess.answer))
            }
            Self::Site(objection) => {
                let reason = objection.reason(&guess.answer, guesses);
                format!("{reason}. {}", how_to_overrule(objection, part))
            }
            Self::DiffersFromRecorded(recorded) => format!(
                "{answers} has {}, not {answer}. If that is wrong, delete \"part{part}\" from that file",
                printable_answer(recorded)
            ),
            Self::AlreadyRecorded => {
                format!(
                    "{answers} has it in another form: a drawing, or the letters in one. To save \
                 this one, delete \"part{part}\" from that file"
                )
            }
            Self::SameAsPart1 => format!("{answer} is the answer to part 1 too"),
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

/// What to do if the verdict behind `objection` is not about this input at all.
fn how_to_overrule(objection: &Objection, part: Part) -> String {
    let way_on = match objection {
        Objection::DiffersFromAccepted(_) => "run `cargo runner fetch DAY --answers`".to_owned(),
        Objection::Rejected(Rejection { answer, hint })
        | Objection::LiesBeyond(Rejection { answer, hint })
        | Objection::IsNoNumber(Rejection { answer, hint }) => {
            let entry = printable(&format!("{}:{}", Json(answer), Json(hint.words())));
            format!("delete {entry} from \"part{part}\" in that file")
        }
    };
    format!("If that verdict was for another input, {way_on}")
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
        format!("Part {part}: {} {verdict}", printable_answer(&guess.answer))
    }
}

impl News {
    pub fn sentence(&self, files: &FileNames) -> String {
        match self {
            Self::Accepted { part, answer, replaced } => {
                let news =
                    format!("The site has accepted {} for part {part}", printable_answer(answer));
                match replaced.as_deref().map(printable_answer) {
                    Some(old) => format!("{news}, which is now stored in place of {old}."),
                    None => format!("{news}, which is now stored."),
                }
            }
            Self::Unsolved { part, answer } => {
                format!(
                    "Part {part} is unsolved, so {} is no longer stored.",
                    printable_answer(answer)
                )
            }
            Self::Unrecorded { answer } => {
                format!("{} is no longer recorded in {}.", printable_answer(answer), files.answers)
            }
        }
    }
}
