//! The judge. Every verdict on an answer is decided here, in a day's binary and in the runner.

use anyhow::Error;

use super::outcome::Outcome;
use super::verdict::{Judged, KnownAnswer, KnownFrom, Verdict};
use crate::day::Timed;
use crate::output::Failure;
use crate::record::{Author, FileNames, PartRecord, Recorded, contradicts, is_same_answer};

/// All that is known about the answer to one part of one input. By default, nothing is.
#[derive(Default)]
pub(super) struct Evidence {
    /// The answer that the puzzle gives, if the input is an example.
    pub(super) example: Option<KnownAnswer>,
    pub(super) record: PartRecord,
    pub(super) files: FileNames,
}

impl KnownAnswer {
    /// The verdict on `answer`, by this known one alone.
    pub fn judge(self, answer: &str) -> Verdict {
        match (is_same_answer(answer, &self.answer), self.from) {
            (true, KnownFrom::Saved) => Verdict::Unchanged,
            (false, KnownFrom::Saved) => Verdict::Changed(self),
            (true, _) => Verdict::Correct(self),
            (false, _) => Verdict::Wrong(self),
        }
    }
}

impl Judged {
    /// Fails a part for what it has done in another run, or on another example.
    pub fn fail(&mut self, error: &Error) {
        self.verdict = Verdict::Failed(Failure::of(error));
    }
}

impl Evidence {
    /// Gives an outcome its verdict. For an alternative's outcome, `default` is the default algorithm's
    /// result. An alternative may decline, and where no answer is confirmed, it must agree with that.
    pub(super) fn judge(&self, outcome: Timed<Outcome>, default: Option<&Judged>) -> Judged {
        let time = outcome.time;
        let must_answer = self.example.as_ref().filter(|_| default.is_none());
        let verdict = match (outcome.value, must_answer) {
            (Outcome::Answer(answer), _) => {
                let verdict = compare_with_default(self.verdict_on(&answer), &answer, default);
                return Judged { answer: Some(answer), verdict, time };
            }
            (Outcome::GaveNone, Some(example)) => {
                Verdict::Failed(Failure::new(example.expected_instead_of("`None`")))
            }
            (Outcome::GaveNone, None) => Verdict::Unsolved { reason: "it gave `None`".to_owned() },
            (Outcome::Unsolved(reason), _) => Verdict::Unsolved { reason },
            (Outcome::Failed(failure), _) => Verdict::Failed(failure),
        };
        Judged { answer: None, verdict, time }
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

/// Judges an alternative's answer by the default algorithm's, where no confirmed answer can.
fn compare_with_default(verdict: Verdict, answer: &str, default: Option<&Judged>) -> Verdict {
    if let Verdict::Unchecked | Verdict::Unchanged | Verdict::Changed(_) = verdict
        && let Some(other) = default.and_then(Judged::plausible_answer)
    {
        let place = "the default algorithm".to_owned();
        let from = KnownFrom::DefaultAlgorithm;
        return KnownAnswer { answer: other.to_owned(), from, place }.judge(answer);
    }
    verdict
}

/// Can a stored answer show another to be right or wrong? It cannot if one of the two is a drawing,
/// and the other may be the letters in it.
fn can_compare(stored: &str, answer: &str) -> bool {
    is_same_answer(stored, answer) || contradicts(stored, answer)
}
