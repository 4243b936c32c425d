//! When `submit` ends with no verdict, it gives the exact command to run next.

use harness::Part;
use harness::record::{Objection, Record};

use super::submission::Submission;
use crate::puzzle::{PuzzleId, SITE};
use crate::record::{NoOpenPart, Origin, Refusal, rules};

/// What the user is told of each option that turns a guard off, if only the advice has it.
const PART_2_OVERRIDES: &str = "`--part 2` overrides the checks of part 2 against part 1. ";
const ANSWER_OVERRIDES: &str = "`--answer` overrides the checks of the day and its answer. ";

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
    /// The same command would be refused again, so none is given.
    TypeAnother,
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

    pub fn after_refusal(
        refusal: &Refusal,
        origin: Origin,
        record: &Record,
        puzzle: PuzzleId,
    ) -> Self {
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
            Refusal::Site(_) if origin != Origin::Computed => Self::TypeAnother,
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

    /// The advice for a user who has `asked` for a submission, which has ended in this step while
    /// answering the part `tried`.
    pub fn sentence(
        self,
        puzzle: PuzzleId,
        asked: &Submission,
        tried: Option<Part>,
        record: &Record,
    ) -> String {
        let is_last_star = puzzle.is_last_of_its_year() && tried == Some(Part::Two);
        let claim_last_star = format!("Claim the last star at {}", puzzle.url(SITE));
        let next = without_needless_part_2(self.submission(asked, tried), asked, puzzle, record);
        let opening = match self {
            // No day computes the last star, and no page shows an answer for it.
            Self::MendAndRetry | Self::LookUp if is_last_star => return claim_last_star,
            Self::MendAndRetry => "Once that is mended,".to_owned(),
            Self::LookUp => "To look for its verdict and go on,".to_owned(),
            Self::SendAnyway => "To send it all the same,".to_owned(),
            Self::Wait => "To send it when the time is up,".to_owned(),
            Self::TypeTheLetters => "Read it, and".to_owned(),
            Self::SendRecorded(part) => {
                format!("If the recorded answer to part {part} was never sent,")
            }
            Self::GoOnWith(part) => format!("To go on with part {part},"),
            Self::TypeItIfMeant if next.part != Some(Part::Two) => {
                return "If you really mean it, type it with `--answer`.".to_owned();
            }
            Self::TypeItIfMeant | Self::NameThePartIfMeant => {
                return "If you really mean it, give both `--part 2` and `--answer`.".to_owned();
            }
            Self::TypeAnother => return "Find another answer.".to_owned(),
            Self::ClaimLastStar => return claim_last_star,
            Self::Nothing => return "The puzzle is solved.".to_owned(),
        };
        let mut sentence = String::new();
        if next.part == Some(Part::Two) && asked.part != next.part {
            sentence += PART_2_OVERRIDES;
        }
        if next.answer.is_some() && asked.answer.is_none() {
            sentence += ANSWER_OVERRIDES;
        }
        sentence + &format!("{opening} {}", next.advice_to_run(puzzle))
    }

    /// The submission that takes this step. It has its part, so that it goes on where the last one stopped.
    fn submission(self, asked: &Submission, tried: Option<Part>) -> Submission {
        let again = Submission { part: tried, ..asked.clone() };
        match self {
            Self::SendRecorded(part) | Self::GoOnWith(part) => {
                Submission { part: Some(part), answer: None, waits: false }
            }
            Self::Wait => Submission { waits: true, ..again },
            // A blank answer stands for one that the user is yet to type.
            Self::TypeTheLetters | Self::TypeItIfMeant => {
                Submission { answer: Some(String::new()), ..again }
            }
            _ => again,
        }
    }
}

/// `--part 2` turns guards off. So `next` keeps it only if the user has `asked` for the same, or if
/// `submit` would otherwise take another part.
fn without_needless_part_2(
    next: Submission,
    asked: &Submission,
    puzzle: PuzzleId,
    record: &Record,
) -> Submission {
    let is_asked_for = next.part == asked.part && next.origin() == asked.origin();
    let in_flight = rules::guess_in_flight(record, puzzle).map(|guess| guess.part);
    let default_part = in_flight.or(rules::next_part(record, puzzle, next.origin()).ok());
    if next.part == Some(Part::Two) && default_part == next.part && !is_asked_for {
        return Submission { part: None, ..next };
    }
    next
}
