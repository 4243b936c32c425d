//! The record itself, which is plain data.

use super::PerPart;

/// All that is known about the answers to one input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub parts: PerPart<PartRecord>,
    /// The site takes no guess before this time, in seconds since 1970.
    pub wait_until: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartRecord {
    /// The answer that the user keeps. The site need not have seen it, and it may be wrong.
    pub recorded: Option<String>,
    /// The answer that the site has accepted.
    pub accepted: Option<String>,
    pub rejections: Vec<Rejection>,
    /// A guess that was sent, and on which no verdict is known.
    pub in_flight: Option<String>,
}

/// A guess that the site has called wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub answer: String,
    pub hint: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
    None,
}

impl Hint {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::None];

    /// The words for a hint, in the site's replies and in our files alike.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::None => "wrong",
        }
    }
}
