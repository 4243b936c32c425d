//! What is made of an outcome: its verdict, and the words for that.

use std::time::Duration;

use anyhow::{Result, bail};

use crate::day::Part;
use crate::output::{Failure, printable, printable_lines};
use crate::record::{is_drawing, start_of_answer};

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
    /// Says that this answer was wanted, and that `found` came.
    pub(super) fn expected_instead_of(&self, found: &str) -> String {
        format!(
            "expected {}, found {} ({})",
            in_sentence(&self.answer),
            in_sentence(found),
            self.place
        )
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
}

impl Judged {
    /// Is the verdict [`Verdict::Failed`]? A wrong answer does not count as that.
    pub fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed(_))
    }

    /// The answer, unless there is none or it is known to be wrong.
    pub fn plausible_answer(&self) -> Option<&str> {
        match self.verdict {
            Verdict::Wrong(_) | Verdict::RuledOut { .. } | Verdict::Failed(_) => None,
            _ => self.answer.as_deref(),
        }
    }

    /// What has gone wrong, if anything has. Any such fault makes a run exit with code 1.
    pub fn fault(&self) -> Option<Failure> {
        let message = match (&self.verdict, &self.answer) {
            (Verdict::Wrong(known), Some(found)) => known.expected_instead_of(found),
            (Verdict::Changed(KnownAnswer { answer, place, .. }), Some(found)) => {
                format!("changed from {} to {} ({place})", in_sentence(answer), in_sentence(found))
            }
            (Verdict::RuledOut { reason }, _) => reason.clone(),
            (Verdict::Failed(failure), _) => return Some(failure.clone()),
            _ => return None,
        };
        Some(Failure::new(message))
    }

    /// Fails unless this result of `part` on an example is correct.
    pub fn require_correct(&self, part: Part) -> Result<()> {
        let fault = match (&self.verdict, self.fault()) {
            (Verdict::Correct(_), _) => return Ok(()),
            (_, Some(fault)) => fault.to_string(),
            (Verdict::Unsolved { reason }, None) => format!("it gave no answer: {reason}"),
            (other, None) => format!("its answer is {}", other.word()),
        };
        bail!("part {part}: {fault}{}", self.how_to_pass_example(part))
    }

    /// A line to add if `part` has given an example another answer. It is empty for a panic or any other
    /// failure, which a blank answer would only hide.
    pub fn how_to_pass_example(&self, part: Part) -> String {
        if !matches!(self.verdict, Verdict::Wrong(_)) {
            return String::new();
        }
        format!(
            "\nMend the code or the example's text. If a right solution cannot pass the example, blank \
             the example's answer, as in `.part{part}(\"\")`.\nRight code may also need a second example, or \
             `flags` for a constant that differs: see Recipes in `cargo doc -p common --open`."
        )
    }
}

/// Formats an answer for the middle of a sentence. A drawing gets lines of its own.
fn in_sentence(answer: &str) -> String {
    let shown = start_of_answer(answer);
    if is_drawing(answer) { format!("\n{}\n", printable_lines(&shown)) } else { printable(&shown) }
}
