//! What the site's verdicts so far say against an answer.

use super::answer::{contradicts, is_drawing, is_same_answer, printable_answer};
use super::data::{Hint, PartRecord, Recorded, Rejection};

/// A reason why an answer cannot be the right one.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    DiffersFromAccepted(String),
    Rejected(Rejection),
    /// It lies beyond this guess, which was too high or too low.
    LiesBeyond(Rejection),
    /// It is no number, though this guess was too high or too low.
    IsNoNumber(Rejection),
}

impl PartRecord {
    /// Finds a verdict of the site's that shows `answer` to be wrong.
    pub fn objection_to(&self, answer: &str) -> Option<Objection> {
        if let Some(accepted) = &self.accepted {
            let differs = contradicts(accepted, answer);
            return differs.then(|| Objection::DiffersFromAccepted(accepted.clone()));
        }
        self.rejections.iter().find_map(|rejection| rejection.objection_to(answer))
    }

    /// The recorded answer, unless the site has ruled it out.
    pub fn standing(&self) -> Option<&Recorded> {
        self.recorded.as_ref().filter(|recorded| self.objection_to(&recorded.answer).is_none())
    }
}

impl Rejection {
    fn objection_to(&self, answer: &str) -> Option<Objection> {
        if is_same_answer(&self.answer, answer) {
            return Some(Objection::Rejected(self.clone()));
        }
        if self.hint == Hint::None || is_drawing(answer) {
            return None;
        }
        if !is_whole_number(answer) {
            return Some(Objection::IsNoNumber(self.clone()));
        }
        let nearest_limit = if answer.trim().starts_with('-') { i128::MIN } else { i128::MAX };
        let number = answer.trim().parse().unwrap_or(nearest_limit);
        let rejected: i128 = self.answer.trim().parse().ok()?;
        let lies_beyond =
            if self.hint == Hint::TooHigh { number >= rejected } else { number <= rejected };
        lies_beyond.then(|| Objection::LiesBeyond(self.clone()))
    }
}

/// Is it only digits, perhaps after a minus sign?
fn is_whole_number(answer: &str) -> bool {
    let answer = answer.trim();
    let digits = answer.strip_prefix('-').unwrap_or(answer);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl Objection {
    /// Says why `answer` is wrong. `file` is the one that holds the site's verdicts.
    pub fn reason(&self, answer: &str, file: &str) -> String {
        let answer = printable_answer(answer);
        match self {
            Self::DiffersFromAccepted(accepted) => {
                format!("the site accepted {}, not {answer} ({file})", printable_answer(accepted))
            }
            Self::Rejected(rejection) => {
                format!("{answer} was already rejected as {} ({file})", rejection.hint.words())
            }
            Self::LiesBeyond(rejection) => {
                format!("{answer} is ruled out, since {rejection} ({file})")
            }
            Self::IsNoNumber(rejection) => format!(
                "{answer} is ruled out, since {rejection}, so the answer is a number ({file})"
            ),
        }
    }
}
