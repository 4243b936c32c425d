//! The record itself, which is plain data.

use std::fmt::{self, Display};

use super::answer::printable_answer;
use crate::day::PerPart;

/// All that is known about the answers to one input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub parts: PerPart<PartRecord>,
    /// The site takes no guess before this time, in seconds since 1970.
    pub wait_until: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartRecord {
    pub recorded: Option<Recorded>,
    /// The answer that the site has accepted.
    pub accepted: Option<String>,
    pub rejections: Vec<Rejection>,
    /// The latest guess that was sent, if no verdict on it is known.
    pub in_flight: Option<String>,
    /// The earlier guesses on which no verdict is known.
    pub unjudged: Vec<String>,
}

/// An answer in `.answers`. The site need not have seen it, and it may be wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub answer: String,
    pub author: Author,
}

/// Who stands behind a recorded answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    /// The user has written it, or has had it accepted by the site.
    User,
    /// `--save` has written what the day gave, which nobody has confirmed.
    Save,
}

/// A guess that the site has called wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub answer: String,
    pub hint: Hint,
}

/// Prints as `650 was too high`.
impl Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} was {}", printable_answer(self.answer.trim()), self.hint.words())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
    None,
}

impl Hint {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::None];

    /// The words for a hint, as the site's replies and `.guesses` have them.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::None => "wrong",
        }
    }
}
