//! The judge. Every verdict on an answer is decided here, in a day's binary and in the runner.

use super::outcome::Outcome;
use super::verdict::{Judged, KnownAnswer, KnownFrom, Verdict};
use crate::day::Timed;
use crate::record::{Author, FileNames, PartRecord, Recorded, contradicts, is_same_answer};

/// All that is known about the answer to one part of one input. By default, nothing is.
#[derive(Default)]
pub struct Evidence {
    /// The answer that the puzzle gives, if the input is an example.
    pub(super) example: Option<KnownAnswer>,
    pub(super) record: PartRecord,
    pub(super) files: FileNames,
}

impl Evidence {
    /// Gives an outcome its verdict. `None` if the day has no such part.
    pub fn judge(&self, outcome: Timed<Outcome>) -> Option<Judged> {
        let time = outcome.time;
        let verdict = match outcome.value {
            Outcome::Answer(answer) => {
                let verdict = self.verdict_on(&answer);
                return Some(Judged { answer: Some(answer), verdict, time });
            }
            Outcome::Unsolved(reason) => Verdict::Unsolved { reason },
            Outcome::Failed(failure) => Verdict::Failed(failure),
            Outcome::Absent => return None,
        };
        Some(Judged { answer: None, verdict, time })
    }

    /// The example's word counts first, then the site's, and then that of `.answers`.
    fn verdict_on(&self, answer: &str) -> Verdict {
        if let Some(example) = &self.example {
            return example.clone().judge(answer);
        }
        if let Some(accepted) = &self.record.accepted
            && can_compare(accepted, answer)
        {
            let place = self.files.guesses.clone();
            let known = KnownAnswer { answer: accepted.clone(), from: KnownFrom::Site, place };
            return known.judge(answer);
        }
        if let Some(objection) = self.record.objection_to(answer) {
            return Verdict::RuledOut { reason: objection.reason(answer, &self.files.guesses) };
        }
        if let Some(Recorded { answer: recorded, author }) = self.record.standing()
            && can_compare(recorded, answer)
        {
            let from = match author {
                Author::User => KnownFrom::File,
                Author::Save => KnownFrom::Saved,
            };
            let place = self.files.answers.clone();
            return KnownAnswer { answer: recorded.clone(), from, place }.judge(answer);
        }
        Verdict::Unchecked
    }
}

/// Can a stored answer show another to be right or wrong? It cannot if one of the two is a drawing,
/// and the other may be the letters in it.
fn can_compare(stored: &str, answer: &str) -> bool {
    is_same_answer(stored, answer) || contradicts(stored, answer)
}
