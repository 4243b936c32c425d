//! What is made of an outcome: its verdict, and the words for that.

use std::time::Duration;

use crate::output::{Failure, printable, printable_lines};
use crate::record::{is_drawing, is_same_answer};

/// What a part gave on one input, with its verdict and its time.
#[derive(Clone)]
pub struct Judged {
    pub answer: Option<String>,
    pub verdict: Verdict,
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The answer is the same as this one, which someone has confirmed.
    Correct(KnownAnswer),
    /// The answer differs from this one, which someone has confirmed.
    Wrong(KnownAnswer),
    /// No right answer is known, but a guess that the site has rejected rules this one out.
    RuledOut { reason: String },
    /// The answer is the same as the one that `--save` has recorded.
    Unchanged,
    /// The answer differs from this one, which `--save` has recorded.
    Changed(KnownAnswer),
    /// There is an answer, but nothing to check it against.
    Unchecked,
    /// The part is not written yet, or an alternative has declined it.
    Unsolved { reason: String },
    /// The part gave an error, panicked, ended its worker or ran out of time.
    Failed(Failure),
}

/// An answer that others are checked against.
#[derive(Clone, Debug)]
pub struct KnownAnswer {
    pub answer: String,
    pub from: KnownFrom,
    /// The file or the example that has it, or the algorithm that gave it.
    pub place: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KnownFrom {
    Example,
    /// The site has accepted it.
    Site,
    /// The user has written it in `.answers`.
    File,
    /// `--save` has written it there, and nobody has confirmed it.
    Saved,
    /// The day's default algorithm gave it, and an alternative is compared with it.
    DefaultAlgorithm,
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

impl Verdict {
    /// The word that people are shown for this verdict.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Correct(_) => "correct",
            Self::Wrong(_) | Self::RuledOut { .. } => "wrong",
            Self::Unchanged => "unchanged",
            Self::Changed(_) => "changed",
            Self::Unchecked => "unchecked",
            Self::Unsolved { .. } => "unsolved",
            Self::Failed(_) => "failed",
        }
    }

    /// Is there an answer, and one that is not known to be wrong?
    pub fn may_be_right(&self) -> bool {
        matches!(self, Self::Correct(_) | Self::Unchanged | Self::Changed(_) | Self::Unchecked)
    }
}

impl Judged {
    /// What has gone wrong, if anything has. Any such fault makes a run exit with code 1.
    pub fn fault(&self) -> Option<Failure> {
        let found = in_sentence(self.answer.as_deref().unwrap_or_default());
        let message = match &self.verdict {
            Verdict::Wrong(KnownAnswer { answer, place, .. }) => {
                format!("expected {}, found {found} ({place})", in_sentence(answer))
            }
            Verdict::Changed(KnownAnswer { answer, place, .. }) => {
                format!("changed from {} to {found} ({place})", in_sentence(answer))
            }
            Verdict::RuledOut { reason } => reason.clone(),
            Verdict::Failed(failure) => return Some(failure.clone()),
            Verdict::Correct(_)
            | Verdict::Unchanged
            | Verdict::Unchecked
            | Verdict::Unsolved { .. } => return None,
        };
        Some(Failure::new(message))
    }

    /// Fails unless the answer has been confirmed, as that of an example must be.
    pub fn require_correct(&self) -> Result<(), Failure> {
        match (&self.verdict, self.fault()) {
            (Verdict::Correct(_), _) => Ok(()),
            (_, Some(fault)) => Err(fault),
            (Verdict::Unsolved { reason }, None) => {
                Err(Failure::new(format!("it gave no answer: {reason}")))
            }
            (other, None) => Err(Failure::new(format!("its answer is {}", other.word()))),
        }
    }
}

/// Formats an answer for the middle of a sentence. A drawing gets lines of its own.
fn in_sentence(answer: &str) -> String {
    if is_drawing(answer) { format!("\n{}\n", printable_lines(answer)) } else { printable(answer) }
}
